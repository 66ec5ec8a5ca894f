// An account that this version cannot fully read, and the rules that refer to an account.

import assert from "node:assert/strict";
import type { Check } from "../../rig/app/contract.ts";
import { Mailbox } from "../../rig/mail/mailbox.ts";
import { assertRefused, mailEvent } from "../../rig/app/postbell.ts";
import { scenario } from "../../rig/scenario.ts";
import { card, User } from "../../rig/window/user.ts";
import type { World } from "../../rig/world.ts";

const UNKNOWN = /does not know how this account signs in/;

/** "Work" as usual, and "Future" with a way to sign in that a later version might store. */
async function withUnknownMethod({ add, app, server, work }: World): Promise<Mailbox> {
  const future = await Mailbox.create(server, "Future");
  await add(future, ["--no-check"]);
  await add(work);
  await app.sql(`UPDATE accounts SET account = json_set(account, '$.auth', json('{"method":"passkey","slot":3}'))
    WHERE account ->> 'name' = 'Future'`);
  return future;
}

scenario("an account with an unknown sign-in method alone needs attention, until it is edited", async (world) => {
  const { app, notifications } = world;
  const future = await withUnknownMethod(world);
  assert.deepEqual(
    (await app.accounts()).map(({ address }) => address),
    [future.address, world.work.address],
  );
  assert.match(await app.run("account", "list"), /Future[^]*Work/);
  assert.deepEqual(
    (await app.json<Check>("check")).accounts.map(({ state }) => state),
    ["failed", "ok"],
  );
  const doctor = await app.attempt(["doctor", "Future"]);
  assert.equal(doctor.status, 1);
  assert.match(doctor.stdout, UNKNOWN);

  await app.watch();
  assert.match((await app.account("Future", "needs-attention")).problem?.message ?? "", UNKNOWN);
  await notifications.shown("Future needs attention");
  await app.account("Work", "watching");
  assert.match((await world.popUp("Undisturbed")).body, /^Undisturbed/);
  assert.equal(future.signIns() + future.refusals(), 0);

  (await app.attempt(["account", "edit", "Future", "--password-stdin"], `${future.password}\n`)).output();
  await app.account("Future", "watching");
  assert.match((await world.popUp("Mended", future)).body, /^Mended/);
});

scenario(
  "an account with an unknown sign-in method keeps it for a later version, and can be removed",
  async (world) => {
    const { app, keyring } = world;
    await withUnknownMethod(world);
    await app.watch();
    await app.run("account", "pause", "Future");
    await app.account("Future", "paused");
    await app.run("account", "resume", "Future");
    await app.account("Future", "needs-attention");
    assertRefused(await app.attempt(["account", "edit", "Future", "--name", "Later"]), UNKNOWN);
    const stored = await app.sql("SELECT account -> 'auth' FROM accounts WHERE account ->> 'name' = 'Future'");
    assert.deepEqual(JSON.parse(stored), { method: "passkey", slot: 3 });

    await app.run("account", "remove", "Future");
    assert.deepEqual(
      (await app.status()).accounts.map(({ name }) => name),
      ["Work"],
    );
    assert.equal((await keyring.secrets()).length, 1);
  },
);

scenario("an account with an unknown sign-in method is mended in the window", async (world) => {
  const future = await withUnknownMethod(world);
  await world.app.watch();
  const user = await User.at(world);
  await user.sees(card("Work", "watching"));
  await user.sees(card("Future", "needs-attention"), UNKNOWN);
  await user.pressForAccount("Future", "Edit");
  await user.fill({ password: future.password });
  await user.press("Test and save");
  await user.sees(card("Future", "watching"));
});

scenario("a rule stays with its account, and not with the name", async (world) => {
  const { app, work, notifications } = world;
  const home = await Mailbox.create(world.server, "Home");
  await world.add(home);
  const owner = await world.watchWork();
  await app.run("rule", "add", "mute", "account", "Work");
  await app.run("account", "edit", "Work", "--name", "Office");
  await app.run("account", "edit", "Home", "--name", "Work");
  assert.deepEqual(await app.json("rule", "list"), [{ effect: "mute", on: "account", value: "Office" }]);
  await work.deliver("Muted");
  assert.equal((await mailEvent(owner, "Muted")).account, "Office");
  assert.match((await world.popUp("Heard", home)).body, /^Heard/);
  assert.equal(notifications.all.length, 1);

  await app.run("account", "remove", "Office");
  assert.deepEqual(await app.json("rule", "list"), []);
  await app.run("account", "edit", "Work", "--name", "Office");
  assert.match((await world.popUp("Still heard", home)).body, /^Still heard/);
});
