// Actions that wait for their server, as the command line and the tray show and cancel them.

import assert from "node:assert/strict";
import { catchUp, pending, waitingActions } from "../../rig/app/pending.ts";
import { assertRefused } from "../../rig/app/postbell.ts";
import { contents, listed, unread } from "../../rig/app/unread.ts";
import { scenario } from "../../rig/scenario.ts";
import { until } from "../../rig/system/wait.ts";
import type { World } from "../../rig/world.ts";
import { imap } from "./stores.ts";

/** "One", "Two" and "Three" are listed, and their server is away. */
async function offline(world: World, kind?: "hidden") {
  const store = await imap(world, "UIDPLUS MOVE");
  for (const subject of ["One", "Two", "Three"]) await store.deliver(subject);
  await store.add();
  const owner = await world.watch(kind);
  const ids = await listed(world.app, "One", "Two", "Three");
  store.goAway();
  return { store, owner, ids };
}

scenario("waiting actions show at once, are listed oldest first, and are counted with no owner too", async (world) => {
  const { app } = world;
  const { store, owner, ids } = await offline(world);
  const [one, two, three] = ids;
  assert.deepEqual(await pending(app), []);
  const began = Date.now() - 1000;
  await app.run("mail", "star", three, "--no-wait");
  await app.run("mail", "archive", one, two, "--no-wait");

  for (const running of [true, false]) {
    if (!running) await owner.stop();
    const actions = await pending(app);
    assert.deepEqual(
      actions.map(({ action, undo, count, messages }) => [
        action,
        undo,
        count,
        messages.map((it) => it.subject).sort(),
      ]),
      [
        ["star", false, 1, ["Three"]],
        ["archive", false, 2, ["One", "Two"]],
      ],
    );
    for (const { at } of actions) assert(Date.parse(at) >= began && Date.parse(at) <= Date.now(), at);
    assert.match(await app.run("mail", "pending"), new RegExp(`^ *${actions[0]?.id} .*star.*Three`, "im"));
    const status = await app.status();
    assert.deepEqual([status.running, status.accounts[0]?.pending, status.unread], [running, 2, 1]);
    assert.match(await app.run("status"), /2 actions are waiting/);
    assert.deepEqual(
      (await unread(app)).map(({ subject, starred }) => [subject, starred]),
      [["Three", true]],
    );
  }
  assertRefused(await app.attempt(["mail", "cancel", "all"]), /running/i);
  assertRefused(await app.attempt(["mail", "read", three, "--no-wait"]), /running/i);

  await store.comeBack();
  await world.watch();
  await catchUp(app);
  assert.deepEqual(await pending(app), []);
  assert.doesNotMatch(await app.run("status"), /waiting/);
  assert.deepEqual(await contents(store.client), ["Three (starred)"]);
});

scenario("a cancelled action puts its mail back, ends its command, and is never done", async (world) => {
  const { app } = world;
  const { store, ids } = await offline(world);
  const [one, two, three] = ids;
  const command = app.start(["mail", "trash", one]);
  await waitingActions(app, 1);
  await app.run("mail", "read", two, "--no-wait");
  const first = String((await pending(app))[0]?.id);
  await app.run("mail", "cancel", first);
  assert.equal((await command.ended()).status, 1, command.report());
  assert.match(command.stderr, /cancel/i);
  await listed(app, "One", "Three");
  assertRefused(await app.attempt(["mail", "cancel", first]), /waiting/i);

  await app.run("mail", "archive", three, "--no-wait");
  await app.run("mail", "cancel", "all");
  assert.deepEqual(await listed(app, "One", "Two", "Three"), ids);
  await store.comeBack();
  await catchUp(app);
  assert.deepEqual(await contents(store.client), ["One", "Three", "Two"]);
  assertRefused(await app.attempt(["mail", "undo"]), /nothing to undo/);
  assert.deepEqual(world.notifications.all, []);
});

scenario("a command exits with 3 when the owner quits, and its action stays", async (world) => {
  const { app } = world;
  const { ids } = await offline(world);
  const command = app.start(["mail", "archive", ids[0]]);
  await waitingActions(app, 1);
  await app.run("quit");
  assert.equal((await command.ended()).status, 3, command.report());
  assert.match(command.stderr, /waiting|queued/i);
  assert.equal((await pending(app)).length, 1);
});

scenario("waiting actions are done in their order, and read-all spares later mail", async (world) => {
  const { app } = world;
  const { store, owner, ids } = await offline(world);
  const [one, two] = ids;
  for (const words of [["read-all"], ["unread", one], ["star", two], ["trash", two]]) {
    await app.run("mail", ...words, "--no-wait");
  }
  await listed(app, "One");
  await owner.stop();
  await store.deliver("Later");
  await store.comeBack();
  await world.watch();
  await catchUp(app);
  assert.deepEqual(await contents(store.client), ["Later", "One", "Three (read)"]);
  assert.deepEqual(await contents(store.client, "Trash"), ["Two (read) (starred)"]);
  await listed(app, "One", "Later");
});

scenario("a command prints what it acted on, as far as privacy allows", async (world) => {
  const { app, work } = world;
  await work.deliver("Lunch");
  await work.deliver({ subject: "Rent", from: "Bob Kahn <bob@example.test>" });
  await world.watchWork();
  const ids = await listed(app, "Lunch", "Rent");
  const expected = {
    everything: ["Ada Lovelace: Lunch", "Bob Kahn: Rent"],
    sender: ["Ada Lovelace", "Bob Kahn"],
    count: ["2 messages"],
  };
  for (const [level, lines] of Object.entries(expected)) {
    await app.set("privacy", level);
    for (const words of [["read", ...ids], ["undo"], ["read-all", "--no-wait"], ["undo"]]) {
      const printed = await app.run("mail", ...words);
      assert.deepEqual(printed.trimEnd().split("\n").sort(), lines, `${words[0]} under ${level}`);
    }
  }
});

scenario("the tray has a line of the waiting actions, in which a click cancels one", async (world) => {
  const { app, tray } = world;
  const { store, ids } = await offline(world, "hidden");
  await app.set("backoff-ceiling", "86400");
  await app.set("backoff-first", "86400");
  await app.run("mail", "archive", ids[0], "--no-wait");
  await app.run("mail", "trash", ids[1], "--no-wait");
  await until("both items", async () => (await tray.line(/^2 actions are waiting$/)).items.length === 2);
  const { items } = await tray.line(/^2 actions are waiting$/);
  assert.deepEqual(
    items.map(({ label }) => /One|Two/.exec(label)?.[0]),
    ["One", "Two"],
  );
  await tray.lacks(/^Ada Lovelace: (One|Two)$/);

  await app.set("privacy", "count");
  const tells = async () => /Ada|One|Two/.test(JSON.stringify((await tray.line(/^2 actions are waiting$/)).items));
  await until("items that name no mail", async () => !(await tells()));
  await app.set("privacy", "everything");
  await until("items that name their mail", tells);

  await tray.click(/^2 actions are waiting$/, items[0]?.label);
  await tray.line(/^1 action is waiting$/);
  await tray.line(/^Ada Lovelace: One$/);
  await store.comeBack();
  await catchUp(app);
  await tray.lacks(/actions? (is|are) waiting/);
  assert.deepEqual(await contents(store.client), ["One", "Three"]);
});

scenario("the pop-ups that a killed owner left are withdrawn by the next", async (world) => {
  const { notifications } = world;
  const owner = await world.watchWork();
  const popup = await world.popUp("Orphan");
  // The bus shows the call before Postbell has had its answer.
  await until("the mark", async () => (await world.app.sql("SELECT announcement FROM messages")) === "shown");
  await owner.stop("SIGKILL");
  assert.equal(await notifications.count(), 1);
  await world.watch();
  await notifications.gone(popup);
  await until("an empty screen", async () => (await notifications.count()) === 0);
  await listed(world.app, "Orphan");
  assert.equal(world.timesShown("Orphan"), 1);
});
