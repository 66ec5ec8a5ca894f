// Input that could be misread is taken as it was meant, or refused with the reason.

import assert from "node:assert/strict";
import { connect, createServer } from "node:net";
import { WITHOUT_NOTIFY } from "../../rig/servers/dovecot-config.ts";
import { listen, LOOPBACK } from "../../rig/network/ports.ts";
import { assertRefused } from "../../rig/app/postbell.ts";
import { scenario } from "../../rig/scenario.ts";
import type { World } from "../../rig/world.ts";

const SAVE = ["account", "add", "me@example.test", "--no-check", "--password-command", "true"];

scenario("a comma that could mark thousands is refused, and a decimal comma is taken", async ({ app }) => {
  assertRefused(await app.attempt(["settings", "set", "backoff-ceiling", "3,600s"]), /comma/);
  assert.equal(await app.run("settings", "get", "backoff-ceiling"), "5m\n");
  await app.set("backoff-ceiling", "1,5m");
  assert.equal(await app.run("settings", "get", "backoff-ceiling"), "1m 30s\n");
});

scenario("zeros that pad an IP address do not make it octal", async ({ app }) => {
  // No owner runs, so nothing connects to it.
  await app.run(...SAVE, "--host", "192.168.001.010");
  assert.equal((await app.accounts())[0]?.host, "192.168.1.10");
});

scenario("a port or half an address is refused as a host", async ({ app }) => {
  assertRefused(await app.attempt([...SAVE, "--host", "993"]), /looks like a port/);
  assertRefused(await app.attempt([...SAVE, "--host", "127.1"]), /neither a host name nor an IP address/);
  assert.deepEqual(await app.accounts(), []);
});

scenario("hook off removes the hook", async ({ app }) => {
  await app.set("hook", "mbsync -a");
  await app.set("hook", "off");
  assert.equal(await app.run("settings", "get", "hook"), "\n");
});

/** A way to the server on which "work" leads to the folder "Work" too, as it does on Exchange and Gmail. */
function ignoringCase({ scope, server }: World): Promise<number> {
  const relay = createServer((client) => {
    const upstream = connect(server.ports.starttls, LOOPBACK);
    client.on("data", (commands) => upstream.write(commands.toString().replace(/\bwork\b(?!@)/g, "Work")));
    upstream.pipe(client);
    upstream.on("error", () => client.destroy());
    client.on("error", () => upstream.destroy()).on("close", () => upstream.destroy());
  });
  return listen(scope, relay);
}

scenario(
  "two spellings of one folder count its mail once",
  async (world) => {
    const { app, work } = world;
    await work.phone.createFolder("Work");
    await work.deliver("Old", "Work");
    await world.add(work, ["--security", "none", "--folder", "Work", "--folder", "work"], await ignoringCase(world));
    await world.watch();
    await world.popUp("New", work, "Work");
    const { unread, folders } = await app.account("Work", ({ unread }) => unread >= 2);
    assert.deepEqual([unread, folders.map(({ name }) => name)], [2, ["Work"]]);
  },
  { server: { capabilities: WITHOUT_NOTIFY } },
);
