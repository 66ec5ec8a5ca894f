import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { filesHolding } from "../../rig/system/files.ts";
import { CLIENT_ID, MAIL_SCOPE, METADATA, type Refusal, STANDARD_SCOPE } from "../../rig/network/oauth.ts";
import { assertRefused, mailEvent } from "../../rig/app/postbell.ts";
import { scenario } from "../../rig/scenario.ts";
import { sleep, until } from "../../rig/system/wait.ts";
import type { World } from "../../rig/world.ts";

const SHORT_SECONDS = 4;

/** Starts a command with `--oauth`, as far as the address that it wants opened. */
async function start({ app }: World, command: string[]) {
  const child = app.start([...command, "--oauth"]);
  const address = await child.reaches("an address to open", () => /https:\/\/\S+\?\S+(?=\s)/.exec(child.stderr)?.[0]);
  return { child, address };
}

/** Starts to add an account with the client that the server knows. */
async function begin(world: World, tokenSeconds = 3600) {
  const { oauth, mailbox } = await world.cloud();
  oauth.tokenSeconds = tokenSeconds;
  const endpoints = ["--auth-url", oauth.authUrl, "--token-url", oauth.tokenUrl];
  const client = ["--oauth-provider", "other", "--client-id", CLIENT_ID, ...endpoints, "--scope", MAIL_SCOPE];
  const launch = (command: string[]) => start(world, [...command, ...client]);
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

scenario("an Outlook.com address signs in as a consumer, unless a tenant is given", async (world) => {
  for (const [address, more, tenant] of [
    ["ada@outlook.com", [], "consumers"],
    ["ada@hotmail.co.uk", [], "consumers"],
    ["ada@outlook.com", ["--tenant", "common"], "common"],
    ["ada@example.test", ["--host", "outlook.office365.com"], "common"],
  ] as const) {
    // Nobody visits the address, so nothing is sent.
    const flow = await start(world, ["account", "add", address, "--client-id", "an-id", ...more]);
    await flow.child.stop();
    assert.equal(flow.address.replace(/\?.*/, ""), `https://login.microsoftonline.com/${tenant}/oauth2/v2.0/authorize`);
  }
});

const microsoft = (error: string, code: number, words: string): Refusal => ({
  error,
  error_description: `AADSTS${code}: ${words} Trace ID: 70008a00-5007-4650-8173-000000070043`,
  error_codes: [code],
});

/** What the message must say, and what becomes of the account. */
const REFUSALS: [Refusal, message: RegExp, outcome: "withdrawn" | "held" | "unavailable"][] = [
  [{ error: "temporarily_unavailable" }, /unavailable/, "unavailable"],
  [microsoft("invalid_request", 90033, "A transient error has occurred."), /unavailable/, "unavailable"],
  [microsoft("invalid_grant", 50196, "The server has seen a client request loop."), /unavailable/, "unavailable"],
  [{ error: "invalid_client" }, /refused/, "held"],
  [microsoft("invalid_client", 7000218, "The request must contain a client secret."), /desktop|public/i, "held"],
  [{ error: "invalid_request", error_description: "It mentions invalid_grant." }, /refused/, "held"],
  [
    microsoft("invalid_grant", 53003, "Access has been blocked by Conditional Access policies."),
    /refused|organisation/,
    "held",
  ],
  [
    microsoft("invalid_grant", 700003, "The device was not found. Ask an administrator."),
    /refused|sign in again/,
    "held",
  ],
  [
    microsoft("unauthorized_client", 700016, "The application was not installed by the administrator."),
    /client id/,
    "held",
  ],
  [microsoft("invalid_grant", 65001, "The user has not consented to use the application."), /administrator/, "held"],
  [microsoft("invalid_grant", 90094, "The grant requires admin permission."), /administrator/, "held"],
  [
    microsoft("invalid_grant", 50078, "Authentication has expired due to policies of your administrator."),
    /sign in again/i,
    "withdrawn",
  ],
  [
    microsoft("invalid_grant", 700082, "The refresh token has expired due to inactivity."),
    /sign in again/i,
    "withdrawn",
  ],
  [
    microsoft("invalid_grant", 50133, "The session is not valid after a password change."),
    /sign in again/i,
    "withdrawn",
  ],
  [{ error: "invalid_grant", error_description: "Token has been expired or revoked." }, /sign in again/i, "withdrawn"],
];

scenario("only a withdrawn grant ends the tries, and each refusal of a token has its true cause", async (world) => {
  const { app } = world;
  const { oauth, expireAndHangUp } = await watched(world);
  oauth.failing = true;
  await expireAndHangUp();
  await until("a try for a token", () => oauth.failures);
  oauth.failing = false;

  for (const [refusal, message, outcome] of REFUSALS) {
    oauth.refusal = refusal;
    const words = refusal.error_description?.slice(0, 20) ?? refusal.error;
    await app.run("retry");
    const { problem, retry } = await app.account(
      "Cloud",
      ({ state, problem, retry }) =>
        state !== "connecting" &&
        problem?.server_said?.includes(words) &&
        // A refusal is first tried once more at once.
        (problem.kind !== "credentials" || retry === null || retry.hold_ms > 0),
    );
    assert.match(problem?.message ?? "", message, words);
    assert.equal(/administrator|consent/.test(problem?.message ?? ""), message.source === "administrator", words);
    assert.deepEqual(
      { words, kind: problem?.kind, isTriedAgain: retry !== null },
      { words, kind: outcome === "unavailable" ? "unavailable" : "credentials", isTriedAgain: outcome !== "withdrawn" },
    );
  }

  // No refusal has made Postbell throw the grant away.
  oauth.refusal = undefined;
  await app.run("retry");
  await app.account("Cloud", "watching");
});

scenario("where a client can register itself, --oauth needs nothing else, then or later", async (world) => {
  const { app, browser, keyring } = world;
  const { oauth, mailbox } = await world.cloud();
  oauth.tokenSeconds = SHORT_SECONDS;
  oauth.publish(world.web);
  const first = await start(world, mailbox.addCommand());
  assert(new URL(first.address).searchParams.get("scope")?.split(" ").includes(STANDARD_SCOPE), first.address);
  await browser.signIn(first.address);
  (await first.child.ended()).output();
  assert.deepEqual(
    oauth.registered.map((c) => [c.client_name, c.application_type, c.token_endpoint_auth_method, c.grant_types]),
    [["Postbell", "native", "none", ["authorization_code", "refresh_token"]]],
  );

  // A later process refreshes as the same client, with no need of the metadata.
  world.web.pages.clear();
  await sleep(SHORT_SECONDS);
  const refreshes = oauth.refreshes;
  await world.watch();
  assert.deepEqual([oauth.refreshes > refreshes, oauth.registered.length], [true, 1]);
  assert.match((await world.popUp("Hello", mailbox)).body, /^Hello/);

  oauth.publish(world.web);
  oauth.tokenSeconds = 3600;
  await oauth.revoke();
  const second = await start(world, ["account", "edit", "Cloud"]);
  await browser.signIn(second.address);
  (await second.child.ended()).output();
  await app.run("account", "folders", "Cloud");
  await app.account("Cloud", "watching");
  assert.equal((await keyring.secrets()).length, 1);
  for (const token of [...oauth.accessTokens, ...oauth.refreshTokens])
    assert.deepEqual(filesHolding(app.home, token), []);
});

scenario(
  "the metadata may lie at the address's domain, and a reply from another issuer is not redeemed",
  async (world) => {
    const { app, browser } = world;
    const { oauth, mailbox } = await world.cloud();
    world.dns.host("example.test");
    oauth.publish(world.web, "example.test");
    // The server's metadata promises the parameter, so its absence is as wrong as another value.
    for (const issuer of [`${oauth.issuer}/other`, undefined]) {
      const { child, address } = await start(world, mailbox.addCommand());
      const redirect = await browser.authorise(address);
      if (issuer) redirect.searchParams.set("iss", issuer);
      else redirect.searchParams.delete("iss");
      await browser.visit(redirect);
      assertRefused(await child.ended(), /issuer|another/i);
    }
    assert.deepEqual([oauth.accessTokens, await app.accounts()], [[], []]);

    const { child, address } = await start(world, mailbox.addCommand());
    await browser.signIn(address);
    (await child.ended()).output();
  },
);

scenario("metadata that is missing or unfit registers nothing, and the error says what to do", async (world) => {
  const { app, web, desktop } = world;
  const { oauth, mailbox } = await world.cloud();
  const assertUnfit = async (cause = /client.id/i) =>
    assertRefused(await app.attempt([...mailbox.addCommand(), "--oauth"]), cause);
  await assertUnfit();
  web.pages.set(`localhost${METADATA}`, "<html>Welcome</html>");
  await assertUnfit();

  oauth.publish(web);
  for (const flaw of [
    { issuer: `https://localhost:${web.port}` },
    { registration_endpoint: undefined },
    { scopes_supported: ["openid", "offline_access"] },
  ]) {
    oauth.falseMetadata = flaw;
    await assertUnfit();
  }
  // A document from the network has no business with plain HTTP, on this machine least of all.
  const plain = new URL(oauth.introspectionUrl).origin;
  for (const flaw of [{ registration_endpoint: `${plain}/reg` }, { token_endpoint: `${plain}/token` }]) {
    oauth.falseMetadata = flaw;
    await assertUnfit(/client.id|https/i);
  }
  assert.deepEqual([oauth.registered, desktop.opened(), await app.accounts()], [[], [], []]);
});

scenario("a mail server that names a stranger's issuer gets no token that is good at the stranger's", async (world) => {
  const { oauth, mailbox } = await world.cloud();
  world.dns.host("imap.hoster.test");
  oauth.publish(world.web, "imap.hoster.test");
  const server = ["--host", "imap.hoster.test", "--port", String(mailbox.server.ports.tls)];
  const child = world.app.start(["account", "add", mailbox.address, ...server, "--oauth"]);
  await until("a refusal or a sign-in", () => child.status !== undefined || world.desktop.opened().length);
  // Either the issuer is refused, or it is told whom the token is for (RFC 8707).
  const [address] = world.desktop.opened();
  if (address) assert.match(new URL(address).searchParams.get("resource") ?? "no resource", /imap\.hoster\.test/);
  else assertRefused(child, /client.id|issuer/i);
});
