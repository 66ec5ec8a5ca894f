import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { compose, type Letter } from "./message.ts";

/** Where each layout keeps a folder, below the top directory. */
export const LAYOUTS = {
  nested: (folder: string) => folder,
  "Maildir++": (folder: string) => (folder === "INBOX" ? "" : `.${folder.replaceAll("/", ".")}`),
};

const IMAP_FLAGS: Record<string, string> = { F: "\\Flagged", S: "\\Seen" };

export interface MessageFile {
  path: string;
  subject: string;
  flags: string;
}

/** The command that adds a directory to Postbell as the account "Local". */
export function addMaildir(path: string): string[] {
  return ["account", "add", "local@example.test", "--name", "Local", "--protocol", "maildir", "--path", path];
}

/** A Maildir, changed the way a delivery agent and a mail reader do it. */
export class Maildir {
  /** With an empty inbox. */
  static create(root: string, layout?: keyof typeof LAYOUTS): Maildir {
    const maildir = new Maildir(root, layout);
    maildir.createFolder("INBOX");
    return maildir;
  }

  constructor(
    readonly root: string,
    private readonly layout: keyof typeof LAYOUTS = "nested",
  ) {}

  path(folder: string, ...parts: string[]): string {
    return join(this.root, LAYOUTS[this.layout](folder), ...parts);
  }

  createFolder(folder: string): void {
    for (const part of ["tmp", "new", "cur"]) mkdirSync(this.path(folder, part), { recursive: true });
  }

  /** The same Maildir under another path. */
  moveTo(root: string): Maildir {
    renameSync(this.root, root);
    return new Maildir(root, this.layout);
  }

  /** Into `new`, or with flags into `cur`. Gives the file's path. */
  deliver(letter: Letter | string, folder = "INBOX", flags?: string): string {
    const name = `${Math.floor(Date.now() / 1000)}.${randomUUID()}.test`;
    const path = flags === undefined ? this.path(folder, "new", name) : this.path(folder, "cur", `${name}:2,${flags}`);
    writeFileSync(this.path(folder, "tmp", name), compose(letter));
    renameSync(this.path(folder, "tmp", name), path);
    return path;
  }

  files(folder = "INBOX"): MessageFile[] {
    const paths = ["new", "cur"].flatMap((part) =>
      readdirSync(this.path(folder, part)).map((name) => this.path(folder, part, name)),
    );
    try {
      return paths.map((path) => ({
        path,
        subject: /^Subject: (.*)/m.exec(readFileSync(path, "utf8"))?.[1] ?? "",
        flags: basename(path).split(":2,")[1] ?? "",
      }));
    } catch (error) {
      // Postbell has renamed one since the listing.
      if ((error as NodeJS.ErrnoException).code === "ENOENT") return this.files(folder);
      throw error;
    }
  }

  /** As an IMAP client would list them. */
  messages(folder = "INBOX"): { subject: string; flags: string[] }[] {
    return this.files(folder).map(({ subject, flags }) => ({
      subject,
      flags: [...flags].flatMap((letter) => IMAP_FLAGS[letter] ?? []),
    }));
  }

  file(subject: string, folder = "INBOX"): MessageFile {
    const found = this.files(folder).find((file) => file.subject === subject);
    assert(found, `"${subject}" is not in ${folder}`);
    return found;
  }

  setFlags(subject: string, flags: string, folder = "INBOX"): void {
    const { path } = this.file(subject, folder);
    renameSync(path, this.path(folder, "cur", `${basename(path).split(":2,")[0]}:2,${flags}`));
  }

  read(subject: string, folder = "INBOX"): void {
    this.setFlags(subject, "S", folder);
  }

  markUnread(subject: string, folder = "INBOX"): void {
    this.setFlags(subject, "", folder);
  }

  delete(subject: string, folder = "INBOX"): void {
    rmSync(this.file(subject, folder).path);
  }

  /** Under a new name, as mutt does it, so only its headers tell that it is the same message. */
  move(subject: string, to: string, folder = "INBOX"): void {
    const { path, flags } = this.file(subject, folder);
    renameSync(path, this.path(to, "cur", `${randomUUID()}.test:2,${flags}`));
  }
}
