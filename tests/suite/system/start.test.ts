// Starting at log-in, and starting with no display.

import assert from "node:assert/strict";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { reservePort } from "../../rig/network/ports.ts";
import { type Postbell, program } from "../../rig/app/postbell.ts";
import { scenario } from "../../rig/scenario.ts";
import type { WorldOptions } from "../../rig/world.ts";

const BARE: WorldOptions = { without: ["keyring", "notifications", "tray"] };
const ENTRY = "autostart/Postbell.desktop";

function writeEntry(config: string, lastLine = ""): void {
  mkdirSync(dirname(join(config, ENTRY)), { recursive: true });
  const entry = `[Desktop Entry]\nType=Application\nName=Postbell\nExec=postbell --hidden\n${lastLine}\n`;
  writeFileSync(join(config, ENTRY), entry);
}

async function startsAtLogIn(app: Postbell): Promise<string> {
  return (await app.run("settings", "get", "start-at-login")).trim();
}

scenario(
  "the autostart entry goes into XDG_CONFIG_HOME",
  async ({ app, desktop, scope }) => {
    const config = scope.folder("config");
    app.env.XDG_CONFIG_HOME = config;
    await app.set("start-at-login", "on");
    assert.deepEqual(
      [existsSync(join(config, ENTRY)), existsSync(join(desktop.home, ".config", ENTRY))],
      [true, false],
    );
    assert.equal(await startsAtLogIn(app), "on");
  },
  BARE,
);

scenario(
  "the autostart entry quotes the program's path",
  async ({ app, desktop, scope }) => {
    const parent = scope.folder("programs");
    const folder = join(parent, 'my "apps" $HOME 100% a\\b');
    mkdirSync(folder);
    copyFileSync(program("postbellctl"), join(folder, "postbellctl"));
    writeFileSync(join(folder, "postbell"), "", { mode: 0o755 });
    (await app.spawn([join(folder, "postbellctl"), "settings", "set", "start-at-login", "on"]).finish()).output();
    // Escaped once for the argument's quotes, and once more as the value of a key.
    const quoted = String.raw`"${parent}/my \\"apps\\" \\$HOME 100%% a\\\\b/postbell"`;
    const entry = readFileSync(join(desktop.home, ".config", ENTRY), "utf8");
    assert.equal(/^Exec=(.*)/m.exec(entry)?.[1], `${quoted} --hidden`);
  },
  BARE,
);

scenario(
  "an autostart entry that the desktop has disabled reads as off, and can be switched on",
  async ({ app, desktop }) => {
    const config = join(desktop.home, ".config");
    for (const line of ["Hidden=true", "X-GNOME-Autostart-enabled=false"]) {
      writeEntry(config, line);
      assert.equal(await startsAtLogIn(app), "off", line);
      await app.set("start-at-login", "on");
      assert.equal(await startsAtLogIn(app), "on", line);
      assert(!readFileSync(join(config, ENTRY), "utf8").includes(line));
    }
  },
  BARE,
);

scenario(
  "an autostart entry for the whole system reads as on, and is hidden to switch it off",
  async ({ app, desktop, scope }) => {
    const system = scope.folder("system");
    writeEntry(system);
    app.env.XDG_CONFIG_DIRS = `${scope.folder("empty")}:${system}`;
    assert.equal(await startsAtLogIn(app), "on");
    await app.set("start-at-login", "off");
    assert.equal(await startsAtLogIn(app), "off");
    assert.match(readFileSync(join(desktop.home, ".config", ENTRY), "utf8"), /^Hidden=true$/m);
    assert(existsSync(join(system, ENTRY)));
  },
  BARE,
);

scenario(
  "with no display or a dead one, postbell says so",
  async ({ app, scope }) => {
    // A reserved port's number is no other test's display.
    for (const DISPLAY of [undefined, `unix:${await reservePort(scope)}`]) {
      for (const args of [[], ["--hidden"]]) {
        const child = await app.spawn([program("postbell"), ...args], { DISPLAY }).finish();
        assert.equal(child.status, 1, child.report());
        assert.match(child.stderr, /display/i);
        assert.doesNotMatch(child.stderr, /panic/);
      }
    }
  },
  BARE,
);

scenario(
  "with no display, scripts/run --demo says so before it installs or builds",
  async ({ desktop }) => {
    for (const tool of ["apt-get", "cargo", "dpkg-query", "npm", "sudo", "invoke-rc.d", "systemctl", "update-rc.d"])
      desktop.script(tool, `echo ${tool} >> ${desktop.scratch("ran")}; exit 1`);
    const script = fileURLToPath(new URL("../../../scripts/run", import.meta.url));
    const child = await desktop.spawn([script, "--demo"], { DISPLAY: undefined }).finish();
    assert.deepEqual([child.status, desktop.lines("ran")], [1, []], child.report());
    assert.match(child.stderr, /display/i);
  },
  BARE,
);
