import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Mailbox } from "./mailbox.ts";
import { Maildir } from "./maildir.ts";
import { LOOPBACK } from "../network/ports.ts";
import type { World } from "../world.ts";

/** The settings that give each of mbsync's three ways to lay folders out. */
export const SUBFOLDERS = {
  Verbatim: (root: string) => `Path ${root}/\nInbox ${root}/INBOX`,
  Legacy: (root: string) => `Path ${root}/\nInbox ${root}/INBOX`,
  "Maildir++": (root: string) => `Inbox ${root}`,
};

/** A real mbsync, which keeps a Maildir and a mailbox the same in both directions. */
export class Mbsync {
  readonly maildir: Maildir;
  private readonly configuration: string;

  constructor(
    private readonly world: World,
    mailbox: Mailbox,
    subfolders: keyof typeof SUBFOLDERS = "Verbatim",
    { store = "", channel = "SyncState *" } = {},
  ) {
    const root = join(world.desktop.home, "Mail");
    mkdirSync(root);
    this.maildir = new Maildir(root, subfolders === "Maildir++" ? "Maildir++" : "nested");
    this.configuration = world.desktop.scratch("mbsyncrc");
    writeFileSync(
      this.configuration,
      `IMAPStore far
Host ${LOOPBACK}
Port ${mailbox.server.ports.starttls}
User ${mailbox.address}
Pass ${mailbox.password}
SSLType None
AuthMechs LOGIN

MaildirStore near
${SUBFOLDERS[subfolders](root)}
SubFolders ${subfolders}
${store}

Channel all
Far :far:
Near :near:
Patterns *
Create Both
Expunge Both
CopyArrivalDate yes
${channel}
`,
    );
  }

  /** All folders, or only one. */
  async sync(folder?: string): Promise<void> {
    const channel = folder ? `all:${folder}` : "all";
    (await this.world.desktop.spawn(["mbsync", "--config", this.configuration, channel]).finish()).output();
  }
}
