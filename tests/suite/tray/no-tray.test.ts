// What stands in for the tray icon on a desktop that shows none.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Variant } from "@jellybrick/dbus-next";
import { program } from "../../rig/app/postbell.ts";
import { scenario } from "../../rig/scenario.ts";
import { User } from "../../rig/window/user.ts";
import { until } from "../../rig/system/wait.ts";

const BANNER = /This desktop shows no tray icons/;
const DESKTOP_ENTRY = new URL("../../../src-tauri/packaging/postbell.desktop", import.meta.url);

async function bannerEnds(user: User): Promise<void> {
  await until("the banner's end", async () => !BANNER.test(await user.window.text()));
}

scenario(
  "the launcher icon gets the unread count, and gets it again when a dock appears",
  async ({ add, desktop, work, watch }) => {
    const updates: string[] = [];
    await desktop.bus.monitor(["interface='com.canonical.Unity.LauncherEntry'"], ({ member, body }) => {
      if (member !== "Update") return;
      const [app, { count, "count-visible": visible }] = body as [string, Record<string, Variant<unknown>>];
      updates.push([app, count?.signature, count?.value, visible?.value].join(" "));
    });
    const shows = (count: number) =>
      until(`a count of ${count}`, () => updates.at(-1) === `application://Postbell.desktop x ${count} ${count > 0}`);
    await add(work);
    await watch("hidden");
    work.flood(["One", "Two"]);
    await shows(2);
    await work.phone.read("One");
    await shows(1);

    updates.length = 0;
    await desktop.bus.connection.requestName("com.canonical.Unity", 0);
    await shows(1);
    await work.phone.read("Two");
    await shows(0);
  },
  { without: ["tray"] },
);

scenario(
  "the desktop entry's actions snooze and quit",
  async ({ app }) => {
    const entry = readFileSync(DESKTOP_ENTRY, "utf8");
    const commands = (/^Actions=(.*);$/m.exec(entry)?.[1] ?? "")
      .split(";")
      .map((action) => new RegExp(`^\\[Desktop Action ${action}]\n[^[]*^Exec=(.*)`, "m").exec(entry)?.[1]);
    const PATH = `${dirname(program("postbellctl"))}:${app.env.PATH}`;
    const choose = async (index: number) =>
      (await app.spawn(["sh", "-c", commands[index] ?? "false"], { PATH }).finish()).output();
    const owner = await app.hidden();
    await choose(0);
    assert((await app.status()).snoozed_until);
    await choose(1);
    assert.equal((await owner.ended()).status, 0);
  },
  { without: ["tray"] },
);

scenario(
  "with no notification service the banner does not say that they work, and it goes when a tray appears",
  async (world) => {
    const user = await User.at(world);
    const { input } = await user.sees(".notice", BANNER);
    assert.doesNotMatch(input, /Notifications still work/);
    assert.match(input, /snixembed/);
    await world.tray.start();
    await bannerEnds(user);
  },
  { without: ["tray", "notifications"] },
);

scenario(
  "the banner can be dismissed, and the setting brings it back",
  async (world) => {
    const user = await User.at(world);
    await user.sees(".notice", /no tray icons[^]*Notifications still work/);
    await user.press("Dismiss");
    await bannerEnds(user);
    assert.equal(await world.app.run("settings", "get", "tray-notice"), "off\n");
    await world.app.set("tray-notice", "on");
    await user.sees(".notice", BANNER);
  },
  { without: ["tray"] },
);
