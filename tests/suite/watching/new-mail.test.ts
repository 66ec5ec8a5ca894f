// Postbell announces exactly the new mail: it loses none when a position cannot be trusted, and repeats no old news.

import assert from "node:assert/strict";
import { join } from "node:path";
import { WITHOUT_NOTIFY } from "../../rig/servers/dovecot-config.ts";
import { Link } from "../../rig/servers/link.ts";
import { addMaildir, Maildir } from "../../rig/mail/maildir.ts";
import { scenario } from "../../rig/scenario.ts";
import { type Source, SOURCES } from "../../rig/mail/sources.ts";
import { sleep, until } from "../../rig/system/wait.ts";
import type { World, WorldOptions } from "../../rig/world.ts";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const WITH_LISTS = ["--folder", "INBOX", "--folder", "Lists"];
const SERVERS = { "with NOTIFY": undefined, "with IDLE alone": WITHOUT_NOTIFY };

const ago = (ms: number) => new Date(Date.now() - ms);

/** One more message shows that the owner has got past all before it, and has shown only these, once each. */
async function assertOnlyAnnounced(world: World, expected: string[], to: Pick<Source, "deliver"> = world.work) {
  await world.popUp("Marker", to);
  await world.notifications.shown("Marker");
  const announced = [...expected, "Marker"];
  assert.deepEqual((await world.app.recent()).map(({ subject }) => subject).sort(), [...announced].sort());
  assert.deepEqual(
    announced.filter((subject) => world.timesShown(subject) !== 1),
    [],
  );
  assert.deepEqual(world.notifications.matching("Young"), []);
}

/** Watches "Work", whose inbox has got an unread message just before. That one must never be announced. */
async function watchWithYoungMail(world: World, options: string[] = [], port?: number) {
  await world.app.set("backoff-ceiling", "1s");
  await world.add(world.work, options, port);
  await world.work.deliver("Young");
  return world.watch();
}

async function beginOutage({ app, server }: World): Promise<void> {
  await server.stop();
  await app.account("Work", "waiting");
}

scenario(
  "mail from an outage is announced after the host was corrected to another name of the server",
  async (world) => {
    const { app, work, server } = world;
    await watchWithYoungMail(world);
    await world.popUp("Before");
    await beginOutage(world);
    await work.deliver("Meanwhile");
    const host = ["--host", "127.0.0.1", "--port", String(server.ports.tls)];
    (await app.attempt(["account", "edit", "Work", ...host, "--no-check", "--password-stdin"], work.password)).output();
    // A pop-up that came within two seconds of the last would merge with it.
    await sleep(2);
    await server.resume();
    await world.notifications.shown("Meanwhile");
    await assertOnlyAnnounced(world, ["Before", "Meanwhile"]);
  },
);

scenario(
  "mail from an outage in which the inbox was renumbered is announced, whatever its Date says",
  async (world) => {
    const { work, server } = world;
    // This one leaves a gap, so that the new message gets a UID that Postbell has already passed.
    await work.deliver("Deleted");
    // Postbell has never seen this one unread, so only the time of its arrival tells that it is old.
    const postdated = { subject: "Young and postdated", headers: { Date: ago(-DAY).toUTCString() } };
    await work.phone.save(postdated, "INBOX", ago(MINUTE), ["\\Seen"]);
    await work.phone.delete("Deleted");
    const owner = await watchWithYoungMail(world);
    await owner.stop();
    await work.phone.markUnread(postdated.subject);
    await server.stop();
    await world.app.watch();
    await world.app.account("Work", "waiting");

    await work.deliver({ subject: "Meanwhile", headers: { Date: ago(400 * DAY).toUTCString() } });
    server.renumber(work.address);
    await server.resume();
    await world.notifications.shown("Meanwhile");
    assert.deepEqual(
      (await work.phone.messages()).map(({ uid }) => uid),
      [1, 2, 3],
    );
    await assertOnlyAnnounced(world, ["Meanwhile"]);
  },
);

for (const [kind, capabilities] of Object.entries(SERVERS)) {
  scenario(
    `${kind}, a server that gives a new UIDVALIDITY at every EXAMINE loses no mail and repeats none`,
    async (world) => {
      const { work, server, notifications } = world;
      const link = await Link.start(world.scope, world.authority.server, server.ports.starttls);
      let validity = 1;
      link.rewrite = (text) =>
        text.replace(
          /(\[?)UIDVALIDITY \d+/g,
          (_, opens: string) => `${opens}UIDVALIDITY ${opens ? ++validity : validity}`,
        );
      await work.phone.createFolder("Lists");
      await work.deliver("Young and filed", "Lists");
      const owner = await watchWithYoungMail(world, WITH_LISTS, link.port);
      await world.popUp("Pushed");
      await world.popUp("Filed", work, "Lists");

      await beginOutage(world);
      await work.deliver("Meanwhile");
      await sleep(2);
      await server.resume();
      await notifications.shown("Meanwhile");

      await owner.stop();
      await work.deliver("While off", "Lists");
      await world.watch();
      await notifications.shown("While off");
      await assertOnlyAnnounced(world, ["Pushed", "Filed", "Meanwhile", "While off"]);
    },
    { server: { capabilities } },
  );

  scenario(
    `${kind}, a watched folder that comes into being announces its first message`,
    async (world) => {
      await watchWithYoungMail(world, [...WITH_LISTS, "--no-check"]);
      await world.app.account("Work", ({ folders }) => folders[1]?.warning);
      await world.work.deliver("First", "Lists");
      // Without NOTIFY, a folder that is missing is asked after once a minute.
      await world.notifications.shown("First", 90);
      await world.app.account("Work", ({ folders }) => folders[1]?.warning === null && folders[1].unread === 1);
      await assertOnlyAnnounced(world, ["First"]);
    },
    { server: { capabilities, extra: "lda_mailbox_autocreate = yes" } },
  );
}

scenario("a watched folder that came into being while no owner ran announces only its new mail", async (world) => {
  const { work } = world;
  await (await watchWithYoungMail(world, [...WITH_LISTS, "--no-check"])).stop();
  await work.phone.createFolder("Lists");
  await work.phone.move("Young", "Lists");
  await work.phone.save("Restored", "Lists", ago(DAY));
  await work.deliver("First", "Lists");
  await world.watch();
  await world.notifications.shown("First");
  await assertOnlyAnnounced(world, ["First"]);
});

const FILTERED: [name: string, source: keyof typeof SOURCES, options?: WorldOptions][] = [
  ["with NOTIFY", "IMAP"],
  ["with IDLE alone", "IMAP", { server: { capabilities: WITHOUT_NOTIFY } }],
  ["in a Maildir", "Maildir"],
];

for (const [kind, sourceName, options] of FILTERED) {
  scenario(
    `${kind}, mail that a filter moves to another watched folder keeps one pop-up, whose buttons work`,
    async (world) => {
      const { app, notifications } = world;
      const source = await SOURCES[sourceName]?.(world);
      assert(source);
      const { client } = source;
      await client.createFolder("Lists");
      await source.deliver("Young");
      await source.add(...WITH_LISTS);
      await world.watch();
      const filed = (count: number) =>
        app.account(source.name, ({ folders }) => folders[0]?.unread === 1 && folders[1]?.unread === count);

      // The first move races with the pop-up, and the second is sure to come after it.
      await source.deliver("Raced");
      await sleep(0.5);
      await client.move("Raced", "Lists");
      const raced = await notifications.shown("Raced");
      await filed(1);
      const followed = await world.popUp("Followed", source);
      await sleep(0.5);
      await client.move("Followed", "Lists");
      await filed(2);
      await assertOnlyAnnounced(world, ["Raced", "Followed"], source);
      assert.deepEqual(notifications.withdrawn, []);
      assert((await app.recent()).every(({ unread }) => unread));

      await notifications.press(raced, "Mark as read");
      await until("the flag", async () =>
        (await client.messages("Lists")).some(({ subject, flags }) => subject === "Raced" && flags.includes("\\Seen")),
      );
      await notifications.press(followed, "Archive");
      await until(
        "the archived message",
        async () => (await client.messages(source.archive))[0]?.subject === "Followed",
      );
      assert.deepEqual((await app.status()).warnings, []);
    },
    options,
  );
}

scenario("mail that a filter first copies and then deletes keeps its pop-up, which acts on the copy", async (world) => {
  const { app, work, notifications } = world;
  await work.phone.createFolder("Lists");
  await watchWithYoungMail(world, WITH_LISTS);
  const popup = await world.popUp("Copied");
  await work.phone.copy("Copied", "Lists");
  await app.account("Work", ({ folders }) => folders[1]?.unread === 1);
  await work.phone.delete("Copied");
  await app.account("Work", ({ folders }) => folders[0]?.unread === 1);
  await assertOnlyAnnounced(world, ["Copied"]);
  assert.deepEqual(notifications.withdrawn, []);

  await notifications.press(popup, "Mark as read");
  await until("the flag", async () => (await work.phone.messages("Lists"))[0]?.flags.includes("\\Seen"));
});

scenario("unread mail that is moved in is silent at 90 days old, and announced at a day old", async (world) => {
  const { phone } = world.work;
  await phone.save("Ancient", "Attic", ago(90 * DAY));
  await phone.save("Yesterday", "Attic", ago(DAY));
  await watchWithYoungMail(world);
  await phone.move("Ancient", "INBOX", "Attic");
  await world.app.account("Work", ({ unread }) => unread === 2);
  await phone.move("Yesterday", "INBOX", "Attic");
  await world.app.account("Work", ({ unread }) => unread === 3);
  await assertOnlyAnnounced(world, ["Yesterday"]);
});

scenario("mail that is taken back out of the bin is silent, whether it was ever announced or not", async (world) => {
  const { app, work } = world;
  await work.phone.createFolder("Trash");
  await watchWithYoungMail(world);
  await world.popUp("Regretted");
  for (const subject of ["Young", "Regretted"]) await work.phone.move(subject, "Trash");
  await app.account("Work", ({ unread }) => unread === 0);
  for (const subject of ["Young", "Regretted"]) await work.phone.move(subject, "INBOX", "Trash");
  await app.account("Work", ({ unread }) => unread === 2);
  await assertOnlyAnnounced(world, ["Regretted"]);
});

scenario("a saved draft is silent", async (world) => {
  await watchWithYoungMail(world);
  await world.work.phone.save("Unfinished", "INBOX", new Date(), ["\\Draft"]);
  await assertOnlyAnnounced(world, []);
});

scenario("a row that is marked unread again is unread again, with no second pop-up", async (world) => {
  const { app, work, notifications } = world;
  const rowIsUnread = async () => (await app.recent())[0]?.unread;
  await watchWithYoungMail(world);
  const popup = await world.popUp("For later");
  for (const subject of ["Young", "For later"]) await work.phone.read(subject);
  await notifications.gone(popup);
  await until("a read row", async () => (await rowIsUnread()) === false);

  for (const subject of ["Young", "For later"]) await work.phone.markUnread(subject);
  await until("an unread row", rowIsUnread);
  await app.account("Work", ({ unread }) => unread === 2);
  await assertOnlyAnnounced(world, ["For later"]);
});

scenario("mail from an outage carries the time at which the server got it", async (world) => {
  const { app, work, server } = world;
  await watchWithYoungMail(world);
  await beginOutage(world);
  // The server keeps whole seconds.
  const earliest = Date.now() - 1000;
  await work.deliver({ subject: "Meanwhile", headers: { Date: ago(DAY).toUTCString() } });
  const latest = Date.now();
  await sleep(3);
  await server.resume();
  await world.notifications.shown("Meanwhile");
  const at = Date.parse((await app.recent())[0]?.at ?? "");
  assert(earliest <= at && at <= latest, `the row's time is ${at - latest} ms after the delivery`);
  await assertOnlyAnnounced(world, ["Meanwhile"]);
});

scenario(
  "a Maildir whose path is corrected after a move announces what came meanwhile, and nothing older",
  async (world) => {
    const { app, desktop } = world;
    const maildir = Maildir.create(join(desktop.home, "Mail"));
    maildir.deliver("Young");
    maildir.deliver("Young and read", "INBOX", "S");
    await app.run(...addMaildir(maildir.root));
    await world.watch();
    await world.popUp("Before", maildir);

    const moved = maildir.moveTo(join(desktop.home, "Post"));
    await app.account("Local", "waiting");
    moved.setFlags("Young and read", "");
    moved.deliver("Meanwhile");
    // A pop-up that came within two seconds of the last would merge with it.
    await sleep(2);
    await app.run("account", "edit", "Local", "--path", moved.root);
    await world.notifications.shown("Meanwhile");
    await assertOnlyAnnounced(world, ["Before", "Meanwhile"], moved);
  },
);
