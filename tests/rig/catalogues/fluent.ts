import * as fluent from "@fluent/syntax";
import { placeOf, type Sources, type Use } from "./sources.ts";

export interface Message {
  file: string;
  /** Those that appear in its text. */
  shown: string[];
  /** Those too that only choose a variant. */
  variables: string[];
  selectors: fluent.SelectExpression[];
}

export interface Catalogue {
  tag: string;
  messages: Map<string, Message>;
  /** What is wrong with it, whatever the other catalogues hold. */
  faults: string[];
}

const CATEGORIES = ["zero", "one", "two", "few", "many", "other"];
const WHOLE_NUMBERS = Array.from({ length: 1001 }, (_, number) => number);

export function readCatalogue(tag: string, files: Sources): Catalogue {
  const messages = new Map<string, Message>();
  const faults: string[] = [];
  for (const [file, text] of Object.entries(files)) {
    for (const entry of fluent.parse(text, { withSpans: true }).body) {
      const report = (fault: string) => faults.push(`${placeOf(`${tag}/${file}`, text, entry.span!.start)}: ${fault}`);
      if (entry instanceof fluent.Junk) report(`does not parse: ${entry.annotations[0]?.message}`);
      if (entry instanceof fluent.Term) report(`-${entry.id.name} is a term`);
      if (!(entry instanceof fluent.Message)) continue;
      const id = entry.id.name;
      const parts = entry.value ? expressionsIn(entry.value) : [];
      const selectors = parts.filter((part) => part instanceof fluent.SelectExpression);
      const variables = namesOf([...parts, ...selectors.map(({ selector }) => selector)]);
      if (messages.has(id)) report(`${id} is there twice`);
      if (entry.attributes.length > 0 || !parts.every(isPlain)) report(`${id} has an attribute, reference or function`);
      for (const fault of selectors.flatMap((selector) => pluralFaults(tag, selector))) report(`${id} ${fault}`);
      messages.set(id, { file, shown: namesOf(parts), variables, selectors });
    }
  }
  return { tag, messages, faults };
}

/** How a translation differs from English in more than its words. */
export function differences(english: Catalogue, { tag, messages }: Catalogue): string[] {
  const faults = without([...messages.keys()], [...english.messages.keys()]).map((id) => `${id} is not in English`);
  for (const [id, original] of english.messages) {
    const message = messages.get(id);
    if (message?.file !== original.file) {
      faults.push(`${id} is missing from ${original.file}`);
      continue;
    }
    faults.push(
      ...without(original.shown, message.shown).map((name) => `${id} lacks $${name}`),
      ...without(message.variables, original.variables).map((name) => `${id} has the unknown $${name}`),
      ...without(casesOf(original), casesOf(message)).map((key) => `${id} lacks the variant [${key}]`),
    );
  }
  return faults.map((fault) => `${tag}: ${fault}`);
}

/** Where the code and the English catalogue disagree. */
export function misuses({ messages }: Catalogue, uses: Use[]): string[] {
  const faults = uses.flatMap(({ at, id, variables }) => {
    const message = messages.get(id);
    if (!message) return [`${at}: there is no message ${id}`];
    return [
      ...without(message.variables, variables).map((name) => `${at}: ${id} is not given $${name}`),
      ...without(variables, message.variables).map((name) => `${at}: ${id} has no $${name}`),
    ];
  });
  const used = uses.map(({ id }) => id);
  return [...faults, ...without([...messages.keys()], used).map((id) => `${id} is not used`)];
}

function pluralFaults(tag: string, { selector, variants }: fluent.SelectExpression): string[] {
  const keys = variants.map(keyOf);
  // "[0]" or "[imap]" beside "[other]" picks out a case, and is no plural.
  const categories = keys.filter((key) => CATEGORIES.includes(key));
  if (categories.length < keys.length && categories.every((key) => key === "other")) return [];

  const rules = new Intl.PluralRules(tag);
  const numbersOf = (category: string) => WHOLE_NUMBERS.filter((number) => rules.select(number) === category);
  const needed = CATEGORIES.filter((category) => numbersOf(category).length > 0);
  const showsNumber = ({ value }: fluent.Variant) => namesOf(expressionsIn(value)).includes(namesOf([selector])[0]!);
  // Russian takes [one] for 21 too, so "a message" will not do there.
  const vague = variants.filter(
    (variant) => variants.some(showsNumber) && !showsNumber(variant) && numbersOf(keyOf(variant)).length > 2,
  );
  return [
    ...without(needed, keys).map((key) => `lacks the plural [${key}]`),
    ...without(categories, rules.resolvedOptions().pluralCategories).map((key) => `has the needless plural [${key}]`),
    ...vague.map((variant) => `leaves the number out of [${keyOf(variant)}]`),
  ];
}

function expressionsIn({ elements }: fluent.Pattern): fluent.Expression[] {
  return elements.flatMap((element) => {
    if (!(element instanceof fluent.Placeable)) return [];
    const { expression } = element;
    const variants = expression instanceof fluent.SelectExpression ? expression.variants : [];
    return [expression, ...variants.flatMap(({ value }) => expressionsIn(value))];
  });
}

/** The engine parses each file by itself and gives it no functions, so a message has to stand alone. */
const isPlain = (part: fluent.Expression): boolean =>
  part instanceof fluent.SelectExpression
    ? part.selector instanceof fluent.VariableReference
    : part instanceof fluent.VariableReference || part instanceof fluent.StringLiteral;

const namesOf = (parts: fluent.Expression[]) =>
  parts.flatMap((part) => (part instanceof fluent.VariableReference ? [part.id.name] : []));

const keyOf = ({ key }: fluent.Variant) => (key instanceof fluent.Identifier ? key.name : key.value);

/** The variants that mean something of their own. Not every language sets 1 apart. */
const casesOf = ({ selectors }: Message) =>
  without(
    selectors.flatMap(({ variants }) => variants.map(keyOf)),
    [...CATEGORIES, "1"],
  );

const without = (all: string[], some: string[]) => [...new Set(all)].filter((one) => !some.includes(one));
