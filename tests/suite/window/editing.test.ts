// An account's form saves what the user changed and confirmed, and nothing else.

import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import { scenario } from "../../rig/scenario.ts";
import { until } from "../../rig/system/wait.ts";
import { card, User } from "../../rig/window/user.ts";

const OPTIONS = "Folders and more options";

scenario("a change that was abandoned is not saved with a later one", async (world) => {
  await world.work.phone.createFolder("Lists");
  await world.watchWork("--folder", "INBOX", "--folder", "Lists");
  const user = await User.at(world);
  await user.press("Edit Work");
  await user.press(OPTIONS);
  await user.fill({ folders: "Lists", password: "a wrong one" });
  await user.keys("Escape");
  await user.answer("Keep editing");
  assert.equal(await user.value("folders"), "Lists");
  await user.backAndDiscard();

  await user.press("Edit Work");
  await user.press(OPTIONS);
  await user.fill({ name: "Office" });
  await user.press("Test and save");
  await user.sees(card("Office", "watching"));
  assert.deepEqual((await world.app.accounts())[0]?.folders, ["INBOX", "Lists"]);
});

scenario("the form keeps what the command line changes while it is open, and during its test", async (world) => {
  const { app, desktop, work } = world;
  await work.phone.createFolder("Lists");
  const [asked, answer] = [desktop.scratch("asked"), desktop.scratch("answer")];
  const slow = desktop.script("slow", `touch ${asked}; until cat ${answer}; do sleep 0.1; done`);
  await world.watchWork();
  const user = await User.at(world);
  await user.press("Edit Work");
  await user.press(OPTIONS);
  await user.choose("method", "password-command");
  await user.fill({ command: slow });
  await app.run("account", "edit", "Work", "--folder", "INBOX", "--folder", "Lists");
  await until("the new folder in the form", async () => (await user.value("folders")) === "INBOX\nLists");

  await user.press("Test and save");
  await until("the test", () => existsSync(asked));
  await app.run("account", "edit", "Work", "--name", "Office");
  writeFileSync(answer, `${work.password}\n`);
  await user.sees(card("Office", "watching"));
  const [account] = await app.accounts();
  assert.deepEqual([account?.folders, account?.auth.method], [["INBOX", "Lists"], "password-command"]);
});

scenario("a host that the command line has changed gets no typed password unasked", async (world) => {
  const { app, dns, work } = world;
  dns.host("imap.example.test", "mail.example.test");
  await world.watchWork();
  const user = await User.at(world);
  await user.press("Edit Work");
  await user.fill({ password: work.password });
  const edit = ["account", "edit", "Work", "--host", "imap.example.test", "--password-stdin"];
  (await app.attempt(edit, `${work.password}\n`)).output();
  await user.press("Test and save");
  await user.sees("dialog[open]", /password that you typed to imap\.example\.test[^]*localhost/);
  await user.answer("Cancel");

  // The stored password is the new host's by now, so the way back needs leave too.
  await user.fill({ host: "localhost" });
  await user.toggle("password");
  await user.keys("Ctrl+a", "Backspace");
  await user.press("Test and save");
  await user.sees("dialog[open]", /stored password to localhost[^]*imap\.example\.test/);
});

scenario("the home page leads to the password field at the first refusal", async (world) => {
  const { work } = world;
  await world.add(work);
  await work.setPassword("the next one");
  const user = await User.at(world);
  await user.press("Enter the password…");
  await user.sees(".notice", /password/);
  await user.isAt("[name=password]");
  await user.fill({ password: work.password });
  await user.press("Test and save");
  await user.sees(card("Work", "watching"));
});

scenario("the home page leads to the question about an untrusted certificate", async (world) => {
  const certificate = world.authority.selfSigned();
  const home = await world.elsewhere("Home", {}, certificate);
  await world.add(home, ["--no-check"]);
  const user = await User.at(world);
  await user.press("See the certificate…");
  await user.sees(".failure", new RegExp(certificate.sha256));
  assert.equal(home.signIns() + home.refusals(), 0);
  await user.press("Pin this certificate");
  await user.sees(card("Home", "watching"));
});
