import assert from "node:assert/strict";
import { join } from "node:path";
import { Link } from "../rig/servers/link.ts";
import { addMaildir, Maildir } from "../rig/mail/maildir.ts";
import { numbered } from "../rig/mail/message.ts";
import { privateMb } from "../rig/system/usage.ts";
import { sleep, until } from "../rig/system/wait.ts";
import type { World } from "../rig/world.ts";

export const SAMPLES = 7;
const MAILDIR_LIMIT_MS = 500;

export function median(values: number[]): number {
  return [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

/** The tray app, watching "Work" through a link. */
export async function watchThroughLink(world: World, hidden: string[], more: string[] = []) {
  const link = await Link.start(world.scope, world.authority.server, world.server.ports.starttls);
  link.hidden = hidden;
  await world.add(world.work, ["--no-check", ...more], link.port);
  const owner = await world.app.hidden();
  await world.app.account("Work", "watching", 300);
  return { link, owner };
}

/** Medians over single messages. Dovecot waits half a second before it pushes, so there are two starting points. */
export async function sample({ work, notifications }: World, link: Link, folder = "INBOX") {
  const [fromPush, fromDelivery, bytes]: [number[], number[], number[]] = [[], [], []];
  await sleep(3);
  for (const subject of numbered("Timed", SAMPLES)) {
    const [deliveredAt, bytesBefore] = [performance.now(), link.bytes];
    link.pushedAt = undefined;
    await work.deliver(subject, folder);
    const { at } = await notifications.shown(subject, 90);
    assert(link.pushedAt, "the link saw no push");
    fromPush.push(at - link.pushedAt);
    fromDelivery.push(at - deliveredAt);
    // Keeps the next message from merging, and counts whatever traffic follows this one.
    await sleep(3);
    bytes.push(link.bytes - bytesBefore);
  }
  return { pushMs: median(fromPush), deliveryMs: median(fromDelivery), bytes: median(bytes) };
}

export async function latency(world: World, hidden: string[]): Promise<string> {
  const { link } = await watchThroughLink(world, hidden);
  link.roundTripMs = 50;
  return `${(await sample(world, link)).pushMs.toFixed(1)} ms`;
}

export async function secondFolder(world: World): Promise<string> {
  await world.work.phone.createFolder("Lists");
  const { link } = await watchThroughLink(world, [], ["--folder", "INBOX", "--folder", "Lists"]);
  link.roundTripMs = 50;
  const { deliveryMs } = await sample(world, link, "Lists");
  return `${(deliveryMs / 1000).toFixed(2)} s, ${link.connections} connection(s)`;
}

export async function backlog(world: World, unread: number): Promise<string> {
  world.work.flood(numbered("Old", unread));
  // Another client has seen them, so Dovecot has its index.
  await world.work.phone.read("Old 1");
  const { link } = await watchThroughLink(world, ["NOTIFY"]);
  const { pushMs, bytes } = await sample(world, link);
  return `${pushMs.toFixed(1)} ms, ${bytes} bytes`;
}

/** From the rename into `new` to the notification. Half of the old mail is unread. */
export async function maildirBacklog({ app, desktop, notifications }: World, count: number): Promise<string> {
  const maildir = Maildir.create(join(desktop.home, "Mail"));
  numbered("Old", count).forEach((subject, index) => maildir.deliver(subject, "INBOX", index % 2 === 0 ? "S" : ""));
  await app.run(...addMaildir(maildir.root));
  await app.hidden();
  await app.account("Local", "watching", 300);
  const times = [];
  for (const subject of numbered("Timed", SAMPLES)) {
    // Keeps the messages from merging.
    await sleep(3);
    maildir.deliver(subject);
    const deliveredAt = performance.now();
    times.push((await notifications.shown(subject, 90)).at - deliveredAt);
  }
  const figures = `${median(times).toFixed(0)} ms, at worst ${Math.max(...times).toFixed(0)} ms`;
  assert(median(times) <= MAILDIR_LIMIT_MS, `over the limit: ${figures}`);
  const mb = app.processes().reduce((total, pid) => total + privateMb(pid), 0);
  return `${figures}, ${mb.toFixed(1)} MB`;
}

/** Until the page names the account. WebDriver's own start-up is part of the figure. */
export async function launch(world: World): Promise<string> {
  await world.add(world.work);
  await world.watch("hidden");
  const times = [];
  for (let round = 0; round < SAMPLES; round++) {
    const window = await world.openWindow();
    await window.shows(/Work/);
    times.push(performance.now() - window.launchedAt);
    await window.close();
    await until("the window's process to end", () => world.app.windows().length === 0);
  }
  return `${(median(times) / 1000).toFixed(2)} s`;
}
