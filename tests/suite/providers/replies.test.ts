// Replies that some servers give and Dovecot does not. Each test has a server with that one quirk.

import assert from "node:assert/strict";
import { neverSendsPhantoms, PHANTOM } from "../../rig/personas/icloud.ts";
import { type Quirk, serverWith } from "../../rig/personas/persona.ts";
import { answersOnlyEsearch, echoesRanges, rewrites, splitsFetches } from "../../rig/personas/quirks.ts";
import { Relay } from "../../rig/personas/relay.ts";
import { mailEvent, setbacks, subjects } from "../../rig/app/postbell.ts";
import { scenario } from "../../rig/scenario.ts";
import { sleep } from "../../rig/system/wait.ts";
import type { World } from "../../rig/world.ts";

async function addServerWith(world: World, quirk: Quirk): Promise<Relay> {
  const relay = await Relay.start(world, serverWith(quirk));
  await world.add(world.work, [], relay.port);
  return relay;
}

scenario("a UID that is listed and never sent raises no pop-up, and the account stays online", async (world) => {
  const { work, notifications } = world;
  await addServerWith(world, neverSendsPhantoms);
  const first = await world.watch();
  await work.deliver(PHANTOM);
  // It is the last message for long enough to be asked for several times.
  await sleep(5);
  assert.deepEqual(setbacks(first), []);
  await work.deliver("After one");
  await mailEvent(first, "After one");
  await notifications.shown("After one");
  assert.deepEqual([subjects(first), setbacks(first)], [["After one"], []]);

  await first.stop();
  for (const subject of ["Before another", PHANTOM, "After another"]) await work.deliver(subject);
  const second = await world.watch();
  await mailEvent(second, "After another");
  await notifications.shown("After another");
  assert.deepEqual([subjects(second), setbacks(second)], [["Before another", "After another"], []]);
  assert.equal((await world.app.recent()).length, 3);
});

scenario("searches that are answered only with ESEARCH find the mail from an outage, and count", async (world) => {
  const { app, work, notifications } = world;
  await work.deliver("Old");
  await addServerWith(world, answersOnlyEsearch);
  await (await world.watch()).stop();
  // The unread UIDs are then 1:3,5, which has both a range and a single one.
  for (const subject of ["One", "Two", "Read", "Three"]) await work.deliver(subject);
  await work.phone.read("Read");

  const owner = await world.watch();
  await mailEvent(owner, "Three");
  await notifications.shown("Three");
  assert.deepEqual(subjects(owner), ["One", "Two", "Three"]);
  await app.account("Work", ({ unread }) => unread === 4);

  // With nothing unread, the reply has no ALL.
  for (const subject of ["Old", "One", "Two", "Three"]) await work.phone.read(subject);
  await app.account("Work", ({ unread }) => unread === 0);
  assert.deepEqual(setbacks(owner), []);
});

for (const [shape, garble] of [
  ["has no numbers", (line: string) => line.replace(/\d+/g, "many")],
  ["has an unknown name", (line: string) => line.replace("* SEARCH", "* XFOUND")],
] as const) {
  scenario(`a search reply that ${shape} is a fault, and not an empty result`, async (world) => {
    const { app, work } = world;
    let isGarbled = false;
    await addServerWith(
      world,
      rewrites(["SEARCH"], (line) => (isGarbled ? garble(line) : line)),
    );
    await app.set("backoff-ceiling", "2s");
    await (await world.watch()).stop();
    await work.deliver("While off");

    isGarbled = true;
    const owner = await app.watch();
    const { problem } = await app.account("Work", (account) => account.problem ?? account.state === "watching");
    assert.equal(problem?.kind, "protocol");
    isGarbled = false;
    await mailEvent(owner, "While off");
    await app.account("Work", ({ unread }) => unread === 1);
  });
}

for (const [shape, quirk] of [
  ["comes over several lines, each with the UID", splitsFetches("on every line")],
  ["comes over several lines, the last with the UID", splitsFetches("on one line")],
  ["echoes the range that was asked for", echoesRanges],
] as const) {
  scenario(`a FETCH reply that ${shape} keeps its preview, its flags and the connection`, async (world) => {
    const { work, notifications } = world;
    const relay = await addServerWith(world, quirk);
    const first = await world.watch();
    const pushed = await world.popUp({ subject: "Lunch?", body: "Marmalade at noon." });
    assert.deepEqual([pushed.summary, pushed.body], ["Ada Lovelace", "Lunch?\nMarmalade at noon."]);

    await first.stop();
    await work.deliver({ subject: "Read", body: "Not this one." });
    await work.deliver({ subject: "Tea?", body: "Scones at five." });
    await work.phone.read("Read");
    const second = await world.watch();
    assert.equal((await notifications.shown("Tea?")).body, "Tea?\nScones at five.");
    await mailEvent(second, "Tea?");
    assert.deepEqual(subjects(second), ["Tea?"]);
    assert.equal(relay.signIns.length, 3, "one sign-in to add it, and one for each owner");
  });
}
