import { Browser } from "./network/browser.ts";
import { Authority } from "./network/certificates.ts";
import type { Child } from "./system/child.ts";
import { Desktop } from "./desktop/desktop.ts";
import { Dns } from "./network/dns.ts";
import type { ServerOptions } from "./servers/dovecot-config.ts";
import { Dovecot } from "./servers/dovecot.ts";
import { Keyring } from "./desktop/keyring.ts";
import { Mailbox } from "./mail/mailbox.ts";
import type { Letter } from "./mail/message.ts";
import { Notifications, type Popup } from "./desktop/notifications.ts";
import type { OAuthServer } from "./network/oauth.ts";
import { Postbell, program } from "./app/postbell.ts";
import type { Scope } from "./system/scope.ts";
import { Tray } from "./desktop/tray.ts";
import { sleep } from "./system/wait.ts";
import { Web } from "./network/web.ts";
import { Window } from "./window/webdriver.ts";

/** Messages less than 2 s apart merge. */
const APART_MS = 3000;

export interface WorldOptions {
  server?: ServerOptions;
  /** POSTBELL_LOG. The default is "debug", to explain a failed test. */
  log?: string;
  /** Parts of the desktop that the test starts later, or never. */
  without?: ("keyring" | "notifications" | "tray")[];
}

interface Recipient {
  deliver(letter: Letter | string, folder?: string): unknown;
}

export type World = Awaited<ReturnType<typeof createWorld>>;

/** Everything around Postbell: a mail server with the mailbox "Work", a network and a desktop. */
export async function createWorld(scope: Scope, options: WorldOptions = {}) {
  const authority = new Authority(scope);
  const [desktop, dns, web, server] = await Promise.all([
    Desktop.start(scope),
    Dns.start(scope),
    Web.start(scope, authority.server),
    Dovecot.start(scope, authority.server, options.server),
  ]);
  const parts = {
    keyring: new Keyring(desktop),
    notifications: await Notifications.record(desktop),
    tray: new Tray(desktop.bus),
  };
  const wanted = (["keyring", "notifications", "tray"] as const).filter((part) => !options.without?.includes(part));
  await Promise.all(wanted.map((part) => parts[part].start()));
  const work = await Mailbox.create(server, "Work");
  const { tls, starttls, pop3s, pop3 } = server.ports;
  const app = new Postbell(scope, {
    ...desktop.env,
    SSL_CERT_FILE: authority.file,
    POSTBELL_DNS: dns.address,
    POSTBELL_AUTOCONFIG_DATABASE: `https://database.hoster.test:${web.port}/v1.1/`,
    POSTBELL_DISCOVERY_PORTS: [web.port, tls, starttls, ...(options.server?.pop3 ? [pop3s, pop3] : [])].join(),
    POSTBELL_LOG: options.log ?? "debug",
  });

  /** Tries to add an account with its password. */
  const tryAdd = (mailbox: Mailbox, more: string[] = [], port?: number) =>
    app.attempt([...mailbox.addCommand(port), "--password-stdin", ...more], `${mailbox.password}\n`);

  async function add(mailbox: Mailbox, more: string[] = [], port?: number): Promise<void> {
    (await tryAdd(mailbox, more, port)).output();
  }

  /** Starts an owner, and waits until every account is watched. */
  async function watch(kind: "watch" | "hidden" = "watch"): Promise<Child> {
    const owner = await app[kind]();
    await owner.reaches("watching", async () =>
      (await app.status()).accounts.every(({ state }) => state === "watching"),
    );
    return owner;
  }

  /** The usual start: "Work" is added with these options, and watched. */
  async function watchWork(...more: string[]): Promise<Child> {
    await add(work, more);
    return watch();
  }

  /** Delivers a message late enough to get a pop-up of its own, and waits for that. */
  async function popUp(letter: Letter | string, to: Recipient = work, folder?: string): Promise<Popup> {
    const { all } = parts.notifications;
    await sleep(Math.max(0, (all.at(-1)?.at ?? -Infinity) + APART_MS - performance.now()) / 1000);
    const before = all.length;
    await to.deliver(letter, folder);
    return parts.notifications.after(before);
  }

  /** How many pop-ups have had this text. One that was updated in place counts once. */
  function timesShown(text: string | RegExp): number {
    return new Set(parts.notifications.matching(text).map(({ id }) => id)).size;
  }

  /** A further mailbox, on a further server. */
  async function elsewhere(name: string, serverOptions?: ServerOptions, identity = authority.server): Promise<Mailbox> {
    return Mailbox.create(await Dovecot.start(scope, identity, serverOptions), name);
  }

  /** An OAuth server, and a mailbox "Cloud" whose server takes its tokens. */
  async function cloud(): Promise<{ oauth: OAuthServer; mailbox: Mailbox }> {
    // Loaded on demand: it is large, and few tests need it.
    const oauth = await (await import("./network/oauth.ts")).OAuthServer.start(scope, authority.server);
    const mailbox = await elsewhere("Cloud", { introspection: oauth.introspectionUrl });
    oauth.user = mailbox.address;
    return { oauth, mailbox };
  }

  const openWindow = () => Window.open(desktop, program("postbell"), app.env);
  const browser = new Browser(authority.file);
  const deeds = { tryAdd, add, watch, watchWork, popUp, timesShown, elsewhere, cloud, openWindow };
  return { scope, authority, desktop, dns, web, server, work, app, browser, ...parts, ...deeds };
}
