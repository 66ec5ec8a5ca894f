// The one history of actions: what an undo restores, what a refusal does to it, and how far back it goes.

import assert from "node:assert/strict";
import { catchUp, pending } from "../../rig/app/pending.ts";
import { assertRefused } from "../../rig/app/postbell.ts";
import { contents, listed } from "../../rig/app/unread.ts";
import { numbered } from "../../rig/mail/message.ts";
import { scenario } from "../../rig/scenario.ts";
import { CHANGEABLE, maildir, onEach, READ_ONLY, watchWith, WITH_FOLDERS } from "./stores.ts";

onEach(WITH_FOLDERS, "an undo that is refused stays the next to undo", async (world, store) => {
  const { app } = world;
  await watchWith(world, store, "Starred", "Filed");
  const [starred, filed] = await listed(app, "Starred", "Filed");
  await app.run("mail", "star", starred);
  await app.run("mail", "archive", filed);
  const unblock = store.blockArchive();
  const refused = await app.attempt(["mail", "undo"]);
  unblock();
  await app.run("mail", "undo");
  assert.deepEqual(await contents(store.client), ["Filed", "Starred (starred)"]);
  assertRefused(refused, /Filed/);
});

scenario("undo --skip drops an undo that cannot be done, and changes no mail", async (world) => {
  const { app } = world;
  const store = maildir(world);
  await watchWith(world, store, "Starred", "Binned");
  const [starred, binned] = await listed(app, "Starred", "Binned");
  await app.run("mail", "star", starred);
  await app.run("mail", "trash", binned);
  store.files.delete("Binned", "Trash");
  for (let tries = 0; tries < 2; tries++) assertRefused(await app.attempt(["mail", "undo"]), /Binned/);

  await app.run("mail", "undo", "--skip");
  assert.deepEqual(await contents(store.client), ["Starred (starred)"]);
  await app.run("mail", "undo");
  assert.deepEqual(await contents(store.client), ["Starred"]);
  assertRefused(await app.attempt(["mail", "undo", "--skip"]), /No refused undo/);
});

onEach(CHANGEABLE, "undo leaves a star or a read mark that a phone had set already", async (world, store) => {
  const { app } = world;
  await watchWith(world, store, "By phone", "By us");
  const ids = await listed(app, "By phone", "By us");
  await store.star("By phone");
  await app.run("mail", "star", ...ids);
  await app.run("mail", "undo");
  assert.deepEqual(await contents(store.client), ["By phone (starred)", "By us"]);

  await store.client.read("By phone");
  await app.run("mail", "archive", ...ids);
  await app.run("mail", "undo");
  assert.match((await contents(store.client)).join(), /^By phone \(read\).*,By us$/);
  await listed(app, "By us");
});

onEach(READ_ONLY, "undo leaves a read mark that was there already", async (world, store) => {
  const { app } = world;
  await watchWith(world, store, "Earlier", "Later");
  const [earlier, later] = await listed(app, "Earlier", "Later");
  await app.run("mail", "read", earlier);
  await app.run("mail", "read", earlier, later);
  await app.run("mail", "undo");
  await listed(app, "Later");
});

onEach(WITH_FOLDERS, "an action is undone after a restart, with no new pop-up", async (world, store) => {
  const { app } = world;
  const owner = await watchWith(world, store, "Filed");
  const [id] = await listed(app, "Filed");
  assert.equal((await app.status()).can_undo, false);
  await app.run("mail", "archive", id);
  await owner.stop("SIGKILL");
  await world.watch();
  assert.equal((await app.status()).can_undo, true);
  await app.run("mail", "undo");
  assert.deepEqual([await contents(store.client), await contents(store.client, store.archive)], [["Filed"], []]);
  assert.deepEqual(await listed(app, "Filed"), [id]);
  assert.deepEqual([(await app.status()).can_undo, world.notifications.all], [false, []]);
});

scenario("200 actions are undone one by one, after a restart", async (world) => {
  const { app } = world;
  const store = maildir(world);
  const subjects = numbered("Filed", 200);
  const owner = await watchWith(world, store, ...subjects);
  for (const id of await listed(app, ...subjects)) await app.run("mail", "archive", id);
  await owner.stop();
  await world.watch();
  for (let count = 1; count < 200; count++) await app.run("mail", "undo");
  assert.deepEqual(await contents(store.client, "Archive"), ["Filed 1 (read)"]);
  await app.run("mail", "undo");
  assert.deepEqual(await contents(store.client), [...subjects].sort());
});

scenario("an undo cancels a waiting action, and otherwise waits for the server itself", async (world) => {
  const { app } = world;
  const store = maildir(world);
  await watchWith(world, store, "Filed", "Slip");
  const [filed, slip] = await listed(app, "Filed", "Slip");
  await app.run("mail", "archive", filed);
  store.goAway();
  await app.run("mail", "trash", slip, "--no-wait");
  await app.run("mail", "undo");
  assert.deepEqual(await pending(app), []);
  await listed(app, "Slip");

  await app.run("mail", "undo", "--no-wait");
  assert.deepEqual(
    (await pending(app)).map(({ action, undo, count }) => ({ action, undo, count })),
    [{ action: "archive", undo: true, count: 1 }],
  );
  await listed(app, "Filed", "Slip");
  await store.comeBack();
  await catchUp(app);
  assert.deepEqual(await contents(store.client), ["Filed", "Slip"]);
});
