// Every kind of place that Postbell gets mail from, behind one interface.
// A file in suite/sources runs each kind in SOURCES through all of suite/sources/behaviours.ts.

import assert from "node:assert/strict";
import { chmodSync, chownSync } from "node:fs";
import { join } from "node:path";
import type { Account } from "../app/contract.ts";
import { Cyrus } from "../servers/cyrus.ts";
import { WELL_KNOWN } from "../graph/mailbox.ts";
import { Graph, GRAPH_TOKEN } from "../graph/server.ts";
import type { Mailbox } from "./mailbox.ts";
import { addMaildir, Maildir } from "./maildir.ts";
import { addMbox, Mbox } from "./mbox.ts";
import type { Letter } from "./message.ts";
import { gmail } from "../personas/gmail.ts";
import { icloud } from "../personas/icloud.ts";
import { microsoft } from "../personas/microsoft.ts";
import { netease } from "../personas/netease.ts";
import type { Persona } from "../personas/persona.ts";
import { Relay } from "../personas/relay.ts";
import { yahoo } from "../personas/yahoo.ts";
import { gid, uid } from "../servers/server-user.ts";
import type { World } from "../world.ts";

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
  mode: "push" | "poll";
  /** A kind of change that the server never pushes. Postbell looks for it every 30 s, while recent mail is unread. */
  neverPushes?: "flags" | "deletions";
  /** The folder that Archive finds with no setting. It exists from the start, unless there is only the inbox. */
  archive?: string;
  /** The bin and the junk folder, where the server has its own. Elsewhere they are found by their usual names. */
  ownFolders?: { trash: string; junk: string };
  client: Client;
  /** The problem that Postbell has to report after `goAway`. */
  outage: { kind: string; cause: RegExp };
  add(...options: string[]): Promise<unknown>;
  deliver(letter: Letter | string, folder?: string): unknown;
  goAway(): Done;
  /** Ends the outage, with a message that came during it. */
  comeBackWith(subject: string): Done;
  /** What Postbell has asked of a stand-in that the real server would not allow. */
  rejected?: string[];
}

/** What a kind of source cannot do by its nature. */
export interface Traits {
  /** It has no folder but the inbox. */
  inboxOnly?: boolean;
  /** Postbell never changes it: there is no Archive button, and Postbell alone remembers "Mark as read". */
  readOnly?: boolean;
  /** It does not tell what another mail program has read. */
  hidesReading?: boolean;
  /** Its archive holds all mail, so a message that is taken back to the inbox stays there too. */
  archivesAll?: boolean;
}

export const SOURCES = {
  IMAP: (world) => dovecot(world, world.work),
  Cyrus: cyrus,
  "Gmail's persona": async (world) => ({ ...(await played(world, gmail())), neverPushes: "flags" }),
  "Microsoft's persona": (world) => playedWithOAuth(world, microsoft()),
  "iCloud's persona": (world) => played(world, icloud()),
  "Yahoo's persona": async (world) => ({ ...(await played(world, yahoo())), neverPushes: "deletions" }),
  "NetEase's persona": async (world) => polled(await played(world, netease())),
  Maildir: plainMaildir,
  "Dovecot's own Maildir": servedMaildir,
  Graph: async (world) => polled(await graph(world)),
  POP3: async (world) => polled(await pop3(world)),
  mbox: plainMbox,
  "Dovecot's own mbox": servedMbox,
} satisfies Record<string, (world: World) => Promise<Source> | Source>;

export const TRAITS: Partial<Record<keyof typeof SOURCES, Traits>> = {
  "Gmail's persona": { archivesAll: true },
  POP3: { inboxOnly: true, readOnly: true, hidesReading: true },
  mbox: { inboxOnly: true, readOnly: true },
  "Dovecot's own mbox": { inboxOnly: true, readOnly: true },
};

interface ImapMailbox extends Pick<Source, "name" | "deliver"> {
  phone: Client;
}

/** All that is the same for every IMAP server, and most of that for the other servers. */
function imap(mailbox: ImapMailbox, server: { stop(): Done; resume(): Done }, port: number): Omit<Source, "add"> {
  return {
    name: mailbox.name,
    listed: { protocol: "imap", host: "localhost", port },
    mode: "push",
    archive: "Attic",
    client: mailbox.phone,
    outage: { kind: "network", cause: /connection/i },
    deliver: (letter, folder) => mailbox.deliver(letter, folder),
    goAway: () => server.stop(),
    async comeBackWith(subject) {
      await mailbox.deliver(subject);
      await server.resume();
    },
  };
}

function dovecot(world: World, mailbox: Mailbox, port = mailbox.server.ports.tls): Source {
  return { ...imap(mailbox, mailbox.server, port), add: (...options) => world.add(mailbox, options, port) };
}

async function cyrus({ scope, authority, app }: World): Promise<Source> {
  const server = await Cyrus.start(scope, authority.server);
  return {
    ...imap(server, server, server.ports.tls),
    add: (...options) => app.run(...server.addCommand(), ...options),
  };
}

async function played(world: World, persona: Persona): Promise<Source> {
  return dovecot(world, world.work, (await Relay.start(world, persona)).port);
}

async function playedWithOAuth(world: World, persona: Persona): Promise<Source> {
  const { oauth, mailbox } = await world.cloud();
  const { port } = await Relay.start(world, persona, mailbox);
  return {
    ...imap(mailbox, mailbox.server, port),
    async add(...options) {
      const adding = world.app.start([...mailbox.addCommand(port), ...oauth.options(), ...options]);
      const address = () => /https:\/\/localhost\S+(?=\s)/.exec(adding.stderr)?.[0];
      await world.browser.signIn(await adding.reaches("an address to open", address));
      (await adding.ended()).output();
    },
  };
}

function polled(source: Source): Source {
  return { ...source, mode: "poll", add: (...options) => source.add("--poll-interval", "5", ...options) };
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
    mode: "push",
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

async function graph({ scope, authority, app }: World): Promise<Source> {
  const server = await Graph.start(scope, authority.server);
  const { name, mailbox, port, rejected } = server;
  return {
    ...imap({ name, phone: mailbox, deliver: (letter, folder) => mailbox.deliver(letter, folder) }, server, port),
    listed: { protocol: "graph", host: "localhost", port },
    archive: WELL_KNOWN.archive,
    ownFolders: { trash: WELL_KNOWN.deleteditems, junk: WELL_KNOWN.junkemail },
    rejected,
    add: (...options) => app.run(...server.addCommand(), "--token-command", `echo ${GRAPH_TOKEN}`, ...options),
  };
}

/** The other mail program comes in by IMAP. */
async function pop3(world: World): Promise<Source> {
  const mailbox = await world.elsewhere("Home", { pop3: true });
  const port = mailbox.server.ports.pop3s;
  return {
    ...imap(mailbox, mailbox.server, port),
    listed: { protocol: "pop3", host: "localhost", port },
    archive: undefined,
    add: (...options) => world.add(mailbox, ["--protocol", "pop3", ...options], port),
  };
}

function plainMbox(world: World): Source {
  return inOneFile(world, Mbox.create(world.scope, join(world.desktop.home, "mbox")));
}

/** Dovecot rewrites the file in place, and keeps headers and at times a whole message of its own in it. */
async function servedMbox(world: World): Promise<Source> {
  const parent = world.scope.folder("served");
  const mbox = Mbox.create(world.scope, join(parent, "inbox"));
  // Dovecot may run as another user.
  chmodSync(parent, 0o777);
  chownSync(mbox.path, uid, gid);
  const mailbox = await world.elsewhere("Spool", { extra: `mail_location = mbox:~/mail:INBOX=${mbox.path}` });
  return { ...inOneFile(world, mbox), client: mailbox.phone, deliver: (letter) => mailbox.deliver(letter) };
}

function inOneFile({ app }: World, mbox: Mbox): Source {
  const noFolders = () => assert.fail("an mbox has no folders");
  let away = mbox;
  return {
    name: "Spool",
    listed: { protocol: "mbox", host: "", port: 0 },
    mode: "push",
    client: {
      messages: () => mbox.messages(),
      read: (subject) => mbox.read(subject),
      delete: (subject) => mbox.delete(subject),
      createFolder: noFolders,
      move: noFolders,
    },
    outage: { kind: "unavailable", cause: /does not exist/ },
    add: (...options) => app.run(...addMbox(mbox.path), ...options),
    deliver: (letter) => mbox.deliver(letter),
    goAway() {
      away = mbox.moveTo(`${mbox.path}.away`);
    },
    async comeBackWith(subject) {
      await away.deliver(subject);
      away.moveTo(mbox.path);
    },
  };
}
