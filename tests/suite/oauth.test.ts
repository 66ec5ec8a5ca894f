import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { filesHolding } from "../rig/files.ts";
import { CLIENT_ID, MAIL_SCOPE } from "../rig/oauth.ts";
import { assertRefused, mailEvent } from "../rig/postbell.ts";
import { scenario } from "../rig/scenario.ts";
import { sleep, until } from "../rig/wait.ts";
import type { World } from "../rig/world.ts";

const SHORT_SECONDS = 4;

/** Starts `account add --oauth`, as far as the address that it wants opened. */
async function begin(world: World, tokenSeconds = 3600) {
  const { oauth, mailbox } = await world.cloud();
  oauth.tokenSeconds = tokenSeconds;
  const client = [
    "--client-id",
    CLIENT_ID,
    "--auth-url",
    oauth.authUrl,
    "--token-url",
    oauth.tokenUrl,
    "--scope",
    MAIL_SCOPE,
  ];
  const launch = async (command: string[]) => {
    const child = world.app.start([...command, "--oauth", "--oauth-provider", "other", ...client]);
    const address = await child.reaches(
      "an address to open",
      () => /https:\/\/localhost\S+(?=\s)/.exec(child.stderr)?.[0],
    );
    return { child, address };
  };
  return { oauth, mailbox, launch, ...(await launch(mailbox.addCommand())) };
}

/** An account that is signed in and watched, with tokens that soon expire. */
async function watched(world: World) {
  const flow = await begin(world, SHORT_SECONDS);
  await world.browser.signIn(flow.address);
  (await flow.child.ended()).output();
  await world.app.set("backoff-ceiling", "2s");
  const owner = await world.app.watch({ POSTBELL_LOG: "trace" });
  await world.app.account("Cloud", "watching");
  const expireAndHangUp = async () => {
    await sleep(SHORT_SECONDS);
    await flow.mailbox.server.stop();
    await flow.mailbox.server.resume();
  };
  return { ...flow, owner, expireAndHangUp };
}

scenario(
  "a sign-in through the browser is refreshed, and each rotated token is kept in the keyring alone",
  async (world) => {
    const { oauth, mailbox, owner, address, expireAndHangUp } = await watched(world);
    assert.deepEqual(world.desktop.opened(), [address]);
    const refreshes = oauth.refreshes;
    await expireAndHangUp();
    await mailbox.deliver("After the expiry");
    await mailEvent(owner, "After the expiry");
    await world.notifications.shown("After the expiry");
    assert(oauth.refreshes > refreshes);

    // The server ends the grant if an old refresh token comes back, as it would from a restart that lost the new one.
    await owner.stop();
    await sleep(SHORT_SECONDS);
    await world.watch();
    assert.deepEqual(world.notifications.matching("needs attention"), []);
    assert((await world.keyring.secrets()).join().includes(oauth.refreshTokens.at(-1) ?? "no token"));
    for (const token of [...oauth.accessTokens, ...oauth.refreshTokens]) {
      assert.deepEqual([...filesHolding(world.app.home, token), ...filesHolding(world.desktop.home, token)], []);
    }
  },
);

scenario("processes that refresh at the same time do not spoil the grant", async (world) => {
  const { oauth, owner } = await watched(world);
  await owner.stop();
  await sleep(SHORT_SECONDS);
  const refreshes = oauth.refreshes;
  await Promise.all(Array.from({ length: 4 }, () => world.app.run("account", "folders", "Cloud")));
  assert(oauth.refreshes > refreshes);
  await world.watch();
});

scenario("a revoked grant asks for a new sign-in, which mends it", async (world) => {
  const { oauth, launch, expireAndHangUp } = await watched(world);
  await oauth.revoke();
  await expireAndHangUp();
  const { problem } = await world.app.account("Cloud", "needs-attention");
  assert.equal(problem?.kind, "credentials");
  assert.match(problem.message, /sign in again/i);
  await world.notifications.shown("needs attention");

  const { child, address } = await launch(["account", "edit", "Cloud"]);
  await world.browser.signIn(address);
  (await child.ended()).output();
  await world.app.account("Cloud", "watching");
});

scenario("a token server that fails is an ordinary outage", async (world) => {
  const { oauth, expireAndHangUp } = await watched(world);
  oauth.failing = true;
  await expireAndHangUp();
  await until("three tries for a token", () => oauth.failures >= 3);
  assert.notEqual((await world.app.account("Cloud", "waiting")).problem?.kind, "credentials");
  oauth.failing = false;
  await world.app.account("Cloud", "watching");
  assert.deepEqual(world.notifications.all, []);
});

scenario("a redirect with the wrong state is not redeemed", async (world) => {
  const { oauth, address } = await begin(world);
  const redirect = await world.browser.authorise(address);
  redirect.searchParams.set("state", "another");
  await world.browser.visit(redirect);
  await sleep(2);
  assert.deepEqual([oauth.accessTokens, await world.app.accounts()], [[], []]);
});

scenario("a denied consent is told, and saves nothing", async (world) => {
  const { oauth, address, child } = await begin(world);
  oauth.user = undefined;
  await world.browser.signIn(address);
  assertRefused(await child.ended(), /denied|declined|refused/i);
  assert.deepEqual([await world.app.accounts(), await world.keyring.secrets()], [[], []]);
});

for (const mechanism of ["xoauth2", "oauthbearer"]) {
  scenario(`a token command signs in with ${mechanism}, and a bad token is refused`, async (world) => {
    const { oauth, address, child } = await begin(world);
    await world.browser.signIn(address);
    await child.ended();
    await world.app.run("account", "remove", "Cloud");
    const mailbox = await world.elsewhere("Cloud", {
      introspection: oauth.introspectionUrl,
      extra: `auth_mechanisms = ${mechanism}`,
    });
    const file = world.desktop.scratch("token");
    const command = [...mailbox.addCommand(), "--token-command", `cat ${file}`];

    writeFileSync(file, "not-a-token\n");
    assertRefused(await world.app.attempt(command), /Authentication failed/);
    writeFileSync(file, `${oauth.accessTokens[0]}\n`);
    await world.app.run(...command);
    await world.watch();
    assert.equal(mailbox.signIns(), 2);
  });
}

scenario("with no client id, a built-in provider says that one is needed", async ({ app, work, desktop }) => {
  assertRefused(await app.attempt([...work.addCommand(), "--oauth", "--oauth-provider", "google"]), /client.id/i);
  assert.deepEqual(desktop.opened(), []);
});
