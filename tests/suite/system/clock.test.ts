// The machine's own clock and time zone are never changed: libfaketime and TZ give Postbell others.

import assert from "node:assert/strict";
import { renameSync, symlinkSync, writeFileSync } from "node:fs";
import { mailEvent } from "../../rig/app/postbell.ts";
import { scenario } from "../../rig/scenario.ts";
import { sleep } from "../../rig/system/wait.ts";

const HOUR = 3600;

scenario("a snooze lasts no longer when the clock is set back", async (world) => {
  const { app, desktop, notifications, work } = world;
  const offset = desktop.scratch("offset");
  const setAhead = (seconds: number) => {
    writeFileSync(`${offset}.new`, `+${seconds}\n`);
    renameSync(`${offset}.new`, offset);
  };
  await world.add(work);
  Object.assign(app.env, {
    LD_PRELOAD: "/usr/$LIB/faketime/libfaketimeMT.so.1",
    FAKETIME_TIMESTAMP_FILE: offset,
    FAKETIME_NO_CACHE: "1",
    FAKETIME_DONT_FAKE_MONOTONIC: "1",
  });
  // It starts ahead, since the server's certificate was not valid five hours ago.
  setAhead(5 * HOUR);
  await app.run("snooze", "1");
  // The shortest snooze is a minute, and some of that need not be waited for.
  setAhead(5 * HOUR + 40);
  const owner = await world.watch();
  await work.deliver("Held");
  await mailEvent(owner, "Held");
  const end = Date.parse((await app.status()).snoozed_until ?? "");
  assert(end > Date.now() + 4 * HOUR * 1000, "the clock is not ahead, or the snooze is over");

  setAhead(0);
  assert.deepEqual(notifications.all, []);
  await notifications.shown("Held", 90);
  assert.equal((await app.status()).snoozed_until, null);
});

scenario("quiet hours begin and end with a change of the time zone", async (world) => {
  const { app, desktop, notifications, work } = world;
  const zone = desktop.scratch("localtime");
  // As timedatectl does it.
  const moveTo = (name: string) => {
    symlinkSync(`/usr/share/zoneinfo/${name}`, `${zone}.new`);
    renameSync(`${zone}.new`, zone);
  };
  const inHours = (hours: number) => new Date(Date.now() + hours * HOUR * 1000).toISOString().slice(11, 16);
  moveTo("UTC");
  app.env.TZ = zone;
  // It is now the middle of these hours in Tokyo.
  await app.set("quiet-hours", `${inHours(8)}-${inHours(10)}`);
  const owner = await world.watchWork();
  await world.popUp("At home");

  moveTo("Asia/Tokyo");
  await work.deliver("Held");
  await mailEvent(owner, "Held");
  await sleep(3);
  assert.deepEqual(notifications.matching("Held"), []);
  moveTo("UTC");
  await notifications.shown("Held", 90);
});
