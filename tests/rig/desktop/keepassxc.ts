import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Desktop } from "./desktop.ts";
import { SECRET_SERVICE } from "./keyring.ts";
import { sleep, until } from "../system/wait.ts";

const PASSWORD = "database";
const GROUP = "11111111-1111-1111-1111-111111111111";
const NAME = "org.keepassxc.KeePassXC.MainWindow";
const MAIN_WINDOW = { destination: NAME, path: "/keepassxc", interface: NAME };

/** An empty database whose root group is offered to the Secret Service. */
const DATABASE = `<KeePassFile>
  <Meta><CustomData><Item><Key>FDO_SECRETS_EXPOSED_GROUP</Key><Value>{${GROUP}}</Value></Item></CustomData></Meta>
  <Root><Group><UUID>${Buffer.from(GROUP.replaceAll("-", ""), "hex").toString("base64")}</UUID></Group></Root>
</KeePassFile>`;

/** The title of a dialog. */
type Dialog = "Unlock Database" | "Access Request";

/** A real KeePassXC and its user. No setting is changed but the one that makes it the Secret Service. */
export class KeePassXC {
  /** Starts it with its database open. */
  static async start(desktop: Desktop): Promise<KeePassXC> {
    const [source, database] = [desktop.scratch("passwords.xml"), desktop.scratch("passwords.kdbx")];
    writeFileSync(source, DATABASE);
    const create = ["keepassxc-cli", "import", "--set-password", "--decryption-time", "100", source, database];
    (await desktop.spawn(create).finish(`${PASSWORD}\n${PASSWORD}\n`)).output();
    const config = join(desktop.home, ".config/keepassxc");
    mkdirSync(config, { recursive: true });
    writeFileSync(join(config, "keepassxc.ini"), "[FdoSecrets]\nEnabled=true\n");

    // Its single-instance lock lies in the temporary folder, which other tests would share.
    const program = desktop.spawn(["keepassxc", "--pw-stdin", database], { TMPDIR: desktop.scope.folder("keepassxc") });
    program.process.stdin.end(`${PASSWORD}\n`);
    const alias = () => desktop.bus.call<[string]>(SECRET_SERVICE, "ReadAlias", "s", "default").catch(() => []);
    await program.reaches("a Secret Service", async () => (await alias())[0]?.includes("collection"));
    await program.reaches("an open database", () => desktop.hasWindow("kdbx - KeePassXC"));
    return new KeePassXC(desktop, database);
  }

  private constructor(
    private readonly desktop: Desktop,
    private readonly database: string,
  ) {}

  async lock(): Promise<void> {
    await this.desktop.bus.call(MAIN_WINDOW, "lockAllDatabases");
    await until("a locked database", () => this.desktop.hasWindow("Locked"));
  }

  /** As a user does who goes to KeePassXC unasked. */
  async unlockInMainWindow(): Promise<void> {
    await this.desktop.bus.call(MAIN_WINDOW, "openDatabase", "ss", this.database, PASSWORD);
  }

  unlockInDialog(): Promise<void> {
    return this.answer("Unlock Database", "key", ...PASSWORD, "Return");
  }

  /** "Allow Selected" is the default button. */
  allowSelected(): Promise<void> {
    return this.answer("Access Request", "key", "Return");
  }

  /** Waits for this dialog, then cancels it each time that it opens. Tells how often that was. */
  async cancelEvery(dialog: Dialog, seconds: number): Promise<number> {
    await this.window(dialog);
    let count = 0;
    for (const end = Date.now() + seconds * 1000; Date.now() < end; await sleep(0.5)) {
      if (!(await this.desktop.hasWindow(dialog))) continue;
      count++;
      await this.answer(dialog, "key", "Escape");
    }
    return count;
  }

  private async answer(dialog: Dialog, ...input: string[]): Promise<void> {
    const window = await this.window(dialog);
    // There is no window manager to give it the focus.
    (
      await this.desktop.spawn(["xdotool", "windowfocus", "--sync", window, "sleep", "0.5", ...input]).finish()
    ).output();
    // Its closing cannot be awaited: a client that asks again has it back in the same instant.
    await sleep(2);
  }

  private window(dialog: Dialog): Promise<string> {
    const search = () => this.desktop.spawn(["xdotool", "search", "--onlyvisible", "--name", dialog]).finish();
    return until(`the dialog "${dialog}"`, async () => (await search()).stdout.split("\n")[0], 30, 250);
  }
}
