// An upgrade from format 1, on a database that the released programs wrote: see fixtures/format-1.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ARRIVALS, createMailboxes } from "../../fixtures/format-1/mailboxes.ts";
import { assertKeeps, BOSS, letter, type Row } from "../../fixtures/formats.ts";
import type { Child } from "../../rig/system/child.ts";
import { mailEvent, subjects } from "../../rig/app/postbell.ts";
import { scenario } from "../../rig/scenario.ts";
import { unread } from "../../rig/app/unread.ts";
import { until } from "../../rig/system/wait.ts";
import type { World } from "../../rig/world.ts";

const fixture = (name: string) => new URL(`../../fixtures/format-1/${name}`, import.meta.url);
const PRINTED = JSON.parse(readFileSync(fixture("printed.json"), "utf8")) as {
  accounts: Row[];
  rules: Row[];
  settings: Row;
  recent: Row[];
};

function installDatabase({ app }: World): void {
  mkdirSync(app.home, { mode: 0o700 });
  copyFileSync(fixture("postbell.db"), join(app.home, "postbell.db"));
}

/** The database and the server as the old owner left them. */
async function afterOldOwner(world: World) {
  const mailboxes = await createMailboxes(world);
  for (const arrival of Object.values(ARRIVALS)) await mailboxes.work.deliver(arrival);
  installDatabase(world);
  // The port differs from run to run, and no position depends on it.
  await world.app.sql(`UPDATE accounts SET account = json_set(account, '$.port', ${mailboxes.work.server.ports.tls})`);
  return mailboxes;
}

async function watch({ app }: World): Promise<Child> {
  const owner = await app.watch();
  for (const name of ["Work", "Home"]) await app.account(name, "watching");
  return owner;
}

scenario("accounts, rules, settings and mail are as the released version printed them", async (world) => {
  const { app } = world;
  installDatabase(world);
  assert.equal(await app.sql("PRAGMA user_version"), "1");
  // Several programs may be the first to open it, as a status bar and the tray are at login.
  const [accounts, rules, settings, recent] = await Promise.all([
    app.json<Row[]>("account", "list"),
    app.json<Row[]>("rule", "list"),
    app.json<Row>("settings", "list"),
    app.json<Row[]>("recent"),
  ]);
  assertKeeps(
    accounts,
    PRINTED.accounts.map((account) => ({ ...account, protocol: "imap" })),
  );
  assertKeeps(rules, PRINTED.rules);
  assertKeeps([settings], [PRINTED.settings]);
  assertKeeps(recent, PRINTED.recent);
  assert.equal(await app.sql("PRAGMA integrity_check; PRAGMA foreign_key_check"), "ok");
});

scenario("pending and held mail is shown, and its buttons work", async (world) => {
  const { app, notifications } = world;
  const { work } = await afterOldOwner(world);
  const owner = await watch(world);
  const pending = await notifications.shown(ARRIVALS.pending.subject);
  assert.equal(pending.summary, "The Boss · Work");
  await notifications.press(pending, "Mark as read");
  await app.account("Work", ({ unread }) => unread === 5);
  const read = (await work.phone.messages()).filter(({ flags }) => flags.includes("\\Seen"));
  assert.deepEqual(
    read.map(({ subject }) => subject),
    [ARRIVALS.pending.subject],
  );
  assert.equal(notifications.all.length, 1);

  await app.set("quiet-hours", "off");
  const digest = await notifications.shown(ARRIVALS.held.subject);
  assert.equal(digest.summary, "1 new message while it was quiet");
  await notifications.press(digest, "Archive");
  await app.account("Work", ({ unread }) => unread === 4);
  assert.deepEqual(
    (await work.phone.messages("Attic")).map(({ subject }) => subject),
    [ARRIVALS.held.subject],
  );
  // The list holds the old version's rows and the mail that it never stored, each once.
  await app.run("mail", "undo");
  const onServer = [...(await work.phone.messages()), ...(await work.phone.messages("Lists"))];
  const expected = onServer.filter(({ flags }) => !flags.includes("\\Seen")).map(({ subject }) => subject);
  assert.equal(expected.length, 5);
  await until("the list", async () => {
    const rows = (await unread(app)).filter(({ account }) => account === "Work");
    return String(rows.map(({ subject }) => subject).sort()) === String(expected.sort());
  });
  assert.deepEqual([subjects(owner), notifications.all.length], [[], 2]);
});

scenario("mail from between the two versions is announced once, and older mail is not", async (world) => {
  const { app, notifications } = world;
  const { work } = await afterOldOwner(world);
  await work.deliver(letter("Between, in the inbox", BOSS));
  await work.deliver(letter("Between, in a list", BOSS), "Lists");
  // Only what the old version has stored of it tells this from new mail.
  await work.phone.move("Old in the inbox", "Lists");
  const between = ["Between, in a list", "Between, in the inbox"];

  const first = await watch(world);
  for (const subject of [...between, ARRIVALS.pending.subject]) await notifications.shown(subject);
  await app.set("quiet-hours", "off");
  await notifications.shown(ARRIVALS.held.subject);
  assert.deepEqual(subjects(await first.stop()).sort(), between);

  const second = await watch(world);
  await world.popUp("Marker", work);
  await mailEvent(second, "Marker");
  assert.deepEqual(subjects(second), ["Marker"]);
  assert.deepEqual([...between, ARRIVALS.held.subject].map(world.timesShown), [1, 1, 1]);
  assert.deepEqual(["Old ", ARRIVALS.shown.subject, ARRIVALS.muted.subject].map(world.timesShown), [0, 0, 0]);
});

scenario("held mail that was read between the two versions is not shown", async (world) => {
  const { work } = await afterOldOwner(world);
  await work.phone.read(ARRIVALS.held.subject);
  await watch(world);
  await world.notifications.shown(ARRIVALS.pending.subject);
  await world.app.set("quiet-hours", "off");
  assert.match((await world.popUp("Marker", work)).body, /^Marker/);
  assert.equal(world.timesShown(ARRIVALS.held.subject), 0);
});

scenario("a migrated rule follows its account's new name, and goes with the account", async (world) => {
  const { app, notifications } = world;
  const { work, home } = await afterOldOwner(world);
  await app.set("quiet-hours", "off");
  await app.run("account", "edit", "Home", "--name", "Family");
  const values = async () => (await app.json<Row[]>("rule", "list")).map(({ value }) => value);
  assert.deepEqual(await values(), ["boss@example.test", "Family", "shop.test"]);

  const owner = await app.watch();
  await home.deliver("Muted by account");
  assert.equal((await mailEvent(owner, "Muted by account")).account, "Family");
  await work.deliver("Marker");
  await notifications.shown("Marker");
  assert.equal(world.timesShown("Muted by account"), 0);
  assert.equal((await app.recent()).find(({ subject }) => subject === "Muted by account")?.muted, true);

  await app.run("account", "remove", "Family");
  assert.deepEqual(await values(), ["boss@example.test", "shop.test"]);
});
