import assert from "node:assert/strict";
import type { Letter } from "../../rig/mail/message.ts";
import { assertRefused, mailEvent } from "../../rig/app/postbell.ts";
import { scenario } from "../../rig/scenario.ts";
import type { Child } from "../../rig/system/child.ts";
import { until } from "../../rig/system/wait.ts";
import type { World } from "../../rig/world.ts";

const BOSS = "The Boss <boss@example.test>";

/** Delivers mail that must not pop up. A VIP's message behind it proves that the announcer got past it. */
async function assertHeldBack(world: World, owner: Child, letters: Letter[]): Promise<void> {
  await world.app.run("rule", "add", "vip", "sender", "boss@example.test");
  for (const letter of letters) {
    await world.work.deliver(letter);
    await mailEvent(owner, letter.subject);
  }
  await world.popUp({ subject: "Urgent", from: BOSS });
  assert.deepEqual(
    world.notifications.all.map(({ summary }) => summary),
    ["The Boss"],
  );
}

scenario("mute rules silence mail, which still counts and still makes an event", async (world) => {
  const { app, work } = world;
  await work.phone.createFolder("Noise");
  const owner = await world.watchWork("--folder", "INBOX", "--folder", "Noise");
  const rules = {
    sender: "Pest@example.test",
    domain: "shop.test",
    subject: "digest",
    list: "chatter.example.test",
    folder: "Noise",
  };
  for (const rule of Object.entries(rules)) await app.run("rule", "add", "mute", ...rule);
  await work.deliver("By folder", "Noise");
  await mailEvent(owner, "By folder");
  await assertHeldBack(world, owner, [
    { subject: "By sender", from: "pest@example.test" },
    { subject: "By domain", from: "news@shop.test" },
    { subject: "The weekly Digest" },
    { subject: "By list", headers: { "List-Id": "Chatter <chatter.example.test>" } },
  ]);
  await app.account("Work", ({ unread }) => unread === 6);
  assert.equal((await app.recent()).filter(({ muted }) => muted).length, 5);

  assert.match((await world.popUp({ subject: "Lookalike", from: "news@workshop.test" })).body, /Lookalike/);
  await app.run("rule", "remove", "mute", "domain", "shop.test");
  assert.match((await world.popUp({ subject: "Welcome back", from: "news@shop.test" })).body, /Welcome back/);
});

scenario("a muted account still lets a VIP through", async (world) => {
  const owner = await world.watchWork();
  await world.app.run("rule", "add", "mute", "account", "work");
  await assertHeldBack(world, owner, [{ subject: "Ordinary" }]);
});

scenario("vip-only shows nobody else", async (world) => {
  await world.app.set("vip-only", "on");
  await assertHeldBack(world, await world.watchWork(), [{ subject: "Ordinary" }]);
});

scenario("rules are listed, and a wrong one is refused", async ({ app }) => {
  await app.run("rule", "add", "vip", "domain", "example.test");
  assertRefused(await app.attempt(["rule", "add", "mute", "subject", " "]), /nothing to match|empty/i);
  assertRefused(await app.attempt(["rule", "add", "mute", "colour", "red"]), /sender/);
  assertRefused(await app.attempt(["rule", "remove", "mute", "domain", "example.test"]), /rule/i);
  assert.deepEqual(await app.json("rule", "list"), [{ effect: "vip", on: "domain", value: "example.test" }]);
});

scenario("a rule that could never match is refused, but a stored one can be removed", async ({ add, app, work }) => {
  await add(work);
  const cases: [on: string, value: string, reason: RegExp][] = [
    ["list", "Rust Users", /List-Id/],
    ["list", "Chatter", /List-Id/],
    ["list", "<>", /nothing to match/],
    ["sender", "<>", /address/],
    ["sender", "noreply*@example.test", /domain/],
    ["folder", "Nowhere", /No account watches/],
    ["domain", "one.test, two.test", /one address or domain/],
    ["domain", "one.test two.test", /domain/],
    ["domain", "news*.example.test", /domain/],
    ["sender", "ada@example.test bob@example.test", /one address/],
    ["sender", "Ada <ada@example.test>; Bob <bob@example.test>", /one address/],
    ["sender", "ada@example.test, Bob <bob@example.test>", /one address/],
  ];
  await app.run("rule", "add", "vip", "sender", "Lovelace, Ada <ADA@example.test>");
  const swap = await app.attempt(["rule", "add", "mute", "sender", "ada@example.test"]);
  assert.match(swap.output() + swap.stderr, /takes the place of.*vip sender ada@example\.test/);
  await app.sql("UPDATE rules SET rule = json_set(rule, '$.value', 'noreply*@example.test')");
  await app.run("rule", "remove", "mute", "sender", "noreply*@example.test");
  for (const [on, value, reason] of cases) assertRefused(await app.attempt(["rule", "add", "mute", on, value]), reason);
  assert.deepEqual(await app.json("rule", "list"), []);
});

scenario("held mail is judged again: a new VIP's comes at once, and muted mail leaves the digest", async (world) => {
  const { app, work, notifications } = world;
  await app.set("quiet-hours", "00:00-00:00");
  await world.watchWork();
  work.flood([{ subject: "Urgent", from: BOSS }, { subject: "Buy now", from: "news@shop.test" }, "Ordinary"]);
  await until("three held messages", async () => (await app.status()).holding.held === 3);
  await app.run("rule", "add", "mute", "domain", "shop.test");
  await app.run("rule", "add", "vip", "sender", "boss@example.test");
  assert.equal((await notifications.shown("Urgent")).summary, "The Boss");
  await app.set("quiet-hours", "off");
  assert.equal((await notifications.shown("Ordinary")).summary, "1 new message while it was quiet");
  assert.equal(notifications.all.length, 2);
});

const QUIET = {
  "quiet hours": {
    begin: ["settings", "set", "quiet-hours", "00:00-00:00"],
    end: ["settings", "set", "quiet-hours", "off"],
  },
  "a snooze": { begin: ["snooze"], end: ["snooze", "0"] },
};

for (const [kind, { begin, end }] of Object.entries(QUIET)) {
  scenario(`after ${kind} and a restart, what is still unread comes as one digest`, async (world) => {
    const { app, work, notifications } = world;
    const owner = await world.watchWork();
    await app.run(...begin);
    await assertHeldBack(world, owner, [{ subject: "Held 1" }, { subject: "Held 2" }, { subject: "Read meanwhile" }]);
    await owner.stop();
    await work.phone.read("Read meanwhile");
    await world.watch();
    await app.account("Work", ({ unread }) => unread === 3);
    assert.equal(notifications.all.length, 1);

    await app.run(...end);
    assert.match((await notifications.after(1)).summary, /\b2 .*messages/);
    await world.popUp("Marker");
    assert.equal(notifications.all.length, 3);
    assert.deepEqual(notifications.matching("Read meanwhile"), []);
  });
}

scenario("quiet hours go by local time", async ({ add, app, work, notifications }) => {
  const clock = (hours: number) => new Date(Date.now() + hours * 3_600_000).toISOString().slice(11, 16);
  await add(work);
  await app.watch({ TZ: "JST-9" });
  await app.account("Work", "watching");
  await app.set("quiet-hours", `${clock(8)}-${clock(10)}`);
  await work.deliver("One");
  await work.deliver("Two");
  await app.account("Work", ({ unread }) => unread === 2);
  assert.deepEqual(notifications.all, []);
  await app.set("quiet-hours", `${clock(-1)}-${clock(1)}`);
  await notifications.shown(/\b2 .*messages/);
});
