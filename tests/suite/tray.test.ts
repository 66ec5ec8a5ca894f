import assert from "node:assert/strict";
import { Mailbox } from "../rig/mailbox.ts";
import { numbered } from "../rig/message.ts";
import { scenario } from "../rig/scenario.ts";
import type { Icon, Tray } from "../rig/tray.ts";
import { until } from "../rig/wait.ts";

/** Which pixels are drawn, whatever their colour. */
function outline({ pixels }: Icon): string {
  return pixels
    .filter((_, index) => index % 4 === 0)
    .map((alpha) => alpha >> 7)
    .join("");
}

function iconOtherThan(tray: Tray, ...known: Icon[]): Promise<Icon> {
  return until("another icon", async () => {
    const icon = await tray.icon();
    return known.every(({ pixels }) => !pixels.equals(icon.pixels)) && icon;
  });
}

scenario(
  "the menu has a line per account, with names kept as text",
  async ({ add, app, watch, work, server, tray }) => {
    await add(work);
    await add(await Mailbox.create(server, "Home"));
    await app.run("account", "edit", "Home", "--name", "R&D_lab");
    await watch("hidden");
    await tray.line(/^Work.*watching/i);
    await tray.line(/^R&D_lab.*watching/i);
    const labels = (await tray.menu()).map(({ label }) => label);
    for (const label of ["Open Postbell", "Retry now", "Snooze for an hour", "Quit"])
      assert(labels.includes(label), labels.join());

    await app.run("account", "pause", "Work");
    await tray.line(/^Work.*paused/i);
  },
);

scenario(
  "in an outage the menu tells the attempt and the next try, and Retry now tries",
  async ({ add, app, watch, work, server, tray }) => {
    await add(work);
    await watch("hidden");
    await app.set("backoff-ceiling", "86400");
    await app.set("backoff-first", "86400");
    await server.stop();
    await tray.line(/^Work.*\b1\b.*\d:\d\d/);
    await server.resume();
    await tray.click(/^Retry now$/);
    await app.account("Work", "watching");
  },
);

scenario(
  "the icon shows the count, and its three looks differ by shape",
  async ({ add, app, watch, work, server, tray }) => {
    await add(work);
    await watch("hidden");
    await tray.line(/^Work.*watching/i);
    const well = await tray.icon();
    await work.deliver("One");
    const one = await iconOtherThan(tray, well);
    await work.deliver("Two");
    await iconOtherThan(tray, well, one);
    for (const subject of ["One", "Two"]) await work.phone.read(subject);
    await until("the first icon again", async () => (await tray.icon()).pixels.equals(well.pixels));

    await work.setPassword("changed");
    await server.stop();
    const reconnecting = await iconOtherThan(tray, well);
    await server.resume();
    await app.account("Work", "needs-attention");
    const attention = await iconOtherThan(tray, well, reconnecting);
    assert.equal(new Set([well, reconnecting, attention].map(outline)).size, 3);
  },
);

scenario("the icon that asks for attention is the same whatever the count", async (world) => {
  const { app, work, tray } = world;
  await world.add(work);
  const refused = await Mailbox.create(world.server, "Refused");
  await app.run(...refused.addCommand(), "--no-check", "--password-command", "echo wrong");
  await app.hidden();
  await app.account("Work", "watching");
  await tray.line(/^Refused.*attention/i);
  await work.deliver("One");
  await tray.line(/^Work.*\b1\b/);
  const one = await tray.icon();
  work.flood(numbered("More", 11));
  await tray.line(/^Work.*\b12\b/);
  assert((await tray.icon()).pixels.equals(one.pixels));
  await app.run("account", "pause", "Refused");
  await iconOtherThan(tray, one);
});

scenario("the number can count only what is new", async ({ app, work, watchWork }) => {
  work.flood(["Old 1", "Old 2", "Old 3"]);
  await watchWork();
  assert.equal((await app.status()).badge, 3);
  await app.set("badge", "new");
  await work.deliver("New");
  await until("a number of 1 with 4 unread", async () => {
    const { badge, unread } = await app.status();
    return badge === 1 && unread === 4;
  });
});

scenario("Snooze snoozes for an hour, and Quit ends the owner", async ({ app, tray }) => {
  const owner = await app.hidden();
  await tray.click(/^Snooze for an hour$/);
  const end = await until("a snooze", async () => (await app.status()).snoozed_until);
  assert(Math.abs(Date.parse(end) - Date.now() - 3_600_000) < 120_000, end);
  await tray.click(/^Quit$/);
  assert.equal((await owner.ended()).status, 0);
  assert.equal((await app.status()).running, false);
});

scenario("Open Postbell opens a window", async ({ app, desktop, tray }) => {
  await app.hidden();
  assert(!(await desktop.hasWindow("Postbell")));
  await tray.click(/^Open Postbell$/);
  await until("a window", () => desktop.hasWindow("Postbell"));
});

scenario(
  "with no tray host mail still pops up, and the icon appears when a host does",
  async ({ add, watch, work, popUp, tray }) => {
    await add(work);
    await watch("hidden");
    assert.match((await popUp("No panel")).body, /No panel/);
    await tray.start();
    await tray.line(/^Work/);
  },
  { without: ["tray"] },
);
