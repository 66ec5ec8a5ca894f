import assert from "node:assert/strict";
import { join } from "node:path";
import { filesHolding } from "../../rig/system/files.ts";
import { CLIENT_ID, MAIL_SCOPE, type OAuthServer } from "../../rig/network/oauth.ts";
import { reservePort } from "../../rig/network/ports.ts";
import { program } from "../../rig/app/postbell.ts";
import { scenario } from "../../rig/scenario.ts";
import { card, ENTER, User } from "../../rig/window/user.ts";
import { sleep, until } from "../../rig/system/wait.ts";
import { autoconfig } from "../../rig/network/web.ts";
import type { World } from "../../rig/world.ts";

/** Presses a button that opens the browser, and signs in there. */
async function signIn({ desktop, browser }: World, user: User, label = "Sign in with the browser"): Promise<void> {
  const before = desktop.opened().length;
  await user.press(label);
  await user.sees(".form-bar", /in your browser/);
  await browser.signIn(await until("the browser", () => desktop.opened()[before]));
}

async function chooseClient(user: User, oauth: OAuthServer): Promise<void> {
  await user.choose("method", "oauth");
  await user.choose("provider", "other");
  await user.fill({ client_id: CLIENT_ID, auth_url: oauth.authUrl, token_url: oauth.tokenUrl, scope: MAIL_SCOPE });
}

scenario("an address and a password lead to watching, and to the offer to start at log-in", async (world) => {
  const { app, work, dns, desktop } = world;
  dns.host("imap.hoster.test");
  dns.srv("_imaps._tcp.example.test", "imap.hoster.test", world.server.ports.tls);
  const user = await User.at(world);
  await user.press("Add account");
  await user.fill({ address: ` Work <${work.address}>` });
  await user.pressTwice("Continue");
  await user.sees('[aria-label="Server"]', /imap\.hoster\.test[^]*From .*SRV[^]*Is this your provider’s server/);
  await user.fill({ address: work.address + ENTER + ENTER });
  await user.sees('[aria-label="Server"]', /Is this your provider’s server/);
  await user.isAt("[name=address]");
  assert.equal(await user.value("password"), null);
  await user.press("Use this server");
  await user.fill({ password: work.password });
  assert.equal(work.signIns() + work.refusals(), 0);
  await user.press("Test and save");
  await user.sees(card(work.address, "watching"));

  const startsAtLogIn = async () => (await app.run("settings", "get", "start-at-login")).trim();
  assert.equal(await startsAtLogIn(), "off");
  await user.press("Start at log-in");
  await user.seesNo(".notice");
  assert.equal(filesHolding(join(desktop.home, ".config/autostart"), `${program("postbell")} --hidden`).length, 1);
  assert.equal(await startsAtLogIn(), "on");
});

scenario("a sign-in through the browser outlives its token, and is made again once revoked", async (world) => {
  const { oauth, mailbox } = await world.cloud();
  oauth.tokenSeconds = 4;
  await world.app.set("backoff-ceiling", "2s");
  const user = await User.at(world);
  async function signInAndSave() {
    await signIn(world, user);
    await user.sees(card("Cloud", "watching"));
  }
  async function expireAndHangUp() {
    await mailbox.server.stop();
    await sleep(oauth.tokenSeconds);
    await mailbox.server.resume();
  }

  await user.describe(mailbox);
  await chooseClient(user, oauth);
  await signInAndSave();

  const refreshes = oauth.refreshes;
  await expireAndHangUp();
  await mailbox.deliver("After the expiry");
  await user.sees(".mail", /After the expiry/);
  assert(oauth.refreshes > refreshes);
  assert.deepEqual(world.notifications.matching("needs attention"), []);

  await oauth.revoke();
  await expireAndHangUp();
  await user.sees(card("Cloud", "needs-attention"), /sign in again/i);
  await user.press("Sign in…");
  await user.isAt("[type=submit]");
  await signInAndSave();
});

scenario(
  "a certificate is pinned, and one that takes its place gets no password and raises an alert",
  async (world) => {
    const { app, authority, notifications } = world;
    const [first, second] = [authority.selfSigned(), authority.selfSigned()];
    const home = await world.elsewhere("Home", {}, first);
    const user = await User.at(world);
    await user.describe(home);
    await user.fill({ password: home.password });
    await user.press("Test and save");
    await user.sees(".failure", new RegExp(`certificate check failed[^]*homemade[^]*${first.sha256}`));
    assert.equal(home.signIns() + home.refusals(), 0);
    await user.press("Pin this certificate");
    await user.sees(card("Home", "watching"));

    const signIns = home.signIns();
    await home.server.stop();
    home.server.present(second);
    await home.server.resume();
    const retried = async () => {
      await app.run("retry");
      return notifications.matching("Home needs attention")[0];
    };
    const alert = await until("an alert", retried, 90);
    const [, attempts] = await user.sees(card("Home", "needs-attention"), /certificate[^]*Attempt (\d+) failed/);
    assert(Number(attempts) >= 10, `an alert after ${attempts} attempts`);

    await notifications.press(alert, "Edit account");
    await user.sees("main:has(form) > .notice", /certificate has changed/);
    await user.sees(
      ".failure",
      new RegExp(`not the certificate that you pinned[^]*${second.sha256}[^]*${first.sha256}`),
    );
    assert.deepEqual([home.signIns(), home.refusals()], [signIns, 0]);
    await user.press("Pin the new certificate");
    await user.sees(card("Home", "watching"));
  },
);

scenario("a sign-in through the browser lasts through a correction, and serves no other address", async (world) => {
  const { oauth, mailbox } = await world.cloud();
  const user = await User.at(world);
  await user.describe(mailbox, await reservePort(world.scope));
  await chooseClient(user, oauth);
  await signIn(world, user);
  await user.sees("[role=alert]", /The connection failed/);
  assert.doesNotMatch((await user.texts("main")).join(), /Signed in/);

  await user.fill({ address: "another@example.test" });
  await user.sees("[type=submit]", /Sign in with the browser/);
  await user.fill({ address: mailbox.address, port: String(mailbox.server.ports.tls) });
  await user.press("Test and save");
  await user.sees(card("Cloud", "watching"));
  assert.equal(world.desktop.opened().length, 1);
});

scenario(
  "a provider that registers Postbell needs no client, and an abandoned sign-in replaces nothing",
  async (world) => {
    const { dns, web, keyring } = world;
    const { oauth, mailbox } = await world.cloud();
    dns.host("autoconfig.example.test");
    // The issuer has to be in the mail server's domain.
    web.pages.set("autoconfig.example.test/mail/config-v1.1.xml", autoconfig("localhost", mailbox.server.ports.tls));
    oauth.publish(web);
    const user = await User.at(world);
    await user.press("Add account");
    await user.fill({ address: mailbox.address });
    await user.press("Continue");
    assert.doesNotMatch((await user.sees('[aria-label="Sign-in"]', /nothing to register/)).input, /Client id/);
    await signIn(world, user);
    await user.sees(card(mailbox.address, "watching"));
    assert.equal(oauth.registered.length, 1);
    const grant = await keyring.secrets();

    oauth.user = "somebody-else@example.test";
    await user.press(`Edit ${mailbox.address}`);
    await signIn(world, user, "Sign in again and save");
    await user.sees("[role=alert]", /The sign-in failed/);
    await user.press("Back");
    await user.press(`Edit ${mailbox.address}`);
    await user.press("Folders and more options");
    await user.fill({ name: "Cloud" });
    await user.press("Test and save");
    await user.sees(card("Cloud", "watching"));
    assert.deepEqual(await keyring.secrets(), grant);
  },
);
