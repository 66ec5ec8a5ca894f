import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { assertRefused, mailEvent, program, subjects } from "../../rig/app/postbell.ts";
import { numbered } from "../../rig/mail/message.ts";
import { scenario } from "../../rig/scenario.ts";
import { sleep, until } from "../../rig/system/wait.ts";
import type { World } from "../../rig/world.ts";

scenario("launches at the same instant give one owner", async ({ app }) => {
  const launches = Array.from({ length: 4 }, () => app.start(["watch"]));
  const ended = () => launches.filter(({ status }) => status !== undefined);
  await until("three to give up", () => ended().length >= 3);
  assert((await app.status()).running);
  const tray = await app.spawn([program("postbell"), "--hidden"]).ended();
  assert.deepEqual([tray.status, tray.stdout], [0, ""]);
  assert.equal(ended().length, 3);
  for (const loser of ended()) assertRefused(loser, /already/i);
});

scenario(
  "kill -9 loses no message, repeats at most one, and leaves a true status",
  async ({ app, work, watch, watchWork }) => {
    const rounds = 5;
    const sent: string[] = [];
    const heard: string[] = [];
    let owner = await watchWork();
    for (let round = 0; round < rounds; round++) {
      const batch = numbered(`Round ${round}`, 20);
      sent.push(...batch);
      work.flood(batch);
      // Dovecot pushes half a second after a change, so the kills fall around the announcing.
      await sleep(0.48 + round * 0.02);
      heard.push(...subjects(await owner.stop("SIGKILL")));
      const { running, accounts } = await app.status();
      assert.deepEqual([running, accounts[0]?.state], [false, "stopped"]);
      owner = await watch();
    }
    await work.deliver("Last");
    await mailEvent(owner, "Last");
    heard.push(...subjects(owner));
    assert.deepEqual(new Set(heard), new Set([...sent, "Last"]));
    assert(heard.length <= sent.length + 1 + rounds, `${heard.length} events for ${sent.length + 1} messages`);
  },
);

async function assertReportedAndUntouched({ app }: World, cause: RegExp): Promise<void> {
  const database = join(app.home, "postbell.db");
  const before = readFileSync(database);
  for (const args of [["watch"], ["account", "list"], ["check"], ["settings", "set", "sound", "off"]]) {
    const result = await app.attempt(args);
    assertRefused(result, cause);
    assert(result.stderr.includes(database), result.report());
  }
  assert(readFileSync(database).equals(before), "the database was changed");
}

scenario("a damaged database is reported with its path and left untouched", async (world) => {
  mkdirSync(world.app.home, { mode: 0o700 });
  writeFileSync(join(world.app.home, "postbell.db"), "This is not a database. ".repeat(500));
  await assertReportedAndUntouched(world, /damaged|not a database/i);
});

scenario("a tray that cannot start opens the window", async ({ app, desktop }) => {
  mkdirSync(app.home, { mode: 0o700 });
  writeFileSync(join(app.home, "postbell.db"), "This is not a database. ".repeat(500));
  assertRefused(await app.spawn([program("postbell"), "--hidden"]).ended(), /damaged/);
  await until("a window", () => desktop.hasWindow("Postbell"));
});

scenario("a database from a newer version is reported with its path and left untouched", async (world) => {
  await world.add(world.work);
  await world.app.sql("PRAGMA user_version = 9999");
  await assertReportedAndUntouched(world, /newer/i);
});

scenario("a full disk is shown, and nothing is lost once there is room", async ({ add, app, work, notifications }) => {
  await add(work);
  await app.set("backoff-ceiling", "2s");
  // With the signal ignored, a write past the file size limit fails as on a full disk.
  const owner = await app.owning(
    app.spawn(["sh", "-c", 'trap "" XFSZ; exec "$0" watch --json', program("postbellctl")]),
  );
  const limit = async (size: string) =>
    (await app.spawn(["prlimit", `--pid=${owner.pid}`, `--fsize=${size}:`]).finish()).output();
  await app.account("Work", "watching");

  await limit("0");
  await work.deliver("No room");
  await app.account("Work", ({ problem }) => problem?.kind === "storage");
  await limit("unlimited");
  await mailEvent(owner, "No room");
  await notifications.shown("No room");
  await app.account("Work", "watching");
  assert.deepEqual(subjects(owner), ["No room"]);
});
