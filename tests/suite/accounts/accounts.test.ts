import assert from "node:assert/strict";
import { Mailbox, PASSWORD } from "../../rig/mail/mailbox.ts";
import { reservePort } from "../../rig/network/ports.ts";
import { assertRefused, mailEvent, subjects } from "../../rig/app/postbell.ts";
import { scenario } from "../../rig/scenario.ts";

scenario(
  "an added account is tested once and listed, and its password goes to the keyring",
  async ({ add, app, work, keyring }) => {
    await add(work);
    const listed = (await app.accounts()).map((a) => [
      a.name,
      a.user,
      a.host,
      a.port,
      a.security,
      a.auth.method,
      a.folders,
      a.paused,
    ]);
    assert.deepEqual(listed, [
      ["Work", work.address, "localhost", work.server.ports.tls, "tls", "password", ["INBOX"], false],
    ]);
    assert.match(await app.run("account", "list"), /Work.*work@example\.test/);
    assert.equal(work.signIns(), 1);
    assert.equal((await keyring.secrets()).filter((secret) => secret.includes(PASSWORD)).length, 1);
    const { version, running, accounts } = await app.status();
    assert.deepEqual([version, running, accounts[0]?.state], [1, false, "stopped"]);
  },
);

scenario("bad input is refused with its cause and changes nothing", async ({ add, app, work, keyring }) => {
  await add(work);
  const before = [await app.accounts(), await keyring.secrets()];
  const adding = (address: string, ...more: string[]) => [
    "account",
    "add",
    address,
    "--no-check",
    "--password-stdin",
    ...more,
  ];
  const other = (...more: string[]) => adding("other@example.test", "--host", "localhost", ...more);
  const cases: [string[], RegExp][] = [
    [adding("other@example.test", "--host", ""), /host|server/i],
    [adding("other@example.test", "--host", "two words"), /host|server/i],
    [
      adding("other@example.test", "--host", "imap.example.test", "--security", "none"),
      /loopback|this (computer|machine)/i,
    ],
    [adding("", "--host", "localhost"), /address/i],
    [adding("WORK@example.test", "--host", "localhost", "--port", String(work.server.ports.tls)), /already/i],
    [other("--name", "work"), /already/i],
    [other("--port", "99999"), /port/i],
    [other("--port", "0"), /port/i],
    [other("--security", "maybe"), /security/i],
    [other("--poll-interval", "4"), /least 5/],
    [other("--pin", "abc"), /fingerprint|SHA-256/i],
    [other("--webmail", "not an address"), /http/i],
    [other(...Array.from({ length: 51 }, (_, index) => `--folder=Folder${index}`)), /\b50\b/],
    [other("--password-command", "true"), /--password-command/],
    [["account", "edit", "Work", "--port", "99999"], /port/i],
    ...["edit", "remove", "pause", "resume", "folders"].map((verb): [string[], RegExp] => [
      ["account", verb, "Nobody"],
      /Nobody/,
    ]),
  ];
  for (const [args, cause] of cases) assertRefused(await app.attempt(args, "another password\n"), cause);
  assertRefused(await app.attempt(other(), "\n"), /password/i);
  assert.deepEqual([await app.accounts(), await keyring.secrets()], before);
});

scenario("a failed test names its step and saves nothing", async ({ tryAdd, app, work, keyring, scope }) => {
  const unknownHost = ["account", "add", work.address, "--host", "nowhere.example.test", "--password-stdin"];
  assertRefused(await app.attempt(unknownHost, `${PASSWORD}\n`), /nowhere\.example\.test/);
  const closed = await reservePort(scope);
  const refused = await tryAdd(work, [], closed);
  for (const part of [
    /localhost/,
    new RegExp(`\\b${closed}\\b`),
    /port.*(wrong|right|check)|(wrong|right|check).*port/i,
    /down|running|stopped/i,
  ]) {
    assertRefused(refused, part);
  }
  assertRefused(await tryAdd(work, ["--archive-folder", "Atic"]), /Atic/);
  assertRefused(await tryAdd(work, ["--folder", "Missing"]), /Missing/);
  assertRefused(await app.attempt([...work.addCommand(), "--password-stdin"], "wrong\n"), /Authentication failed/);
  assert.deepEqual([await app.accounts(), await keyring.secrets()], [[], []]);
});

scenario("--no-check saves without connecting", async ({ add, app, work }) => {
  await add(work, ["--no-check"]);
  assert.equal((await app.accounts()).length, 1);
  assert.equal(work.signIns() + work.refusals(), 0);
});

scenario("input as people type it gives the same account as clean input", async ({ app }) => {
  const saved = async (typed: string[]) => {
    await app.run("account", "add", "--no-check", "--password-command", "true", ...typed);
    const [account] = await app.accounts();
    assert(account);
    await app.run("account", "remove", account.name);
    return [account.address, account.host, account.port, account.security].join(" ");
  };
  const clean = "ada@example.test imap.example.test 993 tls";
  const cases: [typed: string[], expected: string][] = [
    [["  ada@example.test ", "--host", " imap.example.test  "], clean],
    [["ada@EXAMPLE.Test", "--host", "IMAP.Example.TEST"], clean],
    [["Ada Lovelace <ada@example.test>", "--host", "imap.example.test:993"], clean],
    [["mailto:ada@example.test", "--host", "imaps://imap.example.test/"], clean],
    [["ada@example.test", "--host", "imap.example.test:143"], "ada@example.test imap.example.test 143 starttls"],
    [["ada@example.test", "--host", "imap.bücher.test"], "ada@example.test imap.xn--bcher-kva.test 993 tls"],
    [["ada@example.test", "--host", "::1"], "ada@example.test ::1 993 tls"],
    [["ada@example.test", "--host", "[::1]:1993"], "ada@example.test ::1 1993 tls"],
  ];
  for (const [typed, expected] of cases) assert.equal(await saved(typed), expected, typed.join(" "));
});

scenario("an owner follows add, pause, resume and edit as they happen", async ({ add, app, work, notifications }) => {
  const owner = await app.watch();
  await add(work);
  await app.account("Work", "watching");

  await app.run("account", "pause", "WORK@example.test");
  await app.account("Work", "paused");
  await work.deliver("While paused");
  await app.run("account", "edit", "work", "--name", "Office");
  await app.account("Office", "paused");
  assert.deepEqual(subjects(owner), []);
  assert.deepEqual(notifications.all, []);

  await app.run("account", "resume", "office");
  assert.equal((await mailEvent(owner, "While paused")).account, "Office");
  await notifications.shown("While paused");

  await app.run("account", "pause", "Office");
  await owner.stop();
  assert.equal((await app.status()).accounts[0]?.state, "stopped");
});

scenario("a failed edit leaves the working account alone", async ({ add, app, work, watch }) => {
  await add(work);
  assertRefused(await app.attempt(["account", "edit", "Work", "--password-stdin"], "wrong\n"), /Authentication failed/);
  await watch();
  assert.equal(work.refusals(), 1);
});

scenario(
  "an account pointed at another user starts afresh",
  async ({ app, work, server, watchWork, notifications }) => {
    const other = await Mailbox.create(server, "Other");
    const yesterday = new Date(Date.now() - 86_400_000);
    for (const subject of ["Old 1", "Old 2", "Old 3"]) await other.phone.save(subject, "INBOX", yesterday);
    const owner = await watchWork();
    await app.run("account", "edit", work.name, "--user", other.address);
    await app.account("Work", ({ state, unread }) => state === "watching" && unread === 3);
    await other.deliver("New");
    await mailEvent(owner, "New");
    assert.deepEqual(subjects(owner), ["New"]);
    await notifications.shown(/^New$/m);
    assert.equal(notifications.all.length, 1);
  },
);

scenario("remove deletes the secret and the stored mail", async ({ app, work, keyring, watchWork }) => {
  const owner = await watchWork();
  await work.deliver("To be forgotten");
  await mailEvent(owner, "To be forgotten");
  assert.equal((await app.recent()).length, 1);
  await app.run("account", "remove", "Work");
  assert.deepEqual([await app.recent(), await keyring.secrets(), (await app.status()).accounts], [[], [], []]);
});

scenario("an edit keeps the port and the security unless it implies others", async ({ app }) => {
  await app.run(
    "account",
    "add",
    "a@example.test",
    "--host",
    "a.example.test",
    "--password-command",
    "true",
    "--no-check",
  );
  for (const [options, expected] of [
    [
      ["--host", "b.example.test:143"],
      [143, "starttls"],
    ],
    [
      ["--host", "2001:db8::993"],
      [143, "starttls"],
    ],
    [
      ["--host", "2001:db8:0:0:0:0:0:993"],
      [143, "starttls"],
    ],
    [
      ["--host", "imaps://c.example.test/"],
      [993, "tls"],
    ],
    [
      ["--security", "starttls"],
      [143, "starttls"],
    ],
    [
      ["--port", "1143"],
      [1143, "starttls"],
    ],
  ] as const) {
    await app.run("account", "edit", "a@example.test", ...options, "--no-check", "--keep-password");
    const [account] = await app.json<{ port: number; security: string }[]>("account", "list");
    assert.deepEqual([account?.port, account?.security], expected, options.join(" "));
  }
});

scenario("an account's rules follow its name and go with it", async ({ add, app, work }) => {
  await add(work, ["--no-check"]);
  await app.run("rule", "add", "mute", "account", work.address);
  await app.run("account", "edit", "Work", "--name", "Office");
  assert.deepEqual(await app.json("rule", "list"), [{ effect: "mute", on: "account", value: "Office" }]);
  await app.run("account", "remove", "Office");
  assert.deepEqual(await app.json("rule", "list"), []);
});

scenario("an edit tests a new archive folder, and a folder that has been deleted does not block it", async (world) => {
  const { app, work } = world;
  const edit = (...options: string[]) => app.attempt(["account", "edit", "Work", ...options], `${work.password}\n`);
  for (const folder of ["Lists", "Kept"]) await work.phone.createFolder(folder);
  await world.add(work, ["--folder", "INBOX", "--folder", "Lists", "--archive-folder", "Kept"]);
  assertRefused(await edit("--archive-folder", "Atic"), /Atic/);

  for (const folder of ["Lists", "Kept"]) await work.phone.deleteFolder(folder);
  await work.setPassword("the next one");
  (await edit("--password-stdin")).output();
  assert.deepEqual((await app.accounts())[0]?.folders, ["INBOX", "Lists"]);
  assertRefused(await edit("--folder", "INBOX", "--folder", "Lists", "--folder", "Missing"), /Missing/);
  assertRefused(await edit("--folder", "Lists", "--password-stdin"), /Lists/);
  (await edit("--folder", "INBOX", "--archive-folder", "Attic")).output();
  await world.watch();
});
