// A refusal is always told, names its messages, and puts them back in the list.

import assert from "node:assert/strict";
import { catchUp, pending, waitingActions } from "../../rig/app/pending.ts";
import { assertRefused } from "../../rig/app/postbell.ts";
import { contents, listed } from "../../rig/app/unread.ts";
import { warning } from "../../rig/app/warnings.ts";
import { scenario } from "../../rig/scenario.ts";
import { imap, maildir, onEach, watchWith, WITH_FOLDERS } from "./stores.ts";

const NOT_ARCHIVED = "Postbell could not archive the message";

onEach(
  WITH_FOLDERS,
  "a refused Archive leaves the message unread, and tells the command alone",
  async (world, store) => {
    const { app } = world;
    await watchWith(world, store, "Stuck");
    const [id] = await listed(app, "Stuck");
    store.blockArchive();
    const refused = await app.attempt(["mail", "archive", id]);
    assert.equal(refused.status, 1, refused.report());
    assert.match(refused.stderr, /Ada Lovelace: Stuck/);
    assert.deepEqual(await contents(store.client), ["Stuck"]);
    assert.deepEqual(await listed(app, "Stuck"), [id]);
    const { unread, can_undo } = await app.status();
    assert.deepEqual([unread, can_undo, await pending(app), world.notifications.all], [1, false, [], []]);
  },
);

onEach(WITH_FOLDERS, "a partial refusal says how many were done, and those can be undone", async (world, store) => {
  const { app } = world;
  await store.client.createFolder("Elsewhere");
  await watchWith(world, store, "One", "Moved", "Two");
  const ids = await listed(app, "One", "Moved", "Two");
  await store.client.move("Moved", "Elsewhere");
  const partly = await app.attempt(["mail", "archive", ...ids]);
  assert.deepEqual(await contents(store.client, "Elsewhere"), ["Moved"]);
  assert.deepEqual(await contents(store.client, store.archive), ["One (read)", "Two (read)"]);
  assertRefused(partly, /2 of 3 were done/);
  assert.deepEqual(partly.stderr.match(/Ada Lovelace: \w+/g), ["Ada Lovelace: Moved"]);

  await app.run("mail", "undo");
  assert.deepEqual(await contents(store.client), ["One", "Two"]);
  assert.deepEqual(await contents(store.client, "Elsewhere"), ["Moved"]);
});

for (const when of ["later", "after a restart"]) {
  scenario(`a refusal that comes ${when}, with nobody waiting, is a pop-up and a warning`, async (world) => {
    const { app } = world;
    const store = await imap(world, "UIDPLUS MOVE");
    const owner = await watchWith(world, store, "Stuck");
    const [id] = await listed(app, "Stuck");
    store.goAway();
    store.blockArchive();
    await app.run("mail", "archive", id, "--no-wait");
    await listed(app);
    if (when !== "later") await owner.stop();
    await store.comeBack();
    if (when !== "later") await world.watch();
    await catchUp(app);

    const { summary, body } = await world.notifications.shown("could not");
    assert.equal(summary, NOT_ARCHIVED);
    assert.match(body, /Permission denied/);
    assert.match(body, /Stuck/);
    assert.match(await warning(app, "action"), /could not archive/);
    assert.deepEqual(await listed(app, "Stuck"), [id]);
    assert.equal(world.notifications.all.length, 1);
  });
}

scenario("ending the command does not end the action, and a pop-up takes its place", async (world) => {
  const { app } = world;
  const store = await imap(world, "UIDPLUS MOVE");
  await watchWith(world, store, "Starred", "Stuck");
  const [starred, stuck] = await listed(app, "Starred", "Stuck");
  store.goAway();
  store.blockArchive();
  const commands = [app.start(["mail", "star", starred]), app.start(["mail", "archive", stuck])];
  await waitingActions(app, 2);
  for (const command of commands) await command.stop("SIGINT");
  await store.comeBack();
  await catchUp(app);
  assert.match((await world.notifications.shown(NOT_ARCHIVED)).body, /Stuck/);
  assert.deepEqual(await contents(store.client), ["Starred (starred)", "Stuck"]);
});

scenario("a refusal names no more than privacy allows", async (world) => {
  const { app } = world;
  const store = maildir(world);
  await watchWith(world, store, "Secret");
  const [id] = await listed(app, "Secret");
  store.blockArchive();
  for (const [level, hidden] of [["sender", /Secret/] as const, ["count", /Secret|Ada/] as const]) {
    await app.set("privacy", level);
    const refused = await app.attempt(["mail", "archive", id]);
    assertRefused(refused, level === "sender" ? /Ada Lovelace/ : /archive/);
    const before = world.notifications.all.length;
    await app.run("mail", "archive", id, "--no-wait");
    const { summary, body } = await world.notifications.after(before);
    assert.doesNotMatch([refused.stdout, refused.stderr, summary, body, await warning(app, "action")].join(), hidden);
  }
});

scenario("an action on a paused account's mail is refused at once", async (world) => {
  const { app } = world;
  const store = maildir(world);
  await watchWith(world, store, "Resting");
  const [id] = await listed(app, "Resting");
  await app.run("account", "pause", store.name);
  assertRefused(await app.attempt(["mail", "archive", id]), /paused/);
  assert.deepEqual([await pending(app), await contents(store.client)], [[], ["Resting"]]);
});
