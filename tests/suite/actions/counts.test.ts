// Every front end shows one count, and muted mail is judged by the rules as they are now.

import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import type { Check, Status } from "../../rig/app/contract.ts";
import { catchUp } from "../../rig/app/pending.ts";
import { assertRefused, mailEvent, type Postbell } from "../../rig/app/postbell.ts";
import { listed, unread } from "../../rig/app/unread.ts";
import { numbered } from "../../rig/mail/message.ts";
import { scenario } from "../../rig/scenario.ts";
import { until } from "../../rig/system/wait.ts";
import { ALL, maildir, onEach, READ_ONLY, watchWith, WITH_FOLDERS } from "./stores.ts";

const ADVERT = { subject: "Buy now", from: "Shop <news@shop.test>" };
const MUTE_SHOP = ["mute", "domain", "shop.test"];

onEach(
  ALL,
  "latest is the message on the screen, and not muted mail that came after it",
  async (world, store, kind) => {
    const { app } = world;
    await app.run("rule", "add", ...MUTE_SHOP);
    const owner = await watchWith(world, store);
    await store.deliver("On screen");
    // Files that are found in one look have no order.
    if (kind === "Maildir") await mailEvent(owner, "On screen");
    await store.deliver(ADVERT);
    await mailEvent(owner, ADVERT.subject);
    await world.notifications.shown("On screen");
    const printed = await app.run("mail", kind in READ_ONLY ? "read" : "archive", "latest");
    assert.deepEqual(
      (await unread(app)).map(({ subject }) => subject),
      [ADVERT.subject],
    );
    assert.equal(printed, "Ada Lovelace: On screen\n");
    assertRefused(await app.attempt(["mail", "read", "latest"]), /unread/);
  },
);

onEach(ALL, "held mail is in the digest after a mute rule has come and gone", async (world, store) => {
  const { app } = world;
  const held = (count: number) => until(`${count} held`, async () => (await app.status()).holding.held === count);
  const muted = async () => (await unread(app)).filter((row) => row.muted).map(({ subject }) => subject);
  await app.set("quiet-hours", "00:00-00:00");
  await watchWith(world, store);
  for (const letter of ["Ordinary", ADVERT]) await store.deliver(letter);
  await held(2);
  await app.run("rule", "add", ...MUTE_SHOP);
  await held(1);
  assert.deepEqual(await muted(), [ADVERT.subject]);
  await app.run("rule", "remove", ...MUTE_SHOP);
  await app.set("quiet-hours", "off");
  assert.equal((await world.notifications.after(0)).summary, "2 new messages while it was quiet");
  assert.deepEqual(await muted(), []);
});

/** Waits until the list, `status`, `check` and Waybar all give these numbers. */
async function agreeOn(app: Postbell, all: number, badge: number): Promise<void> {
  const expected = { list: all, status: [all, badge], check: [all, badge], waybar: String(badge) };
  let found;
  const look = async () => {
    const [status, check] = [await app.status(), await app.json<Check>("check")];
    const { text } = JSON.parse(await app.run("check", "--format", "waybar")) as { text: string };
    const list = (await unread(app)).length;
    found = { list, status: [status.unread, status.badge], check: [check.unread, check.badge], waybar: text };
    return isDeepStrictEqual(found, expected);
  };
  // The comparison below says more than a deadline would.
  await until("one count", look, 15).catch(() => undefined);
  assert.deepEqual(found, expected);
}

scenario("the list, status, check and Waybar agree under count-muted and in-badge", async (world) => {
  const { app, work } = world;
  const local = maildir(world);
  work.flood(["One", "Two", ADVERT]);
  await world.add(work);
  await app.run("rule", "add", ...MUTE_SHOP);
  const owner = await watchWith(world, local, "Three", "Four");
  const [one, , advert] = await listed(app, "One", "Two", ADVERT.subject, "Three", "Four");
  await agreeOn(app, 5, 5);
  await app.set("count-muted", "off");
  await agreeOn(app, 5, 4);
  await app.run("settings", "set", "in-badge", "off", "--account", local.name);
  await agreeOn(app, 5, 2);
  await app.run("mail", "archive", one, advert);
  await agreeOn(app, 3, 1);
  await app.run("mail", "undo");
  await agreeOn(app, 5, 2);
  await owner.stop();
  await agreeOn(app, 5, 2);
});

onEach(WITH_FOLDERS, "the count goes straight to its new value, and never beyond it", async (world, store) => {
  const { app } = world;
  const subjects = numbered("Old", 6);
  await app.run("rule", "add", ...MUTE_SHOP);
  await app.set("count-muted", "off");
  const owner = await watchWith(world, store, ...subjects, ADVERT);
  const ids = await listed(app, ADVERT.subject, ...subjects);
  const follower = app.start(["status", "--json", "--follow"]);
  const counts = () =>
    follower
      .jsonLines<Status>()
      .map(({ unread, badge }) => `${unread}/${badge}`)
      .filter((count, index, all) => count !== all[index - 1]);
  const reaches = (count: string) => follower.reaches(`a count of ${count}`, () => counts().at(-1) === count);
  await reaches("7/6");

  await app.run("mail", "archive", ...ids.slice(0, 3));
  await reaches("4/4");
  await app.run("mail", "undo");
  await reaches("7/6");
  store.goAway();
  await app.run("mail", "trash", ...ids.slice(3, 5), "--no-wait");
  await reaches("5/4");
  await store.comeBack();
  await catchUp(app);
  // The marker comes after all that the source has to say of those actions.
  await store.deliver("Marker");
  await mailEvent(owner, "Marker");
  await reaches("6/5");
  assert.deepEqual(counts(), ["7/6", "4/4", "7/6", "5/4", "6/5"]);
});
