// One message that lies in two watched folders, and presses that overlap.

import assert from "node:assert/strict";
import { catchUp, pending, waitingActions } from "../../rig/app/pending.ts";
import { assertRefused } from "../../rig/app/postbell.ts";
import { contents, listed } from "../../rig/app/unread.ts";
import { scenario } from "../../rig/scenario.ts";
import { imap, maildir, watchWith } from "./stores.ts";

scenario("each of two copies is binned by a press of its own, and each undo brings one back", async (world) => {
  const { app, work } = world;
  const store = await imap(world, "UIDPLUS MOVE");
  await work.phone.createFolder("Lists");
  await store.deliver("Twice");
  await work.phone.copy("Twice", "Lists");
  await store.add("--folder", "INBOX", "--folder", "Lists");
  await world.watch();
  const [id] = await listed(app, "Twice");
  store.goAway();
  for (let press = 0; press < 2; press++) await app.run("mail", "trash", id, "--no-wait");
  await store.comeBack();
  await catchUp(app);
  assert.deepEqual(await contents(store.client, "Trash"), ["Twice", "Twice"]);
  for (let press = 0; press < 2; press++) await app.run("mail", "undo");
  assert.deepEqual([await contents(store.client), await contents(store.client, "Lists")], [["Twice"], ["Twice"]]);
});

scenario("a command is not done while an earlier press on one of its messages waits", async (world) => {
  const { app } = world;
  const [server, local] = [await imap(world, "UIDPLUS MOVE"), maildir(world)];
  await local.deliver("Near");
  await local.add();
  const owner = await watchWith(world, server, "Far");
  const [far, near] = await listed(app, "Far", "Near");
  server.goAway();
  await app.run("mail", "archive", far, "--no-wait");
  assertRefused(await app.attempt(["mail", "trash", far]), /earlier action is waiting/);
  const both = app.start(["mail", "archive", far, near]);
  await listed(app);
  await waitingActions(app, 1);
  await owner.stop();
  assert.equal((await both.finish()).status, 3, both.report());
});

scenario("an action that is cancelled in the middle stays cancelled, however often that is pressed", async (world) => {
  const { app } = world;
  const store = await imap(world, "UIDPLUS MOVE");
  await watchWith(world, store, "Kept");
  const [id] = await listed(app, "Kept");
  await Promise.all([store.cut("before", "move"), app.run("mail", "trash", id, "--no-wait")]);
  for (let press = 0; press < 3; press++) {
    const [only, ...others] = await pending(app);
    assert.deepEqual(others, []);
    await app.run("mail", "cancel", String(only?.id));
  }
  await store.comeBack();
  await catchUp(app);
  assert.deepEqual([await contents(store.client), await contents(store.client, "Trash")], [["Kept"], []]);
});

scenario("an undo on a paused account is refused at once, and can be tried again", async (world) => {
  const { app } = world;
  const store = maildir(world);
  await watchWith(world, store, "Filed");
  await app.run("mail", "archive", ...(await listed(app, "Filed")));
  await app.run("account", "pause", store.name);
  assertRefused(await app.attempt(["mail", "undo"]), /paused/);
  await app.run("account", "resume", store.name);
  await app.run("mail", "undo");
  assert.deepEqual(await contents(store.client), ["Filed"]);
});
