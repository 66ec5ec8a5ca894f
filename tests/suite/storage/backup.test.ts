// Keeping the set-up: `backup`, `restore`, and a plain copy of the database.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { assertRefused, mailEvent, Postbell } from "../../rig/app/postbell.ts";
import { scenario } from "../../rig/scenario.ts";
import type { World } from "../../rig/world.ts";

const anotherMachine = ({ scope, app }: World) => new Postbell(scope, app.env);

async function setUpOf(app: Postbell) {
  const accounts = (await app.accounts()).map((account) => ({ ...account, id: 0 }));
  const own = await app.json("settings", "--account", "Work");
  return [accounts, await app.json("rule", "list"), await app.json("settings"), own];
}

async function backedUp(world: World): Promise<string> {
  const { app, work } = world;
  await world.add(work, ["--folder", "INBOX", "--folder", "Attic", "--poll-interval", "90"]);
  await app.run("rule", "add", "mute", "domain", "shop.example");
  await app.run("rule", "add", "vip", "account", "Work");
  await app.run("settings", "set", "colour", "teal", "--account", "Work");
  await app.set("backoff-ceiling", "1h");
  await app.set("backoff-first", "10m");
  await app.set("quiet-hours", "mon-fri 03:00-03:01");
  const file = world.desktop.scratch("backup.json");
  await app.run("backup", file);
  return file;
}

scenario("a backup holds no secret, and restores the set-up once", async (world) => {
  const { app, work } = world;
  const file = await backedUp(world);
  assert(!readFileSync(file, "utf8").includes(work.password));
  assert.equal(statSync(file).mode & 0o777, 0o600);
  const other = anotherMachine(world);
  const first = await other.attempt(["restore", file]);
  assert.equal(first.output().trim(), "Added 1 account, 2 rules, 3 settings.");
  assert.match(first.stderr, /Work needs its secret: postbellctl account edit \S+ --password-stdin/);
  assert.equal((await other.run("restore", file)).trim(), "Nothing was added.");
  assert.deepEqual(await setUpOf(other), await setUpOf(app));

  const owner = await other.watch();
  const { problem } = await other.account("Work", "needs-attention");
  assert.match(problem?.message ?? "", /sign in again/);
  (await other.attempt(["account", "edit", "Work", "--password-stdin"], work.password)).output();
  await other.account("Work", "watching");
  await work.deliver("Moved house");
  await mailEvent(owner, "Moved house");
});

scenario("a restore leaves what the user has set here", async (world) => {
  const file = await backedUp(world);
  const other = anotherMachine(world);
  await other.run(...world.work.addCommand(), "--password-command", "echo x", "--no-check");
  await other.run("account", "edit", "Work", "--name", "Office");
  await other.run("rule", "add", "vip", "domain", "shop.example");
  await other.set("quiet-hours", "sun 01:00-02:00");
  await other.run("restore", file);
  assert.deepEqual(await other.json("rule", "list"), [
    { effect: "vip", on: "domain", value: "shop.example" },
    { effect: "vip", on: "account", value: "Office" },
  ]);
  assert.match(await other.run("settings", "get", "quiet-hours"), /^sun/);
  assert.deepEqual((await other.accounts()).map(({ folders }) => folders), [["INBOX"]]);
});

scenario("the commands in a backup are shown, and restored only once they are confirmed", async (world) => {
  const { app, work } = world;
  await app.run(...work.addCommand(), "--password-command", "pass show work", "--no-check");
  await app.set("hook", "notify-me");
  const file = world.desktop.scratch("backup.json");
  await app.run("backup", file);
  const other = anotherMachine(world);
  assertRefused(await other.attempt(["restore", file]), /"pass show work"[^]*"notify-me"[^]*--yes/);
  assert.deepEqual([await other.accounts(), (await other.run("settings", "get", "hook")).trim()], [[], ""]);
  await other.run("restore", file, "--yes");
  assert.deepEqual(await setUpOf(other), await setUpOf(app));
});

scenario("a backup is read as editors save it, and any other file is refused and left alone", async (world) => {
  const { app } = world;
  const file = await backedUp(world);
  const text = `\uFEFF${readFileSync(file, "utf8").replaceAll("\n", "\r\n")}`;
  const edited = world.desktop.scratch("edited.json");
  for (const encoding of ["utf8", "utf16le"] as const) {
    writeFileSync(edited, text, encoding);
    const other = anotherMachine(world);
    await other.run("restore", edited);
    assert.deepEqual(await setUpOf(other), await setUpOf(app));
  }
  const other = anotherMachine(world);
  for (const [content, cause] of [
    [text.slice(0, 300), /no Postbell backup: .*line \d+/],
    ['{"postbell_backup": 2}', /newer version/],
    [" ".repeat(5 << 20), /larger than 4 MiB/],
  ] as const) {
    writeFileSync(edited, content);
    assertRefused(await other.attempt(["restore", edited]), cause);
    assertRefused(await app.attempt(["backup", edited]), /left as it is/);
    assert(readFileSync(edited, "utf8") === content);
  }
  writeFileSync(edited, text.replace('"tls"', '"none"').replace(/"host": "[^"]*"/, '"host": "imap.example.test"'));
  assertRefused(await other.attempt(["restore", edited]), /was left out/);
  assert.deepEqual(await other.accounts(), []);
  await app.run("backup", file);
});

scenario("postbell.db alone holds the set-up after each change, and the mail after Quit", async (world) => {
  const { app, work } = world;
  const copy = () => {
    const other = anotherMachine(world);
    mkdirSync(other.home, { mode: 0o700 });
    copyFileSync(join(app.home, "postbell.db"), join(other.home, "postbell.db"));
    return other;
  };
  await app.hidden();
  await world.add(work);
  assert.deepEqual(await setUpOf(copy()), await setUpOf(app));
  await app.run("rule", "add", "mute", "domain", "shop.example");
  assert.deepEqual(await setUpOf(copy()), await setUpOf(app));
  await app.account("Work", "watching");
  await world.popUp("Stored");
  await app.run("quit");
  assert.deepEqual((await copy().recent()).map(({ subject }) => subject), ["Stored"]);
});
