import assert from "node:assert/strict";
import { ImapFlow } from "imapflow";
import { bodyOf, compose, type Letter } from "./message.ts";
import { LOOPBACK } from "../network/ports.ts";

export interface Stored {
  uid: number;
  subject: string;
  flags: string[];
}

/** The user's other mail client. It connects for each deed, so it outlives an outage. */
export class Phone {
  constructor(
    private readonly port: number,
    private readonly auth: { user: string; pass: string },
  ) {}

  async createFolder(folder: string): Promise<void> {
    await this.session((imap) => imap.mailboxCreate(folder));
  }

  async deleteFolder(folder: string): Promise<void> {
    await this.session((imap) => imap.mailboxDelete(folder));
  }

  /** Stores a message as if the server had received it at that time. */
  async save(letter: Letter | string, folder: string, receivedAt: Date, flags: string[] = []): Promise<void> {
    const text = compose(letter).replaceAll("\n", "\r\n");
    await this.session((imap) => imap.append(folder, text, flags, receivedAt));
  }

  messages(folder = "INBOX"): Promise<Stored[]> {
    return this.session((imap) => list(imap, folder));
  }

  /** All that the server keeps of each message beside its text. */
  records(folder = "INBOX") {
    return this.session(async (imap) => {
      if ((await imap.mailboxOpen(folder)).exists === 0) return [];
      const messages = await imap.fetchAll("1:*", { uid: true, flags: true, internalDate: true, size: true });
      return messages.map(({ uid, flags, internalDate, size }) => ({
        uid,
        flags: [...(flags ?? [])].filter((flag) => flag !== "\\Recent").sort(),
        internalDate,
        size,
      }));
    });
  }

  /** The text of each message, which tells those with the same subject apart. */
  texts(folder = "INBOX"): Promise<string[]> {
    return this.session(async (imap) => {
      if ((await imap.mailboxOpen(folder)).exists === 0) return [];
      const messages = await imap.fetchAll("1:*", { source: true });
      return messages.flatMap(({ source }) => (source ? bodyOf(source.toString()) : []));
    });
  }

  flag(subject: string, flag: "\\Seen" | "\\Flagged" | "\\Deleted", folder = "INBOX"): Promise<void> {
    return this.change(subject, folder, (imap, uid) => imap.messageFlagsAdd([uid], [flag], { uid: true }));
  }

  read(subject: string, folder = "INBOX"): Promise<void> {
    return this.flag(subject, "\\Seen", folder);
  }

  markUnread(subject: string, folder = "INBOX"): Promise<void> {
    return this.change(subject, folder, (imap, uid) => imap.messageFlagsRemove([uid], ["\\Seen"], { uid: true }));
  }

  delete(subject: string, folder = "INBOX"): Promise<void> {
    return this.change(subject, folder, (imap, uid) => imap.messageDelete([uid], { uid: true }));
  }

  copy(subject: string, to: string, folder = "INBOX"): Promise<void> {
    return this.change(subject, folder, (imap, uid) => imap.messageCopy([uid], to, { uid: true }));
  }

  move(subject: string, to: string, folder = "INBOX"): Promise<void> {
    return this.change(subject, folder, (imap, uid) => imap.messageMove([uid], to, { uid: true }));
  }

  private change(
    subject: string,
    folder: string,
    act: (imap: ImapFlow, uid: number) => Promise<unknown>,
  ): Promise<void> {
    return this.session(async (imap) => {
      const found = (await list(imap, folder)).find((message) => message.subject === subject);
      assert(found, `"${subject}" is not in ${folder}`);
      assert(await act(imap, found.uid), `the server refused a change to "${subject}"`);
    });
  }

  private async session<T>(act: (imap: ImapFlow) => Promise<T>): Promise<T> {
    const address = { host: LOOPBACK, port: this.port, secure: false, doSTARTTLS: false };
    const imap = new ImapFlow({ ...address, auth: this.auth, logger: false, disableAutoIdle: true });
    try {
      await imap.connect();
      return await act(imap);
    } finally {
      imap.close();
    }
  }
}

async function list(imap: ImapFlow, folder: string): Promise<Stored[]> {
  if ((await imap.mailboxOpen(folder)).exists === 0) return [];
  const messages = await imap.fetchAll("1:*", { uid: true, flags: true, envelope: true });
  // A flag that changes meanwhile is reported among the answers, with no envelope.
  return messages
    .filter(({ envelope }) => envelope)
    .map(({ uid, envelope, flags }) => ({
      uid,
      subject: envelope?.subject ?? "",
      flags: [...(flags ?? [])],
    }));
}
