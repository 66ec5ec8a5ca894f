// Files of Postbell's own that are deleted, replaced or locked away, mostly while it runs.

import assert from "node:assert/strict";
import { appendFileSync, chmodSync, existsSync, mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { kill, locate } from "../../rig/system/child.ts";
import type { Status } from "../../rig/app/contract.ts";
import { assertRefused, program } from "../../rig/app/postbell.ts";
import { scenario } from "../../rig/scenario.ts";
import { sleep, until } from "../../rig/system/wait.ts";
import { endOfWarning } from "../../rig/app/warnings.ts";
import { Window } from "../../rig/window/webdriver.ts";
import type { World } from "../../rig/world.ts";

const MIB = 1 << 20;
/** Root would write whatever the permissions say. */
const UNPRIVILEGED = userInfo().uid === 0 ? ["setpriv", "--bounding-set=-all", "--inh-caps=-all"] : ["env"];

/** Runs a shell command, in which $D is the data directory. */
async function shell({ app }: World, command: string): Promise<void> {
  (await app.spawn(["sh", "-ec", command], { D: app.home }).finish()).output();
}

/** A reconnect is logged. */
async function reconnect({ app, server }: World): Promise<void> {
  await server.stop();
  await app.account("Work", "waiting");
  await server.resume();
  await app.run("retry");
  await app.account("Work", "watching");
}

scenario(
  "the log rotates though its older file was deleted, and watching goes on with no log at all",
  async (world) => {
    const log = join(world.app.home, "postbell.log");
    await world.add(world.work);
    for (const file of [log, `${log}.1`]) appendFileSync(file, "x".repeat(MIB - 1));
    await world.watch();
    assert(statSync(log).size < MIB / 2, "the log has not rotated");
    await (await world.app.attempt(["quit"])).ended();

    // So nearly full that the next reconnects fill it.
    appendFileSync(log, "x".repeat(MIB - statSync(log).size - 2000));
    await world.watch();
    rmSync(`${log}.1`);
    const rotates = async () => (await reconnect(world), existsSync(`${log}.1`));
    await until("a rotation", rotates, 60);
    assert.match((await world.popUp("Rotated")).body, /Rotated/);

    rmSync(log);
    mkdirSync(log);
    await reconnect(world);
    assert.match((await world.popUp("No log")).body, /No log/);
    rmSync(log, { recursive: true });
    await reconnect(world);
    assert(statSync(log).size > 0);
  },
);

const MISHAPS = {
  "the socket is deleted": 'rm "$D/owner.sock"',
  "the lock is deleted": 'rm "$D/owner.lock"',
  "the directory is replaced by a copy": 'cp -a "$D" "$D.copy"; mv "$D" "$D.old"; mv "$D.copy" "$D"',
  "the directory is moved, and copied back later": 'mv "$D" "$D.old"; sleep 3; cp -a "$D.old" "$D"; rm -r "$D.old"',
};

for (const [mishap, command] of Object.entries(MISHAPS)) {
  scenario(`when ${mishap}, the owner is found again, takes changes and stays the only one`, async (world) => {
    const { app, notifications, work } = world;
    const owner = await world.watchWork();
    await Promise.all([shell(world, command), work.deliver("Meanwhile")]);
    await notifications.shown("Meanwhile");
    await until("the lock", () => existsSync(join(app.home, "owner.lock")));
    await app.account("Work", "watching");

    const second = app.start(["watch"]);
    await app.run("account", "edit", "Work", "--name", "Office");
    await app.account("Office", "watching");
    assertRefused(await second.ended(), /already/);
    await world.popUp("Afterwards");
    assert.deepEqual([world.timesShown("Meanwhile"), world.timesShown("Afterwards")], [1, 1]);
    assert.deepEqual((await app.recent()).map(({ subject }) => subject).sort(), ["Afterwards", "Meanwhile"]);
    assert.equal(owner.status, undefined, owner.report());
  });
}

scenario("an owner whose directory gives way to an empty one says so, until the old one is back", async (world) => {
  const { app, notifications } = world;
  await world.watchWork();
  await shell(world, 'mv "$D" "$D.old"');
  await app.attempt(["check"]);
  const alert = await notifications.shown("a new one has no accounts");
  await world.work.deliver("Meanwhile");

  await shell(world, 'mv "$D" "$D.empty"; mv "$D.old" "$D"');
  await notifications.shown("Meanwhile");
  await notifications.gone(alert);
});

scenario("an owner whose seat was taken while it could not act leaves, so no pop-up is doubled", async (world) => {
  const first = await world.watchWork();
  kill(first.pid, "SIGSTOP");
  await shell(world, 'rm "$D/owner.sock" "$D/owner.lock"');
  await world.watch();
  kill(first.pid, "SIGCONT");
  assertRefused(await first.ended(), /taken over/);
  await world.app.account("Work", "watching");
  await world.popUp("Once");
  assert.equal(world.timesShown("Once"), 1);
});

async function addWorkAndForbidWriting(world: World): Promise<void> {
  await world.add(world.work);
  await (await world.watch()).stop();
  await shell(world, 'chmod -R a-w "$D"');
  // Or it could not be removed.
  world.scope.defer(() => chmodSync(world.app.home, 0o700));
}

scenario(
  "a directory that is read-only at log-in opens a window, and watching starts once it is writable",
  async (world) => {
    const { app, desktop, notifications } = world;
    await addWorkAndForbidWriting(world);
    const guard = app.spawn([...UNPRIVILEGED, program("postbell"), "--hidden"]);
    await until("a window", () => desktop.hasWindow("Postbell"));
    app.windows().forEach((pid) => kill(pid, "SIGTERM"));
    await world.work.deliver("Meanwhile");
    // Long enough for further starts to fail.
    await sleep(4);
    assert.deepEqual(app.windows(), []);

    await shell(world, 'chmod -R u+w "$D"');
    await notifications.shown("Meanwhile");
    await app.account("Work", "watching");
    assert.equal(guard.process.exitCode, null, guard.report());
    assert.deepEqual((await app.status()).warnings, []);
  },
);

scenario("the window names a read-only directory, and starts watching once it is writable", async (world) => {
  const { app, desktop } = world;
  await addWorkAndForbidWriting(world);
  const [launcher = "", ...options] = UNPRIVILEGED;
  const window = await Window.open(desktop, locate(launcher), app.env, [...options, program("postbell")]);
  const { input } = await window.shows(/permission denied|read-?only/i);
  assert(input.includes(app.home), input);
  await shell(world, 'chmod -R u+w "$D"');
  await app.account("Work", "watching");
  await window.shows(/Watching/);
});

const RESTORES = {
  "copied over it": 'cp "$D.backup" "$D/postbell.db"',
  "moved over it": 'mv "$D.backup" "$D/postbell.db"',
  "copied over it, and its log deleted": 'cp "$D.backup" "$D/postbell.db"; rm -f "$D"/postbell.db-*',
  "moved into its place, with its log deleted": 'rm "$D"/postbell.db*; mv "$D.backup" "$D/postbell.db"',
};

for (const [how, restore] of Object.entries(RESTORES)) {
  scenario(`an owner says that its database is damaged, and goes on when a backup is ${how}`, async (world) => {
    const { app, notifications, work } = world;
    const owner = await world.watchWork();
    const feed = app.start(["status", "--follow", "--json"]);
    const latest = () => feed.jsonLines<Status>().at(-1);
    await feed.reaches("a status", latest);
    await app.sql(`.backup '${app.home}.backup'`);
    await world.popUp("Since the backup");
    // Pages that are in the log or the owner's cache would hide the damage.
    await app.sql("PRAGMA wal_checkpoint(TRUNCATE)");
    const database = join(app.home, "postbell.db");
    writeFileSync(database, Buffer.alloc(statSync(database).size, "damage"), { flag: "r+" });
    await work.deliver("While damaged");
    await feed.reaches("the cause", () => /damaged/.test(latest()?.accounts[0]?.problem?.message ?? ""));
    assert.notEqual(latest()?.accounts[0]?.state, "watching");

    await shell(world, restore);
    await notifications.shown(/While damaged|2 new messages/);
    await app.account("Work", ({ state, unread }) => state === "watching" && unread === 2);
    await endOfWarning(app, "storage");
    assert.equal(await app.sql("PRAGMA integrity_check"), "ok");
    assert.equal(owner.status, undefined, owner.report());
  });
}
