import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The text of each file, by its path. */
export type Sources = Record<string, string>;

/** A place in the code that names a message, with the variables that it gives. */
export interface Use {
  at: string;
  id: string;
  variables: string[];
}

export interface Literal {
  at: string;
  text: string;
}

/** What a reading of the code finds. */
export interface Scan {
  uses: Use[];
  /** Words that would reach the user past the catalogues. */
  escapes: Literal[];
}

/** The files below `folder` whose names match. Their paths begin at `root`. */
export function readSources(root: string, folder: string, name: RegExp): Sources {
  const sources: Sources = {};
  for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
    const path = folder ? `${folder}/${entry.name}` : entry.name;
    if (entry.isDirectory()) Object.assign(sources, readSources(root, path, name));
    else if (name.test(entry.name)) sources[path] = readFileSync(join(root, path), "utf8");
  }
  return sources;
}

export const placeOf = (path: string, text: string, offset: number) =>
  `${path}:${text.slice(0, offset).split("\n").length}`;

/** Two words in a row, or one with a capital and a full stop. A gap such as "{count}" can be one of the two. */
export function isLikeSentence(text: string): boolean {
  const filled = (word: string) => text.replace(/\{[^{}]*\}/g, word).replace(/\\[rnt]/g, " ");
  const words = /(^|[\s("“])\p{L}[\p{L}'’-]*[,:.]? \p{L}?\p{Ll}{2,}(?![\w=/@-])|^\p{Lu}\p{Ll}+[.…?!]$/u;
  return /\p{Ll}{2}/u.test(filled("")) && words.test(filled("it"));
}
