import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { addCrowd, everyAccount } from "../../rig/app/crowd.ts";
import { Mounts, scenarioWithMounts } from "../../rig/system/mounts.ts";
import { scenario } from "../../rig/scenario.ts";
import type { Icon } from "../../rig/desktop/tray.ts";
import { until } from "../../rig/system/wait.ts";
import type { World } from "../../rig/world.ts";

const ACCOUNTS = 20;
/** The others get no mail, so only a shared verdict can tell them of the fault. */
const WITH_MAIL = 3;

function isRed({ pixels }: Icon): boolean {
  let red = 0;
  for (let at = 0; at < pixels.length; at += 4) {
    const [alpha = 0, r = 0, g = 0, b = 0] = pixels.subarray(at, at + 4);
    red += Number(alpha > 200 && r > 180 && g < 90 && b < 90);
  }
  return red > pixels.length / 4 / 5;
}

/** `begin` brings the fault about, and gives the way to end it. */
async function assertShownAndSurvived(world: World, cause: RegExp, begin: () => Promise<() => Promise<unknown>>) {
  const { app, notifications, tray } = world;
  const recipients = (await addCrowd(world, ACCOUNTS)).slice(0, WITH_MAIL);
  await world.watch("hidden");
  const end = await begin();
  for (const mailbox of recipients) await mailbox.deliver(`For ${mailbox.name}.`);

  await everyAccount(app, ({ state, problem }) => state !== "watching" && problem?.kind === "storage");
  await until("a red icon", async () => isRed(await tray.icon()));
  const alert = await notifications.shown("Postbell is not watching your mail");
  assert.match(alert.body, cause);
  const doctor = await app.attempt(["doctor", "User20"]);
  assert.equal(doctor.status, 1, doctor.report());
  assert.match(doctor.stdout, new RegExp(`storage.*${cause.source}`));

  await end();
  await everyAccount(app, ({ state }) => state === "watching");
  for (const { name } of recipients) await notifications.shown(`For ${name}.`);
  await notifications.gone(alert);
  await until("another icon", async () => !isRed(await tray.icon()));
  assert.deepEqual(
    recipients.map(({ name }) => world.timesShown(`For ${name}.`)),
    recipients.map(() => 1),
  );
}

scenarioWithMounts("a full disk is every account's storage failure, and all mail comes afterwards", async (world) => {
  const disk = dirname(world.app.home);
  const mounts = await Mounts.start(world.app);
  await mounts.run("mount", "-t", "tmpfs", "-o", "size=8m", "small", disk);
  world.app.launcher = mounts.launcher();
  await assertShownAndSurvived(world, /disk is full/, async () => {
    // A write-ahead log that has been larger would take further commits with no new room.
    await mounts.run(
      "sqlite3",
      "-cmd",
      ".timeout 10000",
      join(world.app.home, "postbell.db"),
      "PRAGMA wal_checkpoint(TRUNCATE)",
    );
    await mounts.run("sh", "-c", `! cat /dev/zero > ${disk}/filler`);
    return () => mounts.run("rm", `${disk}/filler`);
  });
});

scenario("a locked database is every account's storage failure, and all mail comes afterwards", async (world) => {
  await assertShownAndSurvived(world, /locked/, async () => {
    const sqlite = world.app.spawn(["sqlite3", "-bail", join(world.app.home, "postbell.db")]);
    sqlite.process.stdin.write(".timeout 10000\nBEGIN IMMEDIATE;\n.print locked\n");
    await sqlite.reaches("the lock", () => sqlite.stdout);
    return () => sqlite.finish();
  });
});
