import { Variant } from "@jellybrick/dbus-next";
import { PROPERTIES, type Target } from "./bus.ts";
import type { Child } from "../system/child.ts";
import type { Desktop } from "./desktop.ts";
import type { Mailbox } from "../mail/mailbox.ts";
import { sleep, until } from "../system/wait.ts";

export const ONLINE_ACCOUNTS = "org.gnome.OnlineAccounts";
export const ROOT = "/org/gnome/OnlineAccounts";
export const OBJECT_MANAGER = "org.freedesktop.DBus.ObjectManager";
const ACCOUNT = `${ONLINE_ACCOUNTS}.Account`;

const at = (path: string, name: string): Target => ({ destination: ONLINE_ACCOUNTS, path, interface: name });

/** The real GNOME Online Accounts, driven as GNOME's settings drive it. It keeps its passwords in the keyring. */
export class OnlineAccounts {
  /** How often anyone has asked it for a password. */
  passwordsAsked = 0;
  private daemon: Child | undefined;
  private startedAt = 0;
  private readonly ids = new Map<Mailbox, string>();

  static async start(desktop: Desktop): Promise<OnlineAccounts> {
    const service = new OnlineAccounts(desktop);
    await desktop.bus.monitor(["member='GetPassword'"], ({ member }) => {
      if (member === "GetPassword") service.passwordsAsked++;
    });
    await service.resume();
    return service;
  }

  private constructor(private readonly desktop: Desktop) {}

  async resume(): Promise<void> {
    this.daemon = this.desktop.spawn(["/usr/libexec/goa-daemon"]);
    await this.daemon.reaches("GNOME Online Accounts on the bus", () => this.desktop.bus.has(ONLINE_ACCOUNTS));
    this.startedAt = performance.now();
  }

  /** Within 2 s of its start it tries every password, and it gives no sign of having done so. */
  async settled(): Promise<void> {
    await sleep(Math.max(0, 2.5 - (performance.now() - this.startedAt) / 1000));
  }

  async stop(): Promise<void> {
    await this.daemon?.stop("SIGKILL");
    await until("the daemon to leave the bus", async () => !(await this.desktop.bus.has(ONLINE_ACCOUNTS)));
  }

  /** Adds an IMAP account. `details` replaces keys of its entry in accounts.conf. */
  async add(mailbox: Mailbox, details: Record<string, string> = {}): Promise<void> {
    const { address, password, server } = mailbox;
    const entry = {
      Enabled: "true",
      EmailAddress: address,
      Name: "Ada Lovelace",
      ImapHost: `localhost:${server.ports.tls}`,
      ImapUserName: address,
      ImapUseSsl: "true",
      ImapUseTls: "false",
      // The daemon signs in by itself, and cannot be made to trust the tests' authority.
      ImapAcceptSslErrors: "true",
      ...details,
    };
    const [path] = await this.desktop.bus.call<[string]>(
      at(`${ROOT}/Manager`, `${ONLINE_ACCOUNTS}.Manager`),
      "AddAccount",
      "sssa{sv}a{ss}",
      ...["imap_smtp", address, address, { "imap-password": new Variant("s", password) }, entry],
    );
    this.ids.set(mailbox, path.replace(/.*\//, ""));
    await this.daemon?.reaches("a signed-in account", () => this.check(mailbox));
  }

  async remove(mailbox: Mailbox): Promise<void> {
    await this.desktop.bus.call(at(this.path(mailbox), ACCOUNT), "Remove");
  }

  /** The account's "Mail" switch. */
  async switchMail(mailbox: Mailbox, on: boolean): Promise<void> {
    const target = at(this.path(mailbox), PROPERTIES);
    await this.desktop.bus.call(target, "Set", "ssv", ACCOUNT, "MailDisabled", new Variant("b", !on));
    // It writes its file, and acts only when it has read that again.
    await until("the switch to take effect", async () => {
      const [objects] = await this.desktop.bus.call<[Record<string, object>]>(
        at(ROOT, OBJECT_MANAGER),
        "GetManagedObjects",
      );
      const hasMail = `${ONLINE_ACCOUNTS}.Mail` in (objects[this.path(mailbox)] ?? {});
      return hasMail === on;
    });
  }

  /** Replaces the password that it keeps. */
  async setPassword(mailbox: Mailbox, password: string): Promise<void> {
    const key = ["xdg:schema", ONLINE_ACCOUNTS, "goa-identity", `imap_smtp:gen0:${this.ids.get(mailbox)}`];
    const tool = this.desktop.spawn(["secret-tool", "store", "--label=GOA", ...key]);
    (await tool.finish(`{'imap-password': <'${password}'>}`)).output();
  }

  /** Has it try its password, which sets or clears AttentionNeeded. */
  check(mailbox: Mailbox): Promise<boolean> {
    return this.desktop.bus.call(at(this.path(mailbox), ACCOUNT), "EnsureCredentials").then(
      () => true,
      () => false,
    );
  }

  async needsAttention(mailbox: Mailbox): Promise<boolean> {
    const target = at(this.path(mailbox), PROPERTIES);
    return (await this.desktop.bus.call<[Variant<boolean>]>(target, "Get", "ss", ACCOUNT, "AttentionNeeded"))[0].value;
  }

  private path(mailbox: Mailbox): string {
    return `${ROOT}/Accounts/${this.ids.get(mailbox)}`;
  }
}
