import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import type { Recent } from "../../rig/app/contract.ts";
import { assertRefused, mailEvent, program } from "../../rig/app/postbell.ts";
import { scenario } from "../../rig/scenario.ts";

const ESCAPE = "\x1b";

scenario("help has examples, the version is told, and wrong usage exits with 2", async ({ app }) => {
  assert.match(await app.run("--help"), /Examples[^]*postbellctl account add/i);
  assert.match(await app.run("--version"), /^postbellctl \d+\.\d+\.\d+/);
  for (const args of [["nonsense"], ["status", "--nonsense"], ["account", "add"]]) {
    const { status, stdout } = await app.attempt(args);
    assert.deepEqual([status, stdout], [2, ""]);
  }
});

scenario("completions complete in bash, and the man page names the commands", async ({ app, desktop }) => {
  writeFileSync(desktop.scratch("completions"), await app.run("completions", "bash"));
  const complete =
    'COMP_WORDS=(postbellctl doc); COMP_CWORD=1; _postbellctl postbellctl doc postbellctl; echo "${COMPREPLY[@]}"';
  assert.equal(
    (await app.spawn(["bash", "-c", `. ${desktop.scratch("completions")}; ${complete}`]).finish()).output(),
    "doctor\n",
  );
  for (const shell of ["zsh", "fish"]) assert.match(await app.run("completions", shell), /doctor/);

  const page = await app.run("man");
  for (const word of [/^\.TH postbellctl 1/im, /account/, /import/, /check/, /doctor/, /snooze/])
    assert.match(page, word);
});

scenario("status has colour on a terminal only, and honours NO_COLOR", async ({ app, watchWork }) => {
  await watchWork();
  const outputs = [
    (await app.onTerminal(["status"]).ended()).output(),
    (await app.onTerminal(["status"], { NO_COLOR: "1" }).ended()).output(),
    await app.run("status"),
  ];
  for (const output of outputs) assert.match(output, /Work.*watching/i);
  assert.deepEqual(
    outputs.map((output) => output.includes(ESCAPE)),
    [true, false, false],
  );
});

scenario("a terminal gets a password prompt that hides what is typed", async ({ app, work }) => {
  const terminal = app.onTerminal(work.addCommand());
  await terminal.typeAt(/password/i, work.password);
  assert(!(await terminal.ended()).output().includes(work.password));
  assert.equal(work.signIns(), 1);
});

scenario("with no terminal and no way of signing in, add says what to give", async ({ app, work }) => {
  assertRefused(await app.attempt(work.addCommand()), /--password-stdin/);
});

for (const signal of ["SIGINT", "SIGTERM"] as const) {
  scenario(`${signal} ends the followers and the owner cleanly`, async ({ app, watchWork }) => {
    const owner = await watchWork();
    for (const command of ["status", "check"]) {
      const follower = app.start([command, "--follow"]);
      await follower.reaches("a first line", () => follower.stdout);
      await follower.stop(signal);
      assert.deepEqual([follower.status, follower.stderr], [0, ""]);
    }
    assert.equal((await owner.stop(signal)).status, 0);
    assert.equal((await app.status()).running, false);
  });
}

scenario("a closed pipe ends a command cleanly", async ({ app, watchWork }) => {
  // The reader has gone before the command starts.
  const unread = (args: string[]) =>
    app.spawn(["bash", "-c", 'exec > >(true); wait $!; exec "$0" "$@"', program("postbellctl"), ...args]);
  const assertClean = async (...args: string[]) => {
    const command = await unread(args).ended();
    assert.deepEqual([command.status, command.stderr], [0, ""], command.report());
  };
  const owner = await watchWork();
  await assertClean("man");
  await assertClean("completions", "bash");
  await assertClean("status", "--json", "--follow");
  await assertClean("check", "--follow");
  await owner.stop();
  await assertClean("watch", "--json");
});

scenario(
  "recent lists the newest first, with or without an owner, and mail text stays text",
  async ({ app, work, watchWork }) => {
    const owner = await watchWork();
    await work.deliver("=?UTF-8?Q?First=1B]0;title=07?=");
    await work.deliver({ subject: "Second", headers: { "List-Id": "Chatter <chatter.example.test>" } });
    await mailEvent(owner, "Second");
    const [newest] = await app.recent();
    assert.deepEqual(
      [newest?.subject, newest?.account, newest?.from, newest?.unread],
      ["Second", "Work", "Ada Lovelace", true],
    );
    assert.match(newest?.list ?? "", /chatter\.example\.test/);

    await owner.stop();
    assert.deepEqual(
      (await app.json<Recent[]>("recent", "--limit", "1")).map(({ subject }) => subject),
      ["Second"],
    );
    const text = await app.run("recent");
    assert.match(text, /Second[^]*First/);
    assert(!text.includes(ESCAPE));
  },
);

scenario("doctor times each step, and its output is safe to paste", async ({ add, app, work }) => {
  await work.phone.createFolder("Divorce");
  await add(work, ["--folder", "INBOX", "--folder", "Divorce"]);
  const report = await app.run("doctor");
  for (const step of ["name", "connection", "certificate", "sign-in", "capabilities", "folder"]) {
    assert.match(report, new RegExp(`${step}.*\\d ?m?s`, "i"));
  }
  for (const part of [/localhost/, /keyring/i, /notification/i, /tray/i]) assert.match(report, part);
  for (const secret of [work.address, work.password, "Divorce"]) assert(!report.includes(secret), report);
});

scenario(
  "doctor fails on a failing account, and still gives nothing away",
  async ({ app, work }) => {
    // With the default name, which is the address.
    const unnamed = ["account", "add", work.address, "--host", `localhost:${work.server.ports.tls}`, "--no-check"];
    await app.run(...unnamed, "--folder", "Divorce", "--password-command", `echo ${work.password}`);
    const missingFolder = await app.attempt(["doctor"]);
    const oldPassword = work.password;
    await work.setPassword("changed");
    const refused = await app.attempt(["doctor", work.address]);
    assert.match(refused.stdout, /Authentication failed/);
    for (const { status, stdout, stderr } of [missingFolder, refused]) {
      assert.equal(status, 1);
      for (const secret of [work.address, oldPassword, "Divorce"])
        assert(!(stdout + stderr).includes(secret), stdout + stderr);
    }
  },
  { without: ["keyring", "notifications", "tray"] },
);
