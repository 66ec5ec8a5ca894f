import { isLikeSentence, placeOf, type Scan, type Sources } from "./sources.ts";

/** A comment, a raw string, a string, a character, a name, or any other sign. */
const TOKEN = /\/\/.*|\/\*[^]*?\*\/|b?r(#*)"[^]*?"\1|b?"(?:\\[^]|[^"\\])*"|'(?:\\.[^']*|[^'\\])'|\w+!?|\S/gu;

/** Calls whose words go to the log or to standard error, or tell a programmer of a bug. */
const UNSEEN = /^((trace|debug|info|warn|error|panic|unreachable|(debug_)?assert(_eq|_ne)?)!|expect|complain)$/;
/** Calls that look for words in a text. */
const MATCHING = /^(contains|starts_with|ends_with|strip_prefix|strip_suffix|split_once|eq_ignore_ascii_case)$/;
/** SQL, and the lines of IMAP and HTTP. */
const FOR_MACHINES =
  /\b(SELECT|INSERT|UPDATE|DELETE|CREATE|ALTER|DROP|PRAGMA|WHERE|FROM|AND|OR|ORDER BY|IS NULL)\b|\biif\(|^(UID|NOTIFY) |\\r\\n/;

interface Token {
  text: string;
  offset: number;
  /** What stands between this bracket and its partner. */
  inside?: Token[];
}

/** Reads Rust, all but the items that are only for tests. */
export function scanRust(sources: Sources): Scan {
  const scan: Scan = { uses: [], escapes: [] };
  for (const [path, source] of Object.entries(sources)) {
    const visit = (tokens: Token[], isSeen: boolean) => {
      for (const [index, { text, offset, inside }] of tokens.entries()) {
        const before = tokens[index - 1]?.text ?? "";
        const words = wordsOf(text);
        if (words !== undefined && isSeen && isLikeSentence(words) && !FOR_MACHINES.test(words)) {
          scan.escapes.push({ at: placeOf(path, source, offset), text: words });
        }
        if (!inside) continue;
        const id = before === "phrase!" ? wordsOf(inside[0]?.text ?? "") : undefined;
        if (id !== undefined) scan.uses.push({ at: placeOf(path, source, offset), id, variables: variablesIn(inside) });
        const isAttribute = before === "#" || (before === "!" && tokens[index - 2]?.text === "#");
        visit(withoutTests(inside), isSeen && !isAttribute && !UNSEEN.test(before) && !MATCHING.test(before));
      }
    };
    visit(withoutTests(treeOf(source)), true);
  }
  return scan;
}

function treeOf(source: string): Token[] {
  const open: Token[][] = [[]];
  for (const { 0: text, index: offset } of source.matchAll(TOKEN)) {
    if (/^\/[/*]/.test(text)) continue;
    if (/^[)\]}]$/.test(text)) {
      open.pop();
      continue;
    }
    const inside = /^[([{]$/.test(text) ? [] : undefined;
    open.at(-1)!.push({ text, offset, inside });
    if (inside) open.push(inside);
  }
  return open[0]!;
}

/** An item that is marked `#[cfg(test)]` ends with its block, its semicolon or its comma. */
function withoutTests(tokens: Token[]): Token[] {
  let isInTest = false;
  return tokens.filter((token) => {
    if (token.text === "[" && /^\[cfg\((all\()?test\b/.test(spelled(token))) isInTest = true;
    const isKept = !isInTest;
    if (["{", ";", ","].includes(token.text)) isInTest = false;
    return isKept;
  });
}

const spelled = ({ text, inside = [] }: Token): string => text + inside.map(spelled).join("");

/** What a string literal holds, with its lines joined. */
const wordsOf = (token: string) => /^r?#*"([^]*)"#*$/.exec(token)?.[1]?.replace(/\\\n\s*/g, "");

/** Each is a name after a comma, alone or before its value. */
function variablesIn(tokens: Token[]): string[] {
  const isName = (index: number) =>
    tokens[index - 1]?.text === "," && [",", "=", undefined].includes(tokens[index + 1]?.text);
  return tokens.filter((_, index) => isName(index)).map(({ text }) => text);
}
