import assert from "node:assert/strict";
import type { Status } from "../../rig/app/contract.ts";
import { assertRefused, mailEvent, subjects } from "../../rig/app/postbell.ts";
import { scenario } from "../../rig/scenario.ts";
import { sleep, until } from "../../rig/system/wait.ts";

scenario("in an outage the window doubles with each attempt, then the account returns by itself", async (world) => {
  const { app, work, server } = world;
  const owner = await world.watchWork();
  const follower = app.start(["status", "--json", "--follow"]);
  await follower.reaches("a first line", () => follower.stdout);
  await server.stop();
  await work.deliver("During the outage");
  const waits = () =>
    follower
      .jsonLines<Status>()
      .flatMap(({ accounts }) => accounts)
      .filter(({ state }) => state === "waiting");
  await follower.reaches("a third attempt", () => waits().some(({ attempts }) => attempts >= 3));
  for (const { attempts, retry, problem } of waits()) {
    assert(retry);
    const window = 1000 * 2 ** (attempts - 1);
    assert.deepEqual(
      [retry.window_ms, retry.next_window_ms, retry.hold_ms, problem?.kind],
      [window, 2 * window, 0, "network"],
    );
    assert(retry.delay_ms >= 0 && retry.delay_ms < window && Date.parse(retry.at) > 0);
  }

  await server.resume();
  await mailEvent(owner, "During the outage", 60);
  await world.notifications.shown("During the outage");
  const back = await app.account("Work", "watching");
  assert(back.attempts >= 3, "the count stands until the connection has proved itself");
  assert.deepEqual([back.problem, back.retry], [null, null]);
  await app.account("Work", ({ attempts }) => attempts === 0, 60);
  assert.deepEqual(subjects(owner), ["During the outage"]);
  assert.equal(world.timesShown("During the outage"), 1);
  assert.match(owner.stdout, /"state": ?"waiting"/);
});

scenario("retry cuts a long wait short and keeps the count", async ({ app, server, watchWork }) => {
  assertRefused(await app.attempt(["retry"]), /running|watch/i);
  await watchWork();
  await app.set("backoff-ceiling", "86400");
  await app.set("backoff-first", "86400");
  await server.stop();
  assert.equal((await app.account("Work", "waiting")).retry?.window_ms, 86_400_000);
  assert.match(await app.run("status"), /Work.*waiting/i);

  await app.run("retry");
  await app.account("Work", ({ state, attempts }) => state === "waiting" && attempts === 2);
  await server.resume();
  await app.run("retry", "work");
  await app.account("Work", "watching");
  assertRefused(await app.attempt(["retry", "Nobody"]), /Nobody/);
});

scenario("one account's outage leaves the other alone, and pop-ups name the account", async (world) => {
  const home = await world.elsewhere("Home");
  await world.add(home);
  await world.watchWork();
  await world.server.stop();
  await world.app.account("Work", ({ attempts }) => attempts >= 2);

  const { summary, body } = await world.popUp("For home", home);
  assert.match(`${summary} ${body}`, /\bHome\b/);
  assert.equal((await world.app.account("Home", "watching")).attempts, 0);
  assert.equal(home.signIns(), 2);
});

scenario("a changed password costs two sign-ins and one alert, also across a restart", async (world) => {
  const { app, work, server, notifications } = world;
  await app.set("backoff-first", "100ms");
  const first = await world.watchWork();
  await work.setPassword("changed");
  await server.stop();
  await server.resume();
  const { problem } = await app.account("Work", "needs-attention");
  assert.equal(problem?.kind, "credentials");
  assert.match(problem.server_said ?? "", /Authentication failed/);
  await notifications.shown("needs attention");

  await first.stop();
  const second = await app.watch();
  await app.account("Work", "needs-attention");
  await sleep(4);
  assert([1, 2].includes(work.refusals()), `${work.refusals()} refusals`);
  assert.equal(notifications.matching("needs attention").length, 1);

  await work.deliver("Meanwhile");
  (await app.attempt(["account", "edit", "Work", "--password-stdin"], "changed\n")).output();
  await mailEvent(second, "Meanwhile");
  await notifications.shown("Meanwhile");
});

scenario(
  "a connection limit is not taken for a wrong password",
  async ({ add, app, work, watch, notifications }) => {
    // The same user under another address, so that the second connection is one too many.
    await add(work, ["--no-check"]);
    await watch();
    const twin = ["twin@example.test", "--name", "Twin", "--user", work.address, "--host", "127.0.0.1", "--no-check"];
    await app.run(
      "account",
      "add",
      ...twin,
      "--port",
      String(work.server.ports.tls),
      "--password-command",
      `echo ${work.password}`,
    );
    const { problem } = await app.account("Twin", "waiting");
    assert.equal(problem?.kind, "limit");
    assert.deepEqual(notifications.all, []);
  },
  { server: { extra: "mail_max_userip_connections = 1" } },
);

scenario("a lower ceiling shortens the wait that is running", async ({ app, server, watchWork }) => {
  await watchWork();
  await app.set("backoff-ceiling", "86400");
  await app.set("backoff-factor", "10");
  await server.stop();
  await until("a wait of over ten minutes", async () => {
    const { retry } = await app.account("Work", "waiting");
    if (retry && retry.delay_ms > 600_000) return true;
    await app.run("retry");
    await app.account("Work", (account) => account.retry?.at !== retry?.at);
  });
  await server.resume();
  await app.set("backoff-ceiling", "2s");
  await app.account("Work", "watching");
});
