import assert from "node:assert/strict";
import { addCrowd } from "../../rig/app/crowd.ts";
import { Mailbox } from "../../rig/mail/mailbox.ts";
import { addMbox, Mbox } from "../../rig/mail/mbox.ts";
import { numbered } from "../../rig/mail/message.ts";
import { scenario } from "../../rig/scenario.ts";
import type { Icon, MenuItem, Tray } from "../../rig/desktop/tray.ts";
import { contents } from "../../rig/app/unread.ts";
import { until } from "../../rig/system/wait.ts";

const labels = (items: MenuItem[]) => items.map(({ label }) => label);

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
    assert.deepEqual(labels(await tray.menu()).slice(2), ["Open Postbell", "Snooze", "Quit"]);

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
    await tray.lacks(/^Retry now$/);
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

scenario("the latest unread messages have their actions, which Undo takes back", async (world) => {
  const { app, desktop, work, tray } = world;
  const hostile = "<b>R&D_lab</b> && __";
  const serverHas = (folder: string, ...expected: string[]) =>
    until(
      `${folder} to hold ${expected.join()}`,
      async () => (await contents(work.phone, folder)).join() === expected.join(),
    );
  // A click on a menu that is being replaced would be lost.
  const mailLines = (...expected: string[]) =>
    until(`the lines ${expected.join()}`, async () => {
      const lines = labels(await tray.menu());
      return lines.slice(0, lines.indexOf("Open Postbell")).join().replaceAll("Ada Lovelace: ", "") === expected.join();
    });
  await work.phone.createFolder("Trash");
  for (const subject of [...numbered("Old", 5), hostile]) await work.deliver(subject);
  await world.add(work);
  await world.watch("hidden");
  const all = ["Work: watching, 6 unread", hostile, "Old 5", "Old 4", "Old 3", "Old 2", "Mark all as read"];
  await mailLines(...all);
  assert.deepEqual(labels((await tray.line(/Old 5/)).items), [
    "Open",
    "Mark as read",
    "Archive",
    "Move to bin",
    "Junk",
    "Star",
  ]);

  await tray.click(/R&D/, "Move to bin");
  await serverHas("Trash", hostile);
  await mailLines("Work: watching, 5 unread", ...numbered("Old", 5).reverse(), "Mark all as read", "Undo");
  await tray.click(/^Undo$/);
  await mailLines(...all);
  await tray.click(/^Mark all as read$/);
  await serverHas("INBOX", ...[hostile, ...numbered("Old", 5)].map((subject) => `${subject} (read)`));
  await mailLines("Work: watching, 0 unread", "Undo");
  assert.deepEqual(world.notifications.all, []);

  await world.popUp({ subject: "Sign in", body: "Your verification code is 482913." });
  await mailLines("Work: watching, 1 unread", "Sign in", "Mark all as read", "Undo");
  await tray.click(/Sign in/, "Copy code");
  await until("the code on the clipboard", async () => (await desktop.clipboard()) === "482913");
  await app.set("privacy", "sender");
  await mailLines("Work: watching, 1 unread", "Ada Lovelace", "Mark all as read", "Undo");
  await app.set("privacy", "count");
  await mailLines("Work: watching, 1 unread", "Mark all as read", "Undo");
});

scenario("the menu says what holds mail back, and offers no move in a mailbox that is never changed", async (world) => {
  const { app, tray } = world;
  const mbox = Mbox.create(world.scope, world.desktop.scratch("mbox"));
  await app.run(...addMbox(mbox.path));
  await world.watch("hidden");
  await app.set("quiet-hours", "00:00-00:00");
  for (const subject of numbered("Held", 3)) await mbox.deliver(subject);
  await tray.line(/^Quiet hours: 3 messages held back$/);
  await tray.lacks(/Held 1/);
  await app.set("quiet-hours", "off");
  await tray.lacks(/^Quiet hours/);
  assert.deepEqual(labels((await tray.line(/Held 1/)).items), ["Open", "Mark as read"]);
  await app.set("vip-only", "on");
  await tray.line(/^VIPs only: other mail is not announced$/);
  assert.deepEqual((await app.status()).holding, { quiet_hours: false, quiet_accounts: [], vip_only: true, held: 0 });
});

scenario("Snooze has four lengths and can be ended, and Quit ends the owner", async ({ app, tray }) => {
  // A zone in which it is now between noon and 13:00, so that tomorrow is 18 to 19 hours away.
  const ahead = 12 - new Date().getUTCHours();
  app.env.TZ = `ZONE${-ahead}`;
  const morning = new Date().setUTCHours(24 + 7 - ahead, 0, 0, 0);
  const owner = await app.hidden();
  const lengths = { "For 30 minutes": 30, "For an hour": 60, "For 4 hours": 240, "Until tomorrow": undefined };
  for (const [label, minutes] of Object.entries(lengths)) {
    await tray.click(/^Snooze$/, label);
    const end = await until("a snooze", async () => (await app.status()).snoozed_until);
    assert(Math.abs(Date.parse(end) - (minutes ? Date.now() + minutes * 60_000 : morning)) < 120_000, end);
    await tray.click(minutes ? /^End the snooze \(until \d\d:\d\d\)$/ : /^End the snooze \(until 07:00\)$/);
    await tray.line(/^Snooze$/);
    assert.equal((await app.status()).snoozed_until, null);
  }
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

scenario("many accounts leave the menu short enough for a small screen", async (world) => {
  await addCrowd(world, 8);
  await world.watch("hidden");
  await world.tray.line(/^and 3 more$/);
  assert.equal(labels(await world.tray.menu()).filter((label) => label.startsWith("User")).length, 5);
});
