// The words of the window, from the same Fluent catalogues as those of the tray.

import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";
import type { ComponentChild } from "preact";
import * as bridge from "../../bridge";
import type * as T from "../../types";
import { Store } from "../state/store";

type Spoken = {
  tag: string;
  /** For dates and numbers. */
  locale: string;
  /** The catalogue, then English for what it lacks. */
  bundles: FluentBundle[];
  choices: T.Language["choices"];
};

/** The whole page is drawn again when it is set. Whatever keeps words has to depend on it. */
export const language = new Store<Spoken>({ tag: "en", locale: "en-GB", bundles: [], choices: [] });

/** Each language's tag, and its name for itself. */
export const languageChoices = () => language.value.choices;

let loads = 0;

export async function loadLanguage() {
  const load = ++loads;
  const { tag, locale, catalogue, english, choices } = await bridge.language();
  const usable = isKnown(locale) ? locale : tag;
  const now = language.value;
  const isSame = now.bundles.length > 0 && now.tag === tag && now.locale === usable;
  if (load !== loads || isSame) return;
  const bundles = [bundleOf(tag, catalogue), ...(tag === "en" ? [] : [bundleOf("en", english)])];
  document.documentElement.lang = tag;
  language.set({ tag, locale: usable, bundles, choices });
}

function bundleOf(tag: string, source: string): FluentBundle {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  return bundle;
}

function isKnown(locale: string): boolean {
  try {
    return Intl.DateTimeFormat.supportedLocalesOf(locale).length > 0;
  } catch {
    return false;
  }
}

/** Gives what `make` makes for the present language. It is made once, and only when it is needed. */
export function perLocale<Made>(make: (locale: string, tag: string) => Made): () => Made {
  let last: { spoken: Spoken; made: Made } | undefined;
  return () => {
    const spoken = language.value;
    if (last?.spoken !== spoken) last = { spoken, made: make(spoken.locale, spoken.tag) };
    return last.made;
  };
}

export const numberFormat = perLocale((locale) => new Intl.NumberFormat(locale));

/** The catalogue's language chooses its plural, but the user's locale writes it. */
class LocalNumber extends FluentNumber {
  toString() {
    return numberFormat().format(this.value);
  }
}

type Arguments = Record<string, string | number>;

function format(id: string, args: Arguments = {}): string {
  const values = Object.fromEntries(
    Object.entries(args).map(([name, value]) => [
      name,
      typeof value === "number" ? new LocalNumber(value) : value,
    ]),
  );
  for (const bundle of language.value.bundles) {
    const pattern = bundle.getMessage(id)?.value;
    // With a list to put its errors in, Fluent gives what it can and does not throw.
    if (pattern) return bundle.formatPattern(pattern, values, []);
  }
  return id;
}

/** The id has to be a literal, so that a test can find it. */
export const t = format;

/** No catalogue holds this character, and no argument is there yet when a sentence is split at it. */
const GAP = "\0";

/** Like `t`, for a sentence with elements among its arguments. Only a number can choose a variant. */
export function rich(id: string, args: Record<string, ComponentChild>): ComponentChild[] {
  const gaps = Object.entries(args).map(
    ([name, value]) => [name, typeof value === "number" ? value : GAP + name + GAP] as const,
  );
  return format(id, Object.fromEntries(gaps))
    .split(GAP)
    .map((part, index) => (index % 2 === 0 ? part : args[part]));
}

/** Puts a phrase of the engine into words. */
export function say({ id, args }: T.Phrase): string {
  const said = Object.entries(args).map(
    ([name, value]) => [name, typeof value === "object" ? say(value) : value] as const,
  );
  return format(id, Object.fromEntries(said));
}

export const wordsOf = ({ message }: { message: T.Phrase }) => say(message);
