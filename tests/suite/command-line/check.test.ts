import assert from "node:assert/strict";
import type { Check } from "../../rig/app/contract.ts";
import { assertRefused, mailEvent, subjects } from "../../rig/app/postbell.ts";
import { scenario } from "../../rig/scenario.ts";
import { sleep, until } from "../../rig/system/wait.ts";

const HOURLY = ["check", "--interval", "3600"];
const EACH_SECOND = ["check", "--interval", "1"];

scenario("processes that race cause one sign-in, and later ones get the stored answer", async ({ add, app, work }) => {
  work.flood(["One", "Two"]);
  await add(work, ["--no-check"]);
  const answers = await Promise.all(Array.from({ length: 12 }, () => app.json<Check>(...HOURLY)));
  assert.deepEqual(
    answers.filter(({ source }) => source === "server").map(({ unread }) => unread),
    [2],
  );
  for (const {
    accounts: [account],
  } of answers) {
    assert(["ok 2", "checking null"].includes(`${account?.state} ${account?.unread}`), JSON.stringify(account));
  }

  await work.deliver("Three");
  const { version, source, unread, accounts } = await app.json<Check>(...HOURLY);
  assert.deepEqual([version, source, unread], [1, "stored", 2]);
  assert(Date.parse(accounts[0]?.checked_at ?? "") <= Date.now());
  assert.match(await app.run(...HOURLY), /Work\D*2/);
  assert.equal(work.signIns(), 1);
});

scenario("several followers share one sign-in per interval, and each sees new mail", async ({ add, app, work }) => {
  await add(work, ["--no-check"]);
  const began = Date.now();
  const followers = Array.from({ length: 4 }, () => app.start(["check", "--json", "--follow", "--interval", "2"]));
  await until("three rounds", () => work.signIns() >= 3);
  await work.deliver("New");
  for (const follower of followers)
    await follower.reaches("the new count", () => follower.jsonLines<Check>().at(-1)?.unread === 1);
  const signIns = work.signIns();
  assert(signIns <= 1 + (Date.now() - began) / 2000, `${signIns} sign-ins in ${Date.now() - began} ms`);
});

scenario("check announces nothing and moves no cursor", async ({ app, work, watch, watchWork, notifications }) => {
  await (await watchWork()).stop();
  await work.deliver("For the owner");
  await until("the count", async () => (await app.json<Check>(...EACH_SECOND)).unread === 1);
  assert.deepEqual(notifications.all, []);
  const owner = await watch();
  await mailEvent(owner, "For the owner");
  assert.deepEqual(subjects(owner), ["For the owner"]);
  await notifications.shown("For the owner");
});

scenario("with an owner, check asks it and follows it, at no sign-in", async ({ app, work, watchWork }) => {
  await watchWork();
  const follower = app.start([...EACH_SECOND, "--json", "--follow"]);
  await work.deliver("New");
  await follower.reaches("the new count", () => follower.jsonLines<Check>().at(-1)?.unread === 1);
  const { source, unread } = await app.json<Check>(...EACH_SECOND);
  assert.deepEqual([source, unread, work.signIns()], ["owner", 1, 2]);
});

scenario("a failed account is shown as failed with its last good count, never as zero", async (world) => {
  const { app, work } = world;
  const home = await world.elsewhere("Home");
  work.flood(["One", "Two", "Three"]);
  await world.add(work);
  await world.add(home);
  const check = async () =>
    (await app.json<Check>(...EACH_SECOND)).accounts.map((a) => [a.name, a.state, a.unread, a.problem !== null]).sort();

  await home.server.stop();
  assert.deepEqual(await check(), [
    ["Home", "failed", null, true],
    ["Work", "ok", 3, false],
  ]);
  await world.server.stop();
  await sleep(1.1);
  assert.deepEqual(await check(), [
    ["Home", "failed", null, true],
    ["Work", "failed", 3, true],
  ]);
});

scenario("refused credentials are not tried again however often check is called", async ({ add, app, work }) => {
  await add(work);
  await work.setPassword("changed");
  for (let round = 0; round < 5; round++) {
    assert.equal((await app.json<Check>(...EACH_SECOND)).accounts[0]?.state, "failed");
    await sleep(1.1);
  }
  assert([1, 2].includes(work.refusals()), `${work.refusals()} refusals`);
});

scenario(
  "the Waybar format is one line, escaped for Pango, whose class tells a failure",
  async ({ add, app, work, server }) => {
    work.flood(["One", "Two"]);
    await add(work);
    await app.run("account", "edit", "Work", "--name", "R&D <b>");
    const waybar = async () => {
      const line = await app.run(...EACH_SECOND, "--format", "waybar");
      assert.match(line, /^[^\n]+\n$/);
      return JSON.parse(line) as { text: string; tooltip: string; class: unknown };
    };
    const good = await waybar();
    assert.match(good.text, /2/);
    assert.match(good.tooltip, /R&amp;D &lt;b&gt;/);
    await server.stop();
    await sleep(1.1);
    assert.notDeepEqual((await waybar()).class, good.class);
  },
);

scenario("an interval that is no length of time is refused", async ({ app }) => {
  for (const interval of ["0", "-5", "soon", "NaN", "1e999"]) {
    assertRefused(await app.attempt(["check", `--interval=${interval}`]), /interval/i);
  }
});

scenario("a mended password shows at the next check, without waiting for the interval", async ({ add, app, work }) => {
  await add(work);
  await work.setPassword("changed");
  assert.equal((await app.json<Check>(...HOURLY)).accounts[0]?.state, "failed");
  (await app.attempt(["account", "edit", "Work", "--password-stdin"], "changed\n")).output();
  assert.equal((await app.json<Check>(...HOURLY)).accounts[0]?.state, "ok");
});

scenario("a follower takes up an owner that starts after it", async ({ add, app, work, watch }) => {
  await add(work);
  const follower = app.start([...HOURLY, "--json", "--follow"]);
  await follower.reaches("a first answer", () => follower.stdout);
  await watch();
  await work.deliver("New");
  await follower.reaches("the owner's count", () => follower.jsonLines<Check>().some(({ unread }) => unread === 1));
});
