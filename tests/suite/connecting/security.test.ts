import assert from "node:assert/strict";
import { assertRefused, mailEvent } from "../../rig/app/postbell.ts";
import { scenario } from "../../rig/scenario.ts";

for (const security of ["starttls", "none"]) {
  scenario(`mail is watched with --security ${security}`, async ({ add, watch, work, server, notifications }) => {
    await add(work, ["--security", security], server.ports.starttls);
    const owner = await watch();
    await work.deliver("Hello");
    assert.equal((await mailEvent(owner, "Hello")).account, "Work");
    await notifications.shown("Hello");
    assert.equal(/Login: .*\bTLS\b/.test(server.log()), security === "starttls");
  });
}

scenario("the wrong kind of security for a port is named as the cause", async ({ tryAdd, work, server }) => {
  const [tlsToPlain, plainToTls] = await Promise.all([
    tryAdd(work, ["--security", "tls"], server.ports.starttls),
    tryAdd(work, ["--security", "starttls"], server.ports.tls),
  ]);
  assertRefused(tlsToPlain, /STARTTLS/i);
  assertRefused(plainToTls, /\bTLS\b/i);
});

scenario(
  "a server without STARTTLS gets no password",
  async ({ tryAdd, work, server }) => {
    assertRefused(await tryAdd(work, ["--security", "starttls"], server.ports.starttls), /STARTTLS/i);
    assert.equal(work.signIns() + work.refusals(), 0);
  },
  { server: { extra: "ssl = no" } },
);

scenario("a trusted certificate for another name gets no password", async ({ tryAdd, elsewhere, authority }) => {
  const home = await elsewhere("Home", {}, authority.issue("DNS:other.example.test"));
  assertRefused(await tryAdd(home), /certificate/i);
  assert.equal(home.signIns() + home.refusals(), 0);
});

scenario("an untrusted certificate is refused and shown, and can be pinned in any spelling", async (world) => {
  const identity = world.authority.selfSigned();
  const bare = identity.sha256.replaceAll(":", "").toLowerCase();
  const home = await world.elsewhere("Home", {}, identity);

  const refusal = await world.tryAdd(home);
  assertRefused(refusal, /--pin/);
  assert(refusal.stderr.replaceAll(":", "").toLowerCase().includes(bare), refusal.stderr);
  assert.equal(home.signIns() + home.refusals(), 0);

  await world.add(home, ["--pin", identity.sha256]);
  await world.app.run("account", "remove", "Home");
  await world.add(home, ["--pin", bare]);
  assertRefused(await world.app.attempt(["account", "edit", "Home", "--pin", ""]), /certificate/i);
});

scenario("a pin trusts that certificate and no other, not even a publicly trusted one", async (world) => {
  const { app, authority } = world;
  const pinned = authority.selfSigned();
  const home = await world.elsewhere("Home", {}, pinned);
  await world.add(home, ["--pin", pinned.sha256]);
  await world.watch();
  const signIns = home.signIns();

  await home.server.stop();
  home.server.present(authority.server);
  await home.server.resume();
  const { problem } = await app.account("Home", (account) => account.problem?.kind === "tls");
  assert.match(problem?.message ?? "", /certificate/i);
  assert.equal(home.signIns(), signIns);

  await app.run("account", "edit", "Home", "--pin", authority.server.sha256);
  await app.account("Home", "watching");
});

scenario("a version 1 certificate can be pinned too", async ({ authority, elsewhere, add, tryAdd }) => {
  const identity = authority.oldFashioned();
  const home = await elsewhere("Home", {}, identity);
  assertRefused(await tryAdd(home), /--pin/);
  await add(home, ["--pin", identity.sha256]);
  assert.equal(home.signIns(), 1);
});
