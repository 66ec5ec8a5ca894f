// What makes mail old, and what makes it news again. In doubt it is announced.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { mailEvent, subjects } from "../../rig/app/postbell.ts";
import { listed, unread } from "../../rig/app/unread.ts";
import { entry } from "../../rig/mail/mbox.ts";
import { numbered } from "../../rig/mail/message.ts";
import { scenario } from "../../rig/scenario.ts";
import { until } from "../../rig/system/wait.ts";
import { ALL, CHANGEABLE, onEach, READ_ONLY, watchWith } from "../actions/stores.ts";

const DAY = 86_400;

const stamped = (subject: string, daysAgo = 0) => {
  const time = new Date(Date.now() - daysAgo * DAY * 1000).toUTCString();
  return { subject, headers: { Received: `from a.example.test by b.example.test; ${time}` } };
};

onEach(ALL, "mail is announced on a machine whose clock is eight days fast", async (world, store) => {
  world.app.setClockAhead(8 * DAY);
  const owner = await watchWith(world, store, stamped("Before"));
  await store.deliver(stamped("Today"));
  await mailEvent(owner, "Today");
  await world.notifications.shown("Today");
  assert.deepEqual(subjects(owner), ["Today"]);
});

scenario("with a fast clock, the first mail of a folder that was missing is announced", async (world) => {
  const { app, work } = world;
  world.app.setClockAhead(8 * DAY);
  await (await world.watchWork("--folder", "INBOX", "--folder", "Later", "--no-check")).stop();
  await work.phone.createFolder("Later");
  await work.deliver("First", "Later");
  await mailEvent(await app.watch(), "First");
});

scenario("mail that the server dates to 1970 is announced, and listed as new", async (world) => {
  const { app, work } = world;
  await work.deliver("Before");
  const owner = await world.watchWork();
  await work.phone.save("Undated", "INBOX", new Date(86_400_000));
  await mailEvent(owner, "Undated");
  await listed(app, "Undated", "Before");
  assert.equal((await unread(app))[0]?.subject, "Undated");
});

onEach(READ_ONLY, "mail that is delivered today under an old Received header is announced", async (world, store) => {
  const owner = await watchWith(world, store, stamped("Before"));
  await store.deliver(stamped("Fetched", 30));
  await mailEvent(owner, "Fetched");
});

onEach(ALL, "a header of 9 MiB keeps the account from none of its other mail", async (world, store) => {
  const References = `<${"x".repeat(900)}@x>\n `.repeat(10_500) + "<x@x>";
  const huge = (subject: string) => ({ subject, headers: { References } });
  const owner = await watchWith(world, store, huge("Huge before"), "Before");
  await store.deliver(huge("Huge"));
  await store.deliver("After");
  await mailEvent(owner, "After", 60);
  await listed(world.app, "Huge before", "Before", "Huge", "After");
  assert.deepEqual(subjects(owner).sort(), ["After", "Huge"]);
  assert.equal((await world.app.account(store.name, "watching")).attempts, 0);
});

onEach(CHANGEABLE, "read mail that comes back unread, as from a snooze, is news again", async (world, store) => {
  const { app } = world;
  await store.client.createFolder("Snoozed");
  const owner = await watchWith(world, store, "Snoozed");
  await listed(app, "Snoozed");
  await store.client.read("Snoozed");
  await listed(app);
  await store.client.move("Snoozed", "Snoozed");
  await world.popUp("Later mail", store);
  await store.client.markUnread("Snoozed", "Snoozed");
  await store.client.move("Snoozed", "INBOX", "Snoozed");
  await world.notifications.shown("Snoozed");
  await until("the top of the list", async () => (await unread(app))[0]?.subject === "Snoozed");
  await mailEvent(owner, "Snoozed");
  assert.equal((await unread(app)).length, 2);
});

for (const minutes of [20, 40]) {
  const outcome = minutes > 30 ? "is news again" : "is silent";
  onEach(CHANGEABLE, `unread mail that comes back after ${minutes} minutes ${outcome}`, async (world, store) => {
    const { app } = world;
    await store.client.createFolder("Snoozed");
    const first = await watchWith(world, store);
    await world.popUp("Put off", store);
    await store.client.move("Put off", "Snoozed");
    await listed(app);
    await first.stop();
    world.app.setClockAhead(minutes * 60);
    const owner = await world.watch();
    await store.client.move("Put off", "INBOX", "Snoozed");
    await listed(app, "Put off");
    await store.deliver("Marker");
    await mailEvent(owner, "Marker");
    assert.deepEqual(subjects(owner), minutes > 30 ? ["Put off", "Marker"] : ["Marker"]);
  });
}

scenario("mail that is snoozed and comes back while the machine is off is news again", async (world) => {
  const store = await CHANGEABLE.IMAP(world);
  await store.client.createFolder("Snoozed");
  const first = await watchWith(world, store);
  await world.popUp("Put off", store);
  await first.stop();
  await store.client.move("Put off", "Snoozed");
  await store.client.move("Put off", "INBOX", "Snoozed");
  world.app.setClockAhead(DAY / 2);
  await mailEvent(await world.watch(), "Put off");
});

scenario("an mbox that is emptied and then gets a backlog under old Received headers announces it", async (world) => {
  const store = READ_ONLY.mbox(world);
  const owner = await watchWith(world, store, ...numbered("Before", 25).map((subject) => stamped(subject)));
  const backlog = numbered("Fetched", 25);
  writeFileSync(store.path, backlog.map((subject) => entry(stamped(subject, 3))).join(""));
  await mailEvent(owner, "Fetched 25");
  assert.deepEqual(subjects(owner), backlog);
});
