import { perLocale } from "../lib/text/language";
import type * as T from "../types";

export type FolderNode = {
  name: string;
  label: string;
  depth: number;
  selectable: boolean;
  children: FolderNode[];
};

const collator = perLocale((locale) => new Intl.Collator(locale, { numeric: true }));

/** A parent that the server did not list becomes a node that cannot be chosen. */
export function folderTree(folders: T.Folder[]): FolderNode[] {
  const roots: FolderNode[] = [];
  const byName = new Map<string, FolderNode>();
  const isInbox = (folder: T.Folder) => Number(folder.name.toUpperCase() === "INBOX");
  const sorted = [...folders].sort(
    (a, b) => isInbox(b) - isInbox(a) || collator().compare(a.name, b.name),
  );

  for (const folder of sorted) {
    const labels = folder.delimiter ? folder.name.split(folder.delimiter) : [folder.name];
    let siblings = roots;
    for (const [depth, label] of labels.entries()) {
      const name = labels.slice(0, depth + 1).join(folder.delimiter ?? "");
      let node = byName.get(name);
      if (!node) {
        node = { name, label, depth, selectable: false, children: [] };
        byName.set(name, node);
        siblings.push(node);
      }
      if (name === folder.name) node.selectable = folder.selectable;
      siblings = node.children;
    }
  }
  return roots;
}

/** The nodes from top to bottom, leaving out what lies inside a closed one. */
export function flatten(nodes: FolderNode[], isOpen: (node: FolderNode) => boolean): FolderNode[] {
  return nodes.flatMap((node) =>
    isOpen(node) ? [node, ...flatten(node.children, isOpen)] : [node],
  );
}

/** The folders whose whole name holds `filter`, as a flat list. */
export function matching(roots: FolderNode[], filter: string): FolderNode[] {
  const wanted = filter.toLowerCase();
  return flatten(roots, () => true)
    .filter((node) => node.selectable && node.name.toLowerCase().includes(wanted))
    .map((node) => ({ ...node, label: node.name, depth: 0, children: [] }));
}

/** The chosen folders that cannot be opened, because they were mistyped or have been deleted. */
export function missingFrom(folders: T.Folder[], chosen: string[]): string[] {
  const names = new Set(folders.filter((folder) => folder.selectable).map(({ name }) => name));
  const exists = (name: string) => name.toUpperCase() === "INBOX" || names.has(name);
  return [...new Set(chosen)].filter((name) => name.trim() !== "" && !exists(name.trim()));
}
