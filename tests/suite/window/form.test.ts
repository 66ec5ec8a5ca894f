// What a new user does to the account form: mistypes, goes back, and is interrupted.

import assert from "node:assert/strict";
import { join } from "node:path";
import { Maildir } from "../../rig/mail/maildir.ts";
import { filesHolding } from "../../rig/system/files.ts";
import { BUS_ERROR } from "../../rig/desktop/keyring.ts";
import { reservePort } from "../../rig/network/ports.ts";
import { scenario } from "../../rig/scenario.ts";
import { card, ENTER, User } from "../../rig/window/user.ts";

const OPTIONS = "Folders and more options";

scenario("typed text outlives another address and another method, until it is discarded", async (world) => {
  const user = await User.at(world);
  await user.press("Add account");
  await user.fill({ address: "me@gmail.com" });
  await user.press("Continue");
  await user.press("Change");
  await user.press(OPTIONS);
  await user.fill({ user: "ada", password: "typed-password", name: "Mine" });
  await user.choose("method", "oauth");
  await user.fill({ client_id: "my-client", client_secret: "typed-secret" });
  await user.choose("method", "password-command");
  await user.fill({ command: "pass mail" });

  await user.fill({ address: "me@yahoo.com" });
  await user.press("Continue");
  await user.sees("[name=host]");
  await user.press("Back");
  await user.answer("Keep editing");
  assert.deepEqual(await user.values("address", "host", "webmail", "user", "name", "command"), [
    ...["me@yahoo.com", "imap.mail.yahoo.com", "https://mail.yahoo.com/"],
    ...["ada", "Mine", "pass mail"],
  ]);
  await user.choose("method", "oauth");
  assert.deepEqual(await user.values("client_id", "client_secret"), ["my-client", "typed-secret"]);
  await user.choose("method", "password");

  await user.fill({ host: "own.example.test" });
  await user.fill({ address: "me@example.test" });
  assert.deepEqual(await user.values("host", "port", "password"), ["own.example.test", "993", "typed-password"]);
  for (const home of [world.app.home, world.desktop.home]) {
    assert.deepEqual([...filesHolding(home, "typed-password"), ...filesHolding(home, "typed-secret")], []);
  }

  await user.press("Discard");
  await user.seesNo("[name=host]");
  await user.fill({ address: "me@gmail.com" });
  await user.press("Continue");
  await user.sees("[name=password]");
  assert.deepEqual(await user.values("password", "name"), ["", ""]);
});

scenario(
  "an alert asks before typed text is lost, and its password is in view and not held up by a deleted folder",
  async (world) => {
    const { app, work, server, notifications } = world;
    await work.phone.createFolder("Lists");
    await world.add(work, ["--folder", "INBOX", "--folder", "Lists"]);
    await world.watch("hidden");
    const user = await User.at(world);
    await user.press("Add account");
    await user.fill({ address: "half@typed.test" });

    await work.phone.deleteFolder("Lists");
    await work.setPassword("the next one");
    await server.stop();
    await server.resume();
    await app.account("Work", "needs-attention");
    await notifications.press(await notifications.shown("Work needs attention"), "Edit account");
    await user.sees("dialog[open]", /Discard what you entered/);
    assert.equal(await user.value("address"), "half@typed.test");
    await user.answer("Discard");
    await user.isAt("[name=password]");
    await user.press("Back");
    await user.pressTwice("Enter the password…");
    await user.isAt("[name=password]");
    await user.fill({ password: work.password });
    await user.press("Test and save");
    await user.sees(card("Work", "watching"));

    await user.press("Add account");
    await user.sees("[name=address]");
    assert.equal(await user.value("address"), "");
    await user.press("Back");

    await user.press("Edit Work");
    await user.press(OPTIONS);
    assert.equal(await user.value("password"), "");
    await user.press("Choose folders from the server");
    await user.press("Lists does not exist");
    await user.fill({ archive_folder: "Atic" });
    await user.press("Test and save");
    await user.sees("[role=alert]", /Atic/);
    await user.fill({ archive_folder: "Attic" });
    await user.press("Test and save");
    await user.sees(card("Work", "watching"));
    assert.deepEqual((await app.accounts())[0]?.folders, ["INBOX"]);
  },
);

scenario("no stored password or command output goes to a changed host unasked", async (world) => {
  const { app, work, dns } = world;
  const twin = await world.elsewhere("Work");
  const home = await world.elsewhere("Home");
  dns.host("imap.example.test", "mail.example.test");
  await world.add(work);
  await app.run(...home.addCommand(), "--password-command", `echo ${home.password}`);
  const user = await User.at(world);
  async function decline(question: RegExp) {
    await user.sees("dialog[open]", question);
    await user.answer("Cancel");
  }

  await user.pressForAccount("Home", "Edit");
  // The second Enter meets the question.
  await user.fill({ host: `imap.example.test${ENTER}${ENTER}` });
  await decline(/what the command prints to imap\.example\.test/);
  await user.backAndDiscard();

  // The port alone needs no question, and its failure brings up "Save anyway".
  await user.pressForAccount("Work", "Edit");
  await user.fill({ port: String(await reservePort(world.scope)) });
  await user.press("Test and save");
  await user.sees("[role=alert]", /The connection failed/);
  await user.fill({ host: "imap.example.test", port: String(twin.server.ports.tls) });
  await user.press(OPTIONS);
  for (const label of ["Save anyway", "Choose folders from the server", "Test and save"]) {
    await user.press(label);
    await decline(/stored password to imap\.example\.test[^]*localhost/);
  }
  assert.deepEqual([twin.signIns() + twin.refusals(), (await app.accounts())[0]?.host], [0, "localhost"]);

  await user.press("Choose folders from the server");
  await user.press("Send it");
  await user.sees(".folder-picker ul", /INBOX/);
  await user.fill({ host: "mail.example.test" });
  await user.press("Test and save");
  await decline(/mail\.example\.test/);
  await user.fill({ password: twin.password });
  await user.press("Test and save");
  await user.sees(card("Work", "watching"));
  assert.equal((await app.accounts())[0]?.host, "mail.example.test");
});

scenario("an address that has an account is refused before any password, on every way in", async (world) => {
  const { work } = world;
  await world.add(work);
  const user = await User.at(world);
  const REFUSAL = ".field:has([name=address]) [role=alert]";
  await user.press("Add account");
  for (const way of ["Continue", "Enter the server manually", "Watch mail on this computer"]) {
    await user.fill({ address: work.address.toUpperCase() });
    await user.seesNo(REFUSAL);
    await user.press(way);
    await user.sees(REFUSAL, /already an account/);
    assert.deepEqual(await user.values("password", "host", "path"), [null, null, null]);
  }

  await user.fill({ address: "new@example.test" });
  await user.press("Enter the server manually");
  await user.fill({ host: "localhost", address: work.address, port: "993" });
  await user.sees(REFUSAL, /already an account/);
  assert.equal(await user.value("password"), "");
});

scenario("a mailbox that is watched under another address is refused at its user name", async (world) => {
  const { app, work } = world;
  await world.add(work);
  const user = await User.at(world);
  await user.press("Add account");
  await user.fill({ address: "alias@example.test" });
  await user.press("Enter the server manually");
  const port = String(work.server.ports.tls);
  await user.fill({ host: "localhost", port, user: work.address, password: work.password });
  await user.press("Test and save");
  await user.sees(".field:has([name=user]) [role=alert]", /Work/);
  await user.isAt("[name=user]");
  assert.equal((await app.accounts()).length, 1);
});

scenario("the ways in that need no look-up ask for the address on their next step", async (world) => {
  const maildir = Maildir.create(join(world.desktop.home, "Mail"));
  const user = await User.at(world);
  await user.press("Add account");
  await user.press("Continue");
  await user.sees("[role=alert]");
  await user.press("Enter the server manually");
  await user.sees("[name=host]");
  await user.seesNo("[role=alert]");
  await user.press("Back");

  await user.press("Add account");
  await user.press("Watch mail on this computer");
  await user.sees("[name=path]");
  await user.isAt("[name=address]");
  await user.fill({ path: maildir.root });
  await user.press("Test and save");
  await user.sees(".field:has([name=address]) [role=alert]");
  await user.fill({ address: "local@example.test" });
  await user.press("Test and save");
  await user.sees(card("local@example.test", "watching"));
});

scenario("a failure's heading is true of a missing keyring, and of an edit that was saved", async (world) => {
  const { app, keyring } = world;
  const owner = await world.watchWork();
  const user = await User.at(world);
  await user.sees(card("Work", "watching"));
  await user.press("Edit Work");
  await user.press(OPTIONS);
  await user.fill({ name: "Office" });
  await keyring.stop();
  await user.press("Test and save");
  const { input } = await user.sees("[role=alert]", /^The keyring could not be used/);
  assert.doesNotMatch(input, BUS_ERROR);
  assert.doesNotMatch(input, /--\w|postbellctl/);

  owner.process.kill("SIGSTOP");
  try {
    await user.press("Save anyway");
    await user.sees(".failure", /^The account was saved[^]*does not answer/);
  } finally {
    owner.process.kill("SIGCONT");
  }
  assert.equal((await app.accounts())[0]?.name, "Office");
  await user.press("Done");
  await user.sees("article");
});
