// The .deb in a Debian 13 that starts with nothing installed: a first installation, then upgrades.

import assert from "node:assert/strict";
import { test } from "node:test";
import { kill } from "../rig/system/child.ts";
import { assertRefused } from "../rig/app/postbell.ts";
import { scenario } from "../rig/scenario.ts";
import { card } from "../rig/window/user.ts";
import { until } from "../rig/system/wait.ts";
import type { World } from "../rig/world.ts";
import { contents, DEB, field, OLD_DEB } from "./built.ts";
import { asRoot, has, install, purge, useInstalled, userAtWindow } from "./debian.ts";

type Row = Record<string, unknown>;

// WebKit and what it needs can take longer to install than a scenario may last.
await asRoot(["apt-get", "update"]);
await install(DEB);

async function assertInstalled({ app }: World, deb: string): Promise<void> {
  for (const name of ["postbell", "postbellctl"]) {
    const said = (await app.spawn([...app.launcher, `/usr/bin/${name}`, "--version"]).finish()).output();
    assert.equal(said, `${name} ${field(deb, "Version").replaceAll("~", "-")}\n`);
  }
}

scenario("with only its dependencies it adds an account, shows new mail and opens its window", async (world) => {
  const { app, desktop, keyring, notifications, tray, work } = world;
  useInstalled(world);
  await assertInstalled(world, DEB);
  await world.add(work);
  assert.deepEqual(await keyring.secrets(), [work.password]);
  await world.watch("hidden");
  await world.popUp("Lunch at noon");
  await notifications.shown("Lunch at noon");

  await tray.click(/^Open Postbell/);
  await until("the window", () => desktop.hasWindow("Postbell"));
  app.windows().forEach((pid) => kill(pid));

  const user = await userAtWindow(world);
  await user.sees(card("Work", "watching"));
  await user.seesMail("Lunch at noon");
});

void test("Debian 13's AppStream, which asks for more than Debian 12's, accepts what is installed", async () => {
  await install("appstream");
  await asRoot(["appstreamcli", "validate", "--no-net", "/usr/share/metainfo/org.postbell.Postbell.metainfo.xml"]);
});

async function stored({ app }: World): Promise<Row[]> {
  const [accounts, rules] = [await app.json<Row[]>("account", "list"), await app.json<Row[]>("rule", "list")];
  return [...accounts, ...rules, await app.json<Row>("settings", "list")];
}

/** Leaves the last release in the tray, with an account that has had mail. */
async function useLastRelease(world: World): Promise<Row[]> {
  const { app, work } = world;
  useInstalled(world);
  await purge();
  await install(OLD_DEB);
  await assertInstalled(world, OLD_DEB);
  await work.deliver("Older than the account");
  await world.add(work, ["--webmail", "https://mail.example.test/"]);
  await app.run("rule", "add", "mute", "domain", "shop.test");
  await app.set("backoff-ceiling", "2m");
  await app.set("start-at-login", "on");
  await world.watch("hidden");
  await world.popUp("Before the upgrade");
  return stored(world);
}

async function quit({ app }: World): Promise<void> {
  await app.run("quit");
  await until("the end of the tray", () => app.processes().length === 0);
}

/** Starts the new version. `shown` is what the last release has shown, and `before` what it had stored. */
async function assertGoesOn(world: World, before: Row[], shown: string[]): Promise<void> {
  const { keyring, notifications, work } = world;
  await work.deliver("Between the two");
  await world.watch("hidden");
  await notifications.shown("Between the two");
  await world.popUp("After the upgrade");
  await notifications.shown("After the upgrade");
  for (const subject of [...shown, "Between the two", "After the upgrade"]) {
    assert.equal(world.timesShown(subject), 1, subject);
  }
  assert.equal(world.timesShown("Older than the account"), 0);

  // Later versions may add fields.
  const now = await stored(world);
  assert.deepEqual(
    now,
    before.map((row, index) => ({ ...now[index], ...row })),
  );
  assert.deepEqual(await keyring.secrets(), [work.password]);
}

scenario("an upgrade keeps everything and leaves no old file, and a purge keeps the user's data", async (world) => {
  const { app, tray } = world;
  const before = await useLastRelease(world);
  // The last release has no command for this.
  await tray.click(/^Quit/);
  await until("the end of the old tray", () => app.processes().length === 0);
  await install(DEB);
  await assertInstalled(world, DEB);
  const [oldPaths, newPaths] = [contents(OLD_DEB), contents(DEB)];
  assert.deepEqual(oldPaths.filter((path) => !newPaths.includes(path)).filter(has), []);
  await assertGoesOn(world, before, ["Before the upgrade"]);

  const kept = [await stored(world), await app.recent()];
  await quit(world);
  await purge(app.home);
  assert.deepEqual([...oldPaths, ...newPaths].filter((path) => /postbell/i.test(path)).filter(has), []);
  await install(DEB);
  assert.deepEqual([await stored(world), await app.recent()], kept);
  await world.watch();
});

scenario("the old tray goes on through an upgrade, until the new version is asked to take over", async (world) => {
  const { app } = world;
  const before = await useLastRelease(world);
  await install(DEB);
  await assertInstalled(world, DEB);
  // The last release has an older format, which cannot be migrated under its feet.
  assertRefused(await app.attempt(["status"]), /in use by an older Postbell.*`postbellctl quit`/);
  await world.popUp("Under the old tray");
  await quit(world);
  await assertGoesOn(world, before, ["Before the upgrade", "Under the old tray"]);
});
