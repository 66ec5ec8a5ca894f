// Every kind of place that Postbell gets mail from, behind one interface.
// A kind that is added to SOURCES is run through all of suite/sources.test.ts.

import { chmodSync } from "node:fs";
import { join } from "node:path";
import type { Account } from "./contract.ts";
import { addMaildir, Maildir } from "./maildir.ts";
import type { Letter } from "./message.ts";
import type { World } from "./world.ts";

type Done = Promise<void> | void;
type Listed = { subject: string; flags: string[] }[];

/** The user's other mail program. */
export interface Client {
  createFolder(folder: string): Done;
  messages(folder?: string): Promise<Listed> | Listed;
  read(subject: string): Done;
  delete(subject: string): Done;
  move(subject: string, to: string): Done;
}

export interface Source {
  /** The account's name in Postbell. */
  name: string;
  /** What `account list --json` has to say of it. */
  listed: Pick<Account, "protocol" | "host" | "port">;
  /** The folder that Archive finds with no setting. It exists from the start. */
  archive: string;
  client: Client;
  /** The problem that Postbell has to report after `goAway`. */
  outage: { kind: string; cause: RegExp };
  add(...options: string[]): Promise<unknown>;
  deliver(letter: Letter | string, folder?: string): unknown;
  goAway(): Done;
  /** Ends the outage, with a message that came during it. */
  comeBackWith(subject: string): Done;
}

export const SOURCES: Record<string, (world: World) => Promise<Source> | Source> = {
  IMAP: imap,
  Maildir: plainMaildir,
  "Dovecot's own Maildir": servedMaildir,
};

function imap({ add, server, work }: World): Source {
  return {
    name: work.name,
    listed: { protocol: "imap", host: "localhost", port: server.ports.tls },
    archive: "Attic",
    client: work.phone,
    outage: { kind: "network", cause: /connection/i },
    add: (...options) => add(work, options),
    deliver: (letter, folder) => work.deliver(letter, folder),
    goAway: () => server.stop(),
    async comeBackWith(subject) {
      await work.deliver(subject);
      await server.resume();
    },
  };
}

function plainMaildir(world: World): Source {
  const maildir = Maildir.create(join(world.desktop.home, "Mail"));
  maildir.createFolder("Archive");
  return onDisk(world, maildir);
}

/** Dovecot delivers into it and changes it for an IMAP client, while Postbell looks at the files. */
async function servedMaildir(world: World): Promise<Source> {
  const parent = world.scope.folder("served");
  // Dovecot may run as another user.
  chmodSync(parent, 0o777);
  const maildir = new Maildir(join(parent, "Maildir"), "Maildir++");
  const mailbox = await world.elsewhere("Local", { extra: `mail_location = maildir:${maildir.root}` });
  await mailbox.phone.createFolder("Archive");
  return {
    ...onDisk(world, maildir),
    client: mailbox.phone,
    deliver: (letter, folder) => mailbox.deliver(letter, folder),
  };
}

function onDisk({ app }: World, maildir: Maildir): Source {
  let away = maildir;
  return {
    name: "Local",
    listed: { protocol: "maildir", host: "", port: 0 },
    archive: "Archive",
    client: maildir,
    outage: { kind: "unavailable", cause: /does not exist/ },
    add: (...options) => app.run(...addMaildir(maildir.root), ...options),
    deliver: (letter, folder) => maildir.deliver(letter, folder),
    goAway() {
      away = maildir.moveTo(`${maildir.root}.away`);
    },
    comeBackWith(subject) {
      away.deliver(subject);
      away.moveTo(maildir.root);
    },
  };
}
