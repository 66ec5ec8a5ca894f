// An action outlasts an outage, a lost answer, a Quit and a crash, and is carried out once.

import assert from "node:assert/strict";
import { catchUp, pending, waitingActions } from "../../rig/app/pending.ts";
import { assertRefused, type Postbell } from "../../rig/app/postbell.ts";
import { contents, listed, unread } from "../../rig/app/unread.ts";
import { holds } from "../../rig/mail/inbox.ts";
import { numbered } from "../../rig/mail/message.ts";
import { scenario } from "../../rig/scenario.ts";
import type { World } from "../../rig/world.ts";
import { CHANGEABLE, imap, maildir, onEach, READ_ONLY, SERVERS, type Step, watchWith } from "./stores.ts";

/** After a failure, the account does not try again by itself while a test lasts. */
async function backOffForADay(app: Postbell): Promise<void> {
  for (const key of ["backoff-ceiling", "backoff-first"]) await app.set(key, "86400");
}

onEach(CHANGEABLE, "five actions in an outage are no failed attempts, and all are done", async (world, store) => {
  const { app } = world;
  const subjects = numbered("Filed", 5);
  await backOffForADay(app);
  await watchWith(world, store, ...subjects);
  const ids = await listed(app, ...subjects);
  store.goAway();
  const before = await app.account(store.name, "waiting");
  for (const id of ids) await app.run("mail", "archive", id, "--no-wait");
  const after = await app.account(store.name, "waiting");
  assert.deepEqual([after.attempts, after.retry], [before.attempts, before.retry]);
  assert.deepEqual([after.pending, after.unread, await unread(app)], [5, 0, []]);

  await store.comeBack();
  await catchUp(app);
  assert.deepEqual(
    await contents(store.client, store.archive),
    subjects.map((subject) => `${subject} (read)`),
  );
});

scenario("actions in an outage try the connection at most every 10 s", async (world) => {
  const { app } = world;
  const store = await imap(world, "UIDPLUS MOVE");
  const subjects = numbered("Filed", 5);
  await backOffForADay(app);
  await watchWith(world, store, ...subjects);
  const ids = await listed(app, ...subjects);
  store.goAway();
  await app.account(store.name, "waiting");
  const [began, before] = [Date.now(), store.relay.turnedAway];
  for (const id of ids) await app.run("mail", "archive", id, "--no-wait");
  await app.account(store.name, "waiting");
  const tries = store.relay.turnedAway - before;
  assert(tries <= 1 + (Date.now() - began) / 10_000, `${tries} tries in ${Date.now() - began} ms`);
});

scenario("an action does not wait for the next attempt if the server is back", async (world) => {
  const { app } = world;
  const store = await imap(world, "UIDPLUS MOVE");
  await backOffForADay(app);
  await watchWith(world, store, "Filed");
  const [id] = await listed(app, "Filed");
  store.goAway();
  await app.account(store.name, "waiting");
  await store.comeBack();
  await app.run("mail", "archive", id);
  assert.deepEqual(await contents(store.client, store.archive), ["Filed (read)"]);
});

onEach(CHANGEABLE, "actions made offline are done at the next start, after a Quit or a crash", async (world, store) => {
  const { app } = world;
  const owner = await watchWith(world, store, "Quit", "Crash", "Kept");
  const [quit, crash] = await listed(app, "Quit", "Crash", "Kept");
  store.goAway();
  await app.run("mail", "archive", quit, "--no-wait");
  await app.run("quit");
  await owner.ended();

  const second = await app.watch();
  await app.run("mail", "archive", crash, "--no-wait");
  await second.stop("SIGKILL");
  await store.comeBack();
  await world.watch();
  await catchUp(app);
  assert.deepEqual(await contents(store.client, store.archive), ["Crash (read)", "Quit (read)"]);
  assert.deepEqual(await contents(store.client), ["Kept"]);
  await listed(app, "Kept");
});

scenario("a pop-up's Archive that is pressed offline outlasts a Quit", async (world) => {
  const { app, work, server, notifications } = world;
  const owner = await world.watchWork();
  const popup = await world.popUp("On the train");
  await server.stop();
  await notifications.press(popup, "Archive");
  await waitingActions(app, 1);
  await owner.stop();
  await server.resume();
  await world.watch();
  await catchUp(app);
  assert.deepEqual(await contents(work.phone, "Attic"), ["On the train (read)"]);
  assert.equal(notifications.all.length, 1);
});

const STEPS: Record<keyof typeof SERVERS, Step[]> = {
  IMAP: ["move", "flag"],
  "IMAP without MOVE": ["move", "flag", "delete", "expunge"],
  Graph: ["move", "flag"],
};

onEach(SERVERS, "an Archive that is cut at any step is finished after a Quit", async (world, store, kind) => {
  const { app } = world;
  const cuts = STEPS[kind].flatMap((step) => (["before", "after"] as const).map((when) => ({ when, step })));
  const subjects = cuts.map(({ when, step }) => `Cut ${when} ${step}`);
  await backOffForADay(app);
  let owner = await watchWith(world, store, ...subjects);
  const ids = await listed(app, ...subjects);
  for (const [index, { when, step }] of cuts.entries()) {
    app.start(["mail", "archive", ids[index] ?? ""]);
    await store.cut(when, step);
    await owner.stop();
    await store.comeBack();
    owner = await world.watch();
    await catchUp(app);
    const archived = subjects.slice(0, index + 1).map((subject) => `${subject} (read)`);
    assert.deepEqual(await contents(store.client, store.archive), archived.sort());
    assert.deepEqual(await contents(store.client), subjects.slice(index + 1).sort());
  }
  await listed(app);
  assert.deepEqual(world.notifications.all, []);
});

onEach(
  { ...SERVERS, "IMAP without MOVE or UIDPLUS": (world: World) => imap(world, "") },
  "when the move's answer is lost, a second Archive makes no second copy and no second undo",
  async (world, store) => {
    const { app } = world;
    // Without UIDPLUS a moved message stays behind, marked as deleted.
    const live = async (folder: string) => (await contents(store.client, folder)).filter((it) => !/deleted/.test(it));
    await watchWith(world, store, "Filed");
    const [id] = await listed(app, "Filed");
    const first = app.start(["mail", "archive", id]);
    await store.cut("after", "move");
    await app.run("mail", "archive", id, "--no-wait");
    await store.comeBack();
    await catchUp(app);
    assert.deepEqual([await live("INBOX"), await live(store.archive)], [[], ["Filed (read)"]]);
    (await first.ended()).output();

    await app.run("mail", "undo");
    assert.deepEqual([await live("INBOX"), await live(store.archive)], [["Filed"], []]);
    assertRefused(await app.attempt(["mail", "undo"]), /nothing to undo/);
  },
);

onEach(READ_ONLY, "a read mark and its undo need no server", async (world, store) => {
  const { app } = world;
  await watchWith(world, store, "Skimmed");
  const [id] = await listed(app, "Skimmed");
  store.goAway();
  await app.run("mail", "read", id);
  assert.deepEqual([await pending(app), (await app.status()).unread], [[], 0]);
  await app.run("mail", "undo");
  assert.equal((await app.status()).unread, 1);
});

scenario("an account that is down delays no other, not even within one command", async (world) => {
  const { app, work } = world;
  const down = maildir(world);
  for (const subject of ["Up 1", "Up 2"]) await work.deliver(subject);
  await world.add(work);
  await watchWith(world, down, "Down 1", "Down 2");
  const [down1, down2, up1, up2] = await listed(app, "Down 1", "Down 2", "Up 1", "Up 2");
  down.goAway();
  await app.run("mail", "archive", down1, "--no-wait");
  await app.run("mail", "archive", up1);

  const both = app.start(["mail", "archive", down2, up2]);
  await holds(work, "Attic", "Up 1 \\Seen", "Up 2 \\Seen");
  await app.account("Work", (account) => account.pending === 0);
  await app.account(down.name, (account) => account.pending === 2);
  assert.equal(both.status, undefined, both.report());

  await down.comeBack();
  await catchUp(app);
  (await both.ended()).output();
  assert.deepEqual(await contents(down.client, "Archive"), ["Down 1 (read)", "Down 2 (read)"]);
});
