import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { filesHolding } from "../rig/files.ts";
import { assertRefused } from "../rig/postbell.ts";
import { scenario } from "../rig/scenario.ts";

type Settings = Record<string, string>;

scenario("settings have their documented defaults, and read back as they were set", async ({ app }) => {
  const cases: [key: string, initial: string, changed: string][] = [
    ["privacy", "everything", "sender"],
    ["preview", "on", "off"],
    ["sound", "on", "off"],
    ["badge", "unread", "new"],
    ["reminder", "off", "30"],
    ["vip-only", "off", "on"],
    ["quiet-hours", "off", "mon-fri 22:00-07:00; sat,sun 23:00-09:00"],
    ["hook", "", "mbsync -a"],
    ["backoff-first", "1s", "500ms"],
    ["backoff-ceiling", "5m", "10m"],
    ["backoff-factor", "2", "1.5"],
  ];
  const defaults = await app.json<Settings>("settings", "list");
  for (const [key, initial, changed] of cases) {
    assert.equal(defaults[key], initial, key);
    await app.set(key, changed);
    assert.equal(await app.run("settings", "get", key), `${changed}\n`);
  }
});

scenario("a wrong setting is refused with the reason and changes nothing", async ({ app }) => {
  const before = await app.json<Settings>("settings", "list");
  const cases: [key: string, value: string, reason: RegExp][] = [
    ["colour", "blue", /colour/],
    ["privacy", "some", /everything/],
    ["sound", "loud", /\boff\b/],
    ["reminder", "0", /1440/],
    ["reminder", "1441", /1440/],
    ["quiet-hours", "25:00-07:00", /25:00|22:00/],
    ["quiet-hours", "someday 22:00-07:00", /someday|mon/],
    ["backoff-factor", "1", /(above|more than|greater than) 1/],
    ["backoff-factor", "NaN", /factor|number/i],
    ["backoff-first", "0", /0\.1|100 ?ms/],
    ["backoff-first", "10m", /ceiling|longest/i],
  ];
  for (const [key, value, reason] of cases) assertRefused(await app.attempt(["settings", "set", key, value]), reason);
  assert.deepEqual(await app.json<Settings>("settings", "list"), before);
});

scenario("start-at-login adds and removes an autostart entry for the tray", async ({ app, desktop }) => {
  const folder = join(desktop.home, ".config", "autostart");
  await app.set("start-at-login", "on");
  assert.equal(filesHolding(folder, "--hidden").length, 1);
  assert.equal(await app.run("settings", "get", "start-at-login"), "on\n");
  await app.set("start-at-login", "off");
  assert.deepEqual(readdirSync(folder), []);
});
