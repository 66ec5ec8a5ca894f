// A secret goes nowhere unasked, and what can never work is not saved.

import assert from "node:assert/strict";
import { assertRefused } from "../../rig/app/postbell.ts";
import { startFaultyWallet } from "../../rig/desktop/faulty-wallet.ts";
import { writeAtHome } from "../../rig/desktop/other-programs.ts";
import { Mailbox } from "../../rig/mail/mailbox.ts";
import { scenario } from "../../rig/scenario.ts";

scenario("a new host gets the stored secret only with --keep-password", async (world) => {
  const { app, work } = world;
  await world.add(work);
  const hostOf = async () => (await app.accounts())[0]?.host;
  const before = await hostOf();
  const other = before === "localhost" ? "127.0.0.1" : "localhost";
  for (const way of [[], ["--password-command", `echo ${work.password}`], ["--token-command", "echo token"]]) {
    await app.run("account", "edit", "Work", ...way, "--no-check");
    for (const more of [[], ["--no-check"]]) {
      assertRefused(await app.attempt(["account", "edit", "Work", "--host", other, ...more]), /--keep-password/);
    }
  }
  assert.equal(await hostOf(), before);
  await app.run("account", "edit", "Work", "--password-command", `echo ${work.password}`);
  await app.run("account", "edit", "Work", "--host", other, "--keep-password");
  assert.equal(await hostOf(), other);
});

scenario("a terminal is asked before the password goes to a new host", async (world) => {
  const { app, work } = world;
  await world.add(work);
  for (const [answer, isSaved] of [["n", false] as const, ["y", true] as const]) {
    const edit = app.onTerminal(["account", "edit", "Work", "--host", "typo.test", "--no-check"]);
    await edit.reaches("the question", () => edit.stdout.includes("Send the stored password to typo.test?"));
    await edit.finish(`${answer}\n`);
    assert.equal((await app.accounts())[0]?.host === "typo.test", isSaved);
  }
});

scenario("a wrong password is called that", async ({ app, work }) => {
  assertRefused(await app.attempt([...work.addCommand(), "--password-stdin"], "wrong\n"), /Check the password/);
});

scenario("the same mailbox is not added twice under another address", async (world) => {
  const { app, work } = world;
  await world.add(work);
  const alias = await Mailbox.create(world.server, "Alias");
  const add = [...alias.addCommand(), "--user", work.address, "--password-command", `echo ${work.password}`];
  assertRefused(await app.attempt(add), /"Work" already watches/);
  await app.run(...add, "--folder", "Attic");
  assertRefused(await app.attempt(["account", "edit", "Alias", "--folder", "INBOX"]), /"Work" already watches/);
});

scenario("a rule that could never match is refused, or read as it was meant", async ({ app }) => {
  assertRefused(await app.attempt(["rule", "add", "mute", "domain", "gmail"]), /not a whole domain/);
  assertRefused(await app.attempt(["rule", "add", "mute", "subject", "big*sale"]), /no pattern/);
  for (const rule of ["subject *sale*", "subject ***SPAM***", "domain .xyz", "domain ru"]) {
    await app.run("rule", "add", "mute", ...rule.split(" "));
  }
  const values = (await app.json<{ value: string }[]>("rule", "list")).map(({ value }) => value);
  assert.deepEqual(values, ["sale", "***SPAM***", "xyz", "ru"]);
});

scenario("a keyring's bad session is given up for a fresh one", async (world) => {
  await world.add(world.work);
  await world.keyring.stop();
  await startFaultyWallet(world.desktop, world.work.password);
  await world.watch();
});

scenario("settings with a fault on each of millions of lines are read no further than the first few", async (world) => {
  const { app, desktop } = world;
  writeAtHome(desktop, ".mbsyncrc", '"\n'.repeat(8_000_000));
  writeAtHome(desktop, ".config/goimapnotify/all.json", `[${"{},".repeat(100_000)}{}]`);
  app.launcher = ["prlimit", "--data=400000000"];
  const listing = await app.attempt(["account", "import"]);
  const lines = (listing.output() + listing.stderr).split("\n");
  assert(lines.length < 30, `${lines.length} lines`);
  assert.equal(lines.filter((line) => line.includes("which were not read")).length, 2);
});
