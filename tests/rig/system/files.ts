import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The files below a folder that hold this text. */
export function filesHolding(folder: string, text: string): string[] {
  const files = filesBelow(folder);
  assert(files.length > 0, `${folder} has no file to search`);
  return files.filter((path) => readFileSync(path).includes(text));
}

function filesBelow(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return filesBelow(path);
    return entry.isFile() ? [path] : [];
  });
}
