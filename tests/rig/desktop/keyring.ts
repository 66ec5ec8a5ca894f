import { Variant } from "@jellybrick/dbus-next";
import type { Child } from "../system/child.ts";
import type { Desktop } from "./desktop.ts";
import { until } from "../system/wait.ts";

const PASSWORD = "keyring";
const LOGIN = "/org/freedesktop/secrets/collection/login";
export const SECRET_SERVICE = {
  destination: "org.freedesktop.secrets",
  path: "/org/freedesktop/secrets",
  interface: "org.freedesktop.Secret.Service",
};

/** What gives a raw D-Bus error away in a message that is meant for people. */
export const BUS_ERROR = /org\.(freedesktop|gnome)\.|GDBus|zbus|-quark|\.service files|os error/i;

/** A real gnome-keyring, whose files lie in the private home folder. */
export class Keyring {
  private daemon: Child | undefined;

  constructor(private readonly desktop: Desktop) {}

  async start(): Promise<void> {
    this.daemon = this.desktop.spawn(["gnome-keyring-daemon", "--foreground", "--unlock", "--components=secrets"]);
    this.daemon.process.stdin.end(PASSWORD);
    const alias = () => this.desktop.bus.call<[string]>(SECRET_SERVICE, "ReadAlias", "s", "default").catch(() => []);
    await this.daemon.reaches("an open keyring", async () => (await alias())[0] === LOGIN);
  }

  async stop(): Promise<void> {
    await this.daemon?.stop();
    await until("the keyring to leave the bus", async () => !(await this.desktop.bus.has(SECRET_SERVICE.destination)));
  }

  async lock(): Promise<void> {
    await this.desktop.bus.call(SECRET_SERVICE, "Lock", "ao", [LOGIN]);
  }

  /** The standard way to unlock needs a person at a prompt. */
  async unlock(): Promise<void> {
    const internal = { ...SECRET_SERVICE, interface: "org.gnome.keyring.InternalUnsupportedGuiltRiddenInterface" };
    const secret = [await this.session(), Buffer.alloc(0), Buffer.from(PASSWORD), "text/plain"];
    await this.desktop.bus.call(internal, "UnlockWithMasterPassword", "o(oayays)", LOGIN, secret);
  }

  async secrets(): Promise<string[]> {
    const { bus } = this.desktop;
    const [items] = await bus.call<[string[]]>(SECRET_SERVICE, "SearchItems", "a{ss}", {});
    type Secrets = Record<string, [session: string, parameters: Buffer, value: Buffer]>;
    const [secrets] = await bus.call<[Secrets]>(SECRET_SERVICE, "GetSecrets", "aoo", items, await this.session());
    return Object.values(secrets).map(([, , value]) => value.toString());
  }

  /** Counts the unlock prompts from now on. */
  async countPrompts(): Promise<() => number> {
    let prompts = 0;
    await this.desktop.bus.monitor(["member='Prompt'"], (message) => (prompts += Number(message.member === "Prompt")));
    return () => prompts;
  }

  private async session(): Promise<string> {
    const { bus } = this.desktop;
    return (await bus.call<[unknown, string]>(SECRET_SERVICE, "OpenSession", "sv", "plain", new Variant("s", "")))[1];
  }
}
