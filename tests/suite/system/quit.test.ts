import assert from "node:assert/strict";
import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { type Child, kill } from "../../rig/system/child.ts";
import { scenario } from "../../rig/scenario.ts";
import { until } from "../../rig/system/wait.ts";
import type { World } from "../../rig/world.ts";

/** Quitting takes 2 s at most. The rest allows for a busy machine. */
const QUIT_SECONDS = 5;

const WAYS: Record<string, (world: World, owner: Child) => unknown> = {
  "the tray's Quit": ({ tray }) => tray.click(/^Quit$/),
  "postbellctl quit": ({ app }) => app.run("quit"),
  SIGTERM: (_, owner) => owner.process.kill("SIGTERM"),
};

async function assertEnds({ process }: Child): Promise<void> {
  // Not `ended`, which also waits for children that share its output.
  await until("the owner's end", () => process.exitCode !== null || process.signalCode, QUIT_SECONDS);
  assert.equal(process.exitCode, 0);
}

/** The pipes and sockets that a process has open, other than its standard streams. */
function channels(pid: number): string[] {
  const target = (descriptor: string) => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${descriptor}`);
    } catch {
      // It was closed meanwhile.
      return "";
    }
  };
  const descriptors = readdirSync(`/proc/${pid}/fd`).filter((descriptor) => Number(descriptor) > 2);
  return descriptors.map(target).filter((name) => /^(pipe|socket):/.test(name));
}

for (const [way, quit] of Object.entries(WAYS)) {
  scenario(`${way} ends the owner though a hook's child lives on, and withdraws every pop-up`, async (world) => {
    const { app, desktop, notifications } = world;
    await world.add(world.work);
    await app.set("hook", `sleep 900 >/dev/null 2>&1 & echo $! >> ${desktop.scratch("pids")}`);
    world.scope.defer(() => desktop.lines("pids").forEach((pid) => kill(Number(pid))));
    const owner = await world.watch("hidden");
    await world.popUp("Unread");
    await app.run("test-notification");
    await until("the hook", () => desktop.lines("pids").length);
    assert.equal(await notifications.count(), 2);

    await Promise.all([quit(world, owner), assertEnds(owner)]);
    await until("an empty screen", async () => (await notifications.count()) === 0);
  });
}

scenario("a frozen notification service does not hold up quitting", async (world) => {
  const owner = await world.watchWork();
  await world.popUp("Before");
  world.notifications.freeze();
  await world.work.deliver("During");
  await world.app.account("Work", ({ unread }) => unread === 2);
  await Promise.all([world.app.run("quit"), assertEnds(owner)]);
});

scenario("postbellctl quit returns once the owner has gone, and succeeds with none", async ({ app }) => {
  await app.run("quit");
  await app.watch();
  await app.run("quit");
  assert.equal((await app.status()).running, false);
  await app.watch();
});

scenario("a window opened from the tray inherits nothing, and does not hold up quitting", async (world) => {
  const { app, desktop, tray } = world;
  await world.add(world.work);
  const owner = await world.watch("hidden");
  await tray.click(/^Open Postbell$/);
  await until("a window", () => desktop.hasWindow("Postbell"));
  const [window] = app.windows();
  assert(window);
  const owners = app.processes((command) => command.includes("--hidden")).flatMap(channels);
  assert.deepEqual(
    channels(window).filter((channel) => owners.includes(channel)),
    [],
  );
  await tray.click(/^Quit$/);
  await assertEnds(owner);
});

scenario("a password command, a hook and an opener inherit only their standard streams", async (world) => {
  const { app, desktop, work } = world;
  const children = ["password", "hook", "opener"];
  // The descriptor through which ls reads the folder is the lowest free one.
  const report = (name: string) => `echo $(ls /proc/self/fd) > ${desktop.scratch(name)}`;
  const command = `${report("password")}; echo ${work.password}`;
  await app.run(...work.addCommand(), "--password-command", command, "--webmail", "https://mail.example.test/");
  await app.set("hook", report("hook"));
  desktop.script("xdg-open", report("opener"));
  await world.watch("hidden");
  await world.notifications.click(await world.popUp("Open me"));
  await until("all three", () => children.every((name) => desktop.lines(name).length));
  assert.deepEqual(
    children.map((name) => `${name}: ${readFileSync(desktop.scratch(name), "utf8")}`),
    children.map((name) => `${name}: 0 1 2 3\n`),
  );
});
