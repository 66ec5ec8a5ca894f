// The sound under dunst, which plays none: a real PulseAudio, whose only output is recorded.

import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Child } from "../rig/system/child.ts";
import type { Desktop } from "../rig/desktop/desktop.ts";
import { scenario } from "../rig/scenario.ts";
import { sleep, until } from "../rig/system/wait.ts";
import type { World } from "../rig/world.ts";

/** Starts a sound server whose output leads nowhere, and makes it the only one within Postbell's reach. */
async function startPulseAudio({ app, desktop }: World): Promise<Child> {
  // The rig's silent paplay gives way to the real one. The other players could find real speakers.
  rmSync(desktop.scratch("paplay"));
  for (const player of ["pw-play", "canberra-gtk-play"]) desktop.script(player, "exit 1");
  const socket = join(desktop.home, "run/pulse-socket");
  app.env.PULSE_SERVER = desktop.env.PULSE_SERVER = `unix:${socket}`;
  const modules = ["module-null-sink sink_name=speakers", `module-native-protocol-unix socket=${socket}`];
  const server = desktop.spawn(["pulseaudio", "-n", "--exit-idle-time=-1", ...modules.map((load) => `--load=${load}`)]);
  await server.reaches("a sound server", async () => (await desktop.spawn(["pactl", "info"]).finish()).status === 0);
  return server;
}

/** Records from now on. The result tells whether anything but silence has been played. */
async function listen(desktop: Desktop): Promise<() => boolean> {
  const recorder = desktop.spawn(["parec", "--device=speakers.monitor", "--format=s16le", "--latency-msec=50"]);
  await recorder.reaches("a recording", () => recorder.stdout);
  return () => /[^\0]/.test(recorder.stdout);
}

async function clients(desktop: Desktop): Promise<string> {
  return (await desktop.spawn(["pactl", "list", "short", "clients"]).finish()).output();
}

scenario("new mail is heard, but not in Do Not Disturb, and no connection to the sound server stays", async (world) => {
  const { desktop, notifications } = world;
  await startPulseAudio(world);
  const heard = await listen(desktop);
  await world.watchWork();
  await notifications.pause(true);
  const hidden = await world.popUp("Not disturbing");
  await sleep(3);
  await world.work.phone.read("Not disturbing");
  await notifications.gone(hidden);
  await notifications.pause(false);
  assert(!heard());

  await world.popUp("Loud");
  await until("a sound", heard);
  await until("the player to leave", async () => !/paplay|postbell/.test(await clients(desktop)));
});

scenario("doctor tries the sound unheard, and tells when the sound server has gone", async (world) => {
  const server = await startPulseAudio(world);
  const heard = await listen(world.desktop);
  assert.match(await world.app.run("doctor"), /^ +ok +sound\b/m);
  await sleep(1);
  assert(!heard());

  await server.stop();
  assert.match(await world.app.run("doctor"), /^ +FAILED +sound\b.*\n +Cure: \S/m);
});
