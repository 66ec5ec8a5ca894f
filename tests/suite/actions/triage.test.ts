// The list of unread mail, and `postbellctl mail`. What holds for every source is in sources/behaviours.ts.

import assert from "node:assert/strict";
import { appendFileSync } from "node:fs";
import { filesHolding } from "../../rig/system/files.ts";
import { Mailbox } from "../../rig/mail/mailbox.ts";
import { entry } from "../../rig/mail/mbox.ts";
import { numbered } from "../../rig/mail/message.ts";
import { type Quirk, serverWith } from "../../rig/personas/persona.ts";
import { Relay } from "../../rig/personas/relay.ts";
import { yahoo } from "../../rig/personas/yahoo.ts";
import { assertRefused, mailEvent, subjects } from "../../rig/app/postbell.ts";
import { scenario } from "../../rig/scenario.ts";
import { WAYS_TO_MOVE } from "../../rig/servers/dovecot-config.ts";
import { SOURCES } from "../../rig/mail/sources.ts";
import { contents, listed, unread } from "../../rig/app/unread.ts";
import { sleep, until } from "../../rig/system/wait.ts";

const ago = (minutes: number) => new Date(Date.now() - minutes * 60_000);

scenario("unread lists all accounts, newest first, and what is stored when no owner runs", async (world) => {
  const { app, work } = world;
  const home = await Mailbox.create(world.server, "Home");
  await work.phone.createFolder("Lists");
  await work.phone.save({ subject: "Question", headers: { "Message-ID": "<q@example.test>" } }, "INBOX", ago(40));
  await home.phone.save("At home", "INBOX", ago(30), ["\\Flagged"]);
  await work.phone.save({ subject: "Answer", headers: { References: "<q@example.test>" } }, "Lists", ago(20));
  await work.phone.save("Deleted", "INBOX", ago(10), ["\\Deleted"]);
  await work.phone.save("Not watched", "Attic", ago(5));
  await world.add(home);
  const owner = await world.watchWork("--folder", "INBOX", "--folder", "Lists");

  assert.deepEqual((await unread(app, 1))[0]?.subject, "Answer");
  const rows = await unread(app);
  assert.deepEqual(
    rows.map(({ account, folder, subject, starred }) => [account, folder, subject, starred]),
    [
      ["Work", "Lists", "Answer", false],
      ["Home", "INBOX", "At home", true],
      ["Work", "INBOX", "Question", false],
    ],
  );
  assert.deepEqual(
    rows.map(({ thread }) => thread === rows[0]?.thread),
    [true, false, true],
  );
  assert.match(await app.run("unread"), new RegExp(`^${rows[0]?.id} .*Work +Ada Lovelace +Answer$`, "m"));

  await app.run("mail", "read", "latest");
  assert.deepEqual(await contents(work.phone, "Lists"), ["Answer (read)"]);
  await app.run("account", "pause", "Home");
  const [question] = await listed(app, "Question");
  assertRefused(await app.attempt(["mail", "read", question, "987654"]), /no longer/);
  assertRefused(await app.attempt(["mail", "read", "oldest"]), /latest/);

  await owner.stop();
  await listed(app, "Question");
  assertRefused(await app.attempt(["mail", "read", question]), /running/i);
  assert.deepEqual(await contents(work.phone), ["Deleted (deleted)", "Question"]);
});

for (const kind of ["Dovecot", "Yahoo's persona"]) {
  scenario(`${kind}: of 1,150 old unread the newest 200 are listed, and read-all takes them all`, async (world) => {
    const { app, work, desktop } = world;
    const [newest, read] = [numbered("Newest", 200), 1010];
    // The server numbers what it finds at each look, so these come in this order.
    for (const letters of [numbered("Oldest", 950), newest]) {
      work.flood(letters);
      await work.phone.messages();
    }
    work.flood(numbered("Read", read), { read: true });
    await world.add(work, [], kind === "Dovecot" ? undefined : (await Relay.start(world, yahoo())).port);
    await app.set("hook", `echo ran >> ${desktop.scratch("hook")}`);
    const owner = await world.watch();
    await listed(app, ...newest);
    assert.match((await app.attempt(["unread"])).stderr, /20 of 1150/);

    const readOnServer = async () => (await contents(work.phone)).filter((line) => line.endsWith("(read)")).length;
    await app.run("mail", "read-all", "Work");
    assert.equal(await readOnServer(), read + 1150);
    await app.account("Work", (account) => account.unread === 0);
    await app.run("mail", "undo");
    assert.equal(await readOnServer(), read);
    await listed(app, ...newest);
    assert.deepEqual([subjects(owner), world.notifications.all, desktop.lines("hook")], [[], [], []]);
  });
}

for (const kind of ["Maildir", "mbox", "Graph"] as const) {
  scenario(`${kind}: the list ends at 200 and fills up again, and read-all goes beyond it`, async (world) => {
    const { app } = world;
    const source = await SOURCES[kind](world);
    await source.add();
    const old = numbered("Old", 230);
    // Each delivery into an mbox starts a program, which is too slow for so many.
    if (kind === "mbox") appendFileSync((await app.accounts())[0]?.path ?? "", old.map((it) => entry(it)).join(""));
    else for (const subject of old) await source.deliver(subject);
    await world.watch();
    const full = () => until("200 rows", async () => (await unread(app)).length === 200, 60);
    await full();
    await app.run("mail", "read", ...(await unread(app, 10)).map(({ id }) => String(id)));
    await app.account(source.name, (account) => account.unread === 220);
    await full();
    await app.run("mail", "read-all");
    await app.account(source.name, (account) => account.unread === 0);
    await listed(app);
  });
}

scenario("new mail is shown while a slow listing goes on", async (world) => {
  const { app, work } = world;
  let [isSlow, fetches] = [false, 0];
  const slowFetches: Quirk = async (command, next) => {
    if (isSlow && command.verb === "FETCH") {
      fetches++;
      await sleep(1.5);
    }
    return next(command);
  };
  work.flood(numbered("Old", 200));
  await world.add(work, [], (await Relay.start(world, serverWith(slowFetches))).port);
  await world.watch();
  isSlow = true;
  const listing = app.start(["unread", "--limit", "200"]);
  await until("the listing to begin", () => fetches >= 1);
  await world.popUp("Pushed");
  assert(fetches < 15, "the pop-up came only after most of the 20 fetches for the list");
  isSlow = false;
  await listing.ended();
  await until("the whole list", async () => (await unread(app)).length === 200);
});

for (const [kind, capabilities] of Object.entries(WAYS_TO_MOVE)) {
  scenario(
    `with ${kind}, the bin and undo expunge no other message, and a repeated move doubles none`,
    async ({ app, work, watchWork }) => {
      await work.phone.createFolder("Trash");
      for (const folder of ["INBOX", "Trash"]) await work.phone.save("Marked", folder, ago(5), ["\\Deleted"]);
      await work.deliver("Unwanted");
      await watchWork();
      // Without UIDPLUS a moved message stays behind, marked as deleted.
      const holds = async (folder: string) =>
        (await contents(work.phone, folder)).filter((line) => line !== "Unwanted (deleted)");
      const both = async () => [await holds("INBOX"), await holds("Trash")];

      const [id] = await listed(app, "Unwanted");
      await app.run("mail", "trash", id);
      assert.deepEqual(await both(), [["Marked (deleted)"], ["Marked (deleted)", "Unwanted"]]);
      await app.run("mail", "undo");
      assert.deepEqual(await both(), [["Marked (deleted)", "Unwanted"], ["Marked (deleted)"]]);

      await listed(app, "Unwanted");
      await app.run("mail", "trash", id);
      assertRefused(await app.attempt(["mail", "archive", id]), /no longer/);
      assert.deepEqual(await contents(work.phone, "Attic"), []);
    },
    { server: { capabilities } },
  );
}

scenario(
  "the server's mark beats a folder's name, a usual name will do, and with neither the message stays",
  async ({ app, work, watchWork, notifications }) => {
    for (const folder of ["Poubelle", "Trash", "Projects/Junk"]) await work.phone.createFolder(folder);
    for (const subject of ["Rubbish", "Pills"]) await work.deliver(subject);
    const owner = await watchWork("--folder", "INBOX", "--folder", "Poubelle");
    const [rubbish, pills] = await listed(app, "Rubbish", "Pills");
    assertRefused(await app.attempt(["mail", "junk", pills]), /no junk folder/);
    assert.deepEqual(await contents(work.phone), ["Pills", "Rubbish"]);
    await work.phone.createFolder("Spam");
    await app.run("mail", "junk", pills);
    assert.deepEqual(await contents(work.phone, "Spam"), ["Pills"]);

    await app.run("mail", "trash", rubbish);
    await until("the row to follow", async () => (await unread(app))[0]?.folder === "Poubelle");
    assertRefused(await app.attempt(["mail", "trash", rubbish]), /in the bin already/);
    assert.deepEqual([await contents(work.phone, "Poubelle"), await contents(work.phone, "Trash")], [["Rubbish"], []]);
    await app.run("mail", "undo");
    await until("the row to come back", async () => (await unread(app))[0]?.folder === "INBOX");
    await listed(app, "Rubbish");
    assert.deepEqual([subjects(owner), notifications.all], [[], []]);
  },
  { server: { extra: "namespace inbox {\n  mailbox Poubelle {\n    special_use = \\Trash\n  }\n}" } },
);

scenario("commands wait through an outage, and read-all spares the mail that came during it", async (world) => {
  const { app, work, server } = world;
  for (const subject of ["Filed", "Skimmed"]) await work.deliver(subject);
  await app.set("backoff-ceiling", "1s");
  const owner = await world.watchWork();
  const [filed] = await listed(app, "Filed", "Skimmed");
  await server.stop();
  const { attempts } = await app.account("Work", "waiting");
  const commands = [app.start(["mail", "archive", filed]), app.start(["mail", "read-all"])];
  await app.account("Work", (account) => account.attempts >= attempts + 4);
  await work.deliver("Never seen");
  for (const command of commands) assert.equal(command.status, undefined, command.report());

  await server.resume();
  for (const command of commands) (await command.ended()).output();
  await mailEvent(owner, "Never seen");
  assert.deepEqual(await contents(work.phone, "Attic"), ["Filed (read)"]);
  assert.deepEqual(await contents(work.phone), ["Never seen", "Skimmed (read)"]);
});

scenario(
  "mail is shown as plain text, loads nothing, and leaves no text or code on the disk",
  async ({ app, desktop, work, web, watchWork, popUp }) => {
    const image = `<img src="https://localhost:${web.port}/pixel">`;
    const body = `<style>p { color: red }</style><div>Marmalade &amp; toast</div><div>at \x1b[2Jnoon${image}</div>`;
    const subject = "=?UTF-8?Q?Clear=1B[2J=1B]0;title=07=0Athis?=";
    await work.deliver({ subject, body, headers: { "Content-Type": "text/html" } });
    await work.deliver({ subject: "Long", body: "Marmalade again and again.\n".repeat(20_000) });
    const owner = await watchWork();
    const [long, html] = (await unread(app)).map(({ id }) => String(id));
    assert(long && html);

    assert.equal(await app.run("mail", "show", html), "Marmalade & toast\nat [2Jnoon\n");
    assert.deepEqual(web.requests, []);
    const table = (await app.onTerminal(["unread"]).ended()).output();
    assert.match(table, /Clear.*title.*this/);
    for (const sequence of ["\x1b[2J", "\x1b]", "\x07"]) assert(!table.includes(sequence), JSON.stringify(table));
    const cut = await app.attempt(["mail", "show", long]);
    assert(cut.output().length > 200_000 && cut.stdout.length <= 256 * 1024, String(cut.stdout.length));
    assert.match(cut.stderr, /goes on/);

    assertRefused(await app.attempt(["mail", "code"]), /No sign-in code/);
    for (const code of ["771204", "482913"]) await popUp({ subject: "Sign in", body: `Your login code is ${code}.` });
    await app.run("mail", "read", "latest");
    assert.equal(await app.run("mail", "code"), "482913\n");
    assert.equal(await app.run("mail", "code", "--copy"), "");
    assert.equal(await desktop.clipboard(), "482913");
    await owner.stop();
    assert.notDeepEqual(filesHolding(app.home, "Long"), []);
    for (const text of ["Marmalade", "482913", "771204"]) {
      assert.deepEqual(filesHolding(app.home, text), []);
      assert(!owner.stderr.includes(text) && !owner.stdout.includes(text), text);
    }
  },
  { log: "trace" },
);
