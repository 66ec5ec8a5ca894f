// Signing in to the providers' personas.

import assert from "node:assert/strict";
import { gmail } from "../../rig/personas/gmail.ts";
import { icloud } from "../../rig/personas/icloud.ts";
import { microsoft } from "../../rig/personas/microsoft.ts";
import { netease } from "../../rig/personas/netease.ts";
import { Relay } from "../../rig/personas/relay.ts";
import { yahoo } from "../../rig/personas/yahoo.ts";
import { assertRefused } from "../../rig/app/postbell.ts";
import { scenario } from "../../rig/scenario.ts";

for (const [name, persona] of [
  ["lists SASL-IR and takes no inline response", netease],
  ["lists AUTH=PLAIN and takes only LOGIN", icloud],
] as const) {
  scenario(`a server that ${name} costs one sign-in`, async (world) => {
    const relay = await Relay.start(world, persona());
    await world.add(world.work, [], relay.port);
    assert.equal(relay.signIns.length, 1, relay.signIns.join("\n"));
  });
}

scenario("a password that is not ASCII signs in where an inline response is refused", async (world) => {
  await world.work.setPassword("pässwörd-密码");
  const relay = await Relay.start(world, netease());
  await world.add(world.work, [], relay.port);
  assert.equal(world.work.signIns(), 1);
});

for (const [name, persona, words] of [
  ["Gmail", gmail, /Invalid credentials \(Failure\)/],
  ["iCloud", icloud, /Authentication Failed/],
  ["Yahoo", yahoo, /LOGIN Invalid credentials/],
  ["NetEase", netease, /Login error or password error/],
] as const) {
  scenario(`${name}'s persona: a wrong password costs one sign-in, however many folders are watched`, async (world) => {
    const { app, work } = world;
    for (const folder of ["Second", "Third"]) await work.phone.createFolder(folder);
    const relay = await Relay.start(world, persona());
    const folders = ["INBOX", "Second", "Third"].flatMap((folder) => ["--folder", folder]);
    const add = [...work.addCommand(relay.port), "--password-stdin", ...folders];
    assertRefused(await app.attempt(add, "wrong\n"), words);
    assert.equal(relay.signIns.length, 1, relay.signIns.join("\n"));

    (await app.attempt([...add, "--no-check"], "wrong\n")).output();
    await app.watch();
    const { problem } = await app.account("Work", (account) => account.problem);
    assert.match(problem?.server_said ?? "", words);
    assert.equal(relay.signIns.length, 2, relay.signIns.join("\n"));
  });
}

scenario("Microsoft's persona: a password is never sent, and OAuth is named as the way in", async (world) => {
  const relay = await Relay.start(world, microsoft());
  assertRefused(await world.tryAdd(world.work, [], relay.port), /OAuth/);
  assert.deepEqual(relay.signIns, []);
});
