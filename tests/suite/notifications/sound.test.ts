// The sound where the notification service plays none. The players are stand-ins.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Desktop } from "../../rig/desktop/desktop.ts";
import { numbered } from "../../rig/mail/message.ts";
import { NotificationService } from "../../rig/desktop/notification-service.ts";
import { scenario } from "../../rig/scenario.ts";
import { User } from "../../rig/window/user.ts";
import { until } from "../../rig/system/wait.ts";
import type { World } from "../../rig/world.ts";

const PLAYERS = ["paplay", "pw-play", "canberra-gtk-play"];

/** Installs every player, of which only these succeed. */
function installPlayers(desktop: Desktop, working: string[]): void {
  for (const player of PLAYERS)
    desktop.script(player, `echo "${player} $*" >> ${desktop.scratch("played")}; ${working.includes(player)}`);
}

/** Makes a sound theme with these sounds the only one that Postbell can find. */
function installSounds({ app, scope }: World, ...names: string[]): void {
  const data = scope.folder("share");
  const theme = join(data, "sounds/freedesktop/stereo");
  mkdirSync(theme, { recursive: true });
  for (const name of names) writeFileSync(join(theme, `${name}.oga`), "OggS");
  app.env.XDG_DATA_DIRS = data;
}

/** Each run so far, as the player and the sound's name. */
function played(desktop: Desktop): string[] {
  const file = (line: string) => basename(/\S+\.oga/.exec(line)?.[0] ?? "", ".oga");
  return desktop.lines("played").map((line) => `${line.split(" ")[0]} ${file(line)}`);
}

scenario("a burst is played once, and nothing is in Do Not Disturb or with the sound off", async (world) => {
  const { app, desktop, notifications } = world;
  installPlayers(desktop, PLAYERS);
  installSounds(world, "message", "message-new-instant", "message-new-email");
  await world.watchWork();
  await notifications.pause(true);
  const hidden = await world.popUp("Not disturbing");
  await world.work.phone.read("Not disturbing");
  await notifications.gone(hidden);
  await notifications.pause(false);
  await app.set("sound", "off");
  await world.popUp("Switched off");
  await world.popUp("Still switched off");
  assert.deepEqual(played(desktop), []);

  await app.set("sound", "on");
  await world.popUp("Loud");
  world.work.flood(numbered("Burst", 20));
  await notifications.shown(/(19|20) new messages/);
  await until("a sound", () => played(desktop).length);
  assert.deepEqual(played(desktop), ["paplay message-new-email"]);
});

scenario("the first player that works plays the first sound that there is", async (world) => {
  const { desktop } = world;
  installSounds(world, "message");
  await world.watchWork();
  for (const count of [2, 3]) {
    writeFileSync(desktop.scratch("played"), "");
    installPlayers(desktop, PLAYERS.slice(count - 1));
    await world.popUp("Loud");
    await until(`${count} players`, () => played(desktop).length >= count);
    assert.deepEqual(
      played(desktop),
      PLAYERS.slice(0, count).map((player) => `${player} message`),
    );
  }
});

scenario("an account's own sound is played, also with the general one off", async (world) => {
  installPlayers(world.desktop, PLAYERS);
  installSounds(world, "message", "message-new-email", "complete");
  await world.watchWork();
  await world.app.set("sound", "off");
  await world.app.run("settings", "set", "sound", "complete", "--account", "Work");
  await world.popUp("Loud");
  assert.equal(await until("a sound", () => played(world.desktop).join()), "paplay complete");
});

scenario(
  "a service that plays sounds is left to do so",
  async (world) => {
    await NotificationService.start(world.desktop, "GNOME 48");
    installPlayers(world.desktop, []);
    installSounds(world, "message");
    await world.watchWork();
    assert((await world.popUp("Loud")).sound);
    assert.match(await world.app.run("doctor"), /^ +ok +sound\b/m);
    assert.deepEqual(played(world.desktop), []);
  },
  { without: ["notifications"] },
);

scenario("doctor tries the sound at volume 0, and gives a cure if there is no player or no sound", async (world) => {
  const { app, desktop } = world;
  const failed = /^ +FAILED +sound\b.*\n +Cure: \S/m;
  installSounds(world, "message");
  installPlayers(desktop, PLAYERS);
  assert.match(await app.run("doctor"), /^ +ok +sound\b/m);
  assert.match(desktop.lines("played").join(), /^paplay .*--volume[= ]0\b/);

  installPlayers(desktop, []);
  assert.match(await app.run("doctor"), failed);
  installPlayers(desktop, PLAYERS);
  installSounds(world);
  assert.match(await app.run("doctor"), failed);
});

scenario("the window's switch says when no sound can be played", async (world) => {
  installPlayers(world.desktop, []);
  const user = await User.at(world);
  await user.press("Settings");
  await user.window.shows(/Play a sound\s+No sound can be played/);
});
