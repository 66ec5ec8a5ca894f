// A real mbsync between Dovecot and the Maildir that Postbell watches.

import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { addMaildir } from "../../rig/mail/maildir.ts";
import { Mbsync, SUBFOLDERS } from "../../rig/mail/mbsync.ts";
import { numbered } from "../../rig/mail/message.ts";
import { assertRefused, mail, mailEvent, subjects } from "../../rig/app/postbell.ts";
import { scenario } from "../../rig/scenario.ts";
import { contents, listed } from "../../rig/app/unread.ts";
import type { World } from "../../rig/world.ts";

async function watchSynced(world: World, mbsync: Mbsync, ...options: string[]) {
  await mbsync.sync();
  await world.app.run(...addMaildir(mbsync.maildir.root), ...options);
  const owner = await world.watch();
  const synced = {
    async deliver(subject: string, folder?: string) {
      await world.work.deliver(subject, folder);
      await mbsync.sync();
    },
  };
  return { owner, popUp: (subject: string, folder?: string) => world.popUp(subject, synced, folder) };
}

const counts = ({ app }: World, count: number) => app.account("Local", ({ unread }) => unread === count);

for (const subfolders of Object.keys(SUBFOLDERS) as (keyof typeof SUBFOLDERS)[]) {
  scenario(`with SubFolders ${subfolders}, synced mail pops up once and follows the phone`, async (world) => {
    const { work, notifications } = world;
    await work.phone.createFolder("Lists/Rust");
    work.flood(numbered("Old", 3));
    const mbsync = new Mbsync(world, work, subfolders);
    const { owner, popUp } = await watchSynced(world, mbsync, "--folder", "INBOX", "--folder", "Lists/Rust");
    await counts(world, 3);

    const [read, deleted] = [await popUp("Read"), await popUp("Deleted", "Lists/Rust")];
    assert.equal(read.body, "Read\nA few ordinary words.");
    assert.equal((await mailEvent(owner, "Deleted")).folder, "Lists/Rust");
    await work.phone.read("Read");
    await work.phone.delete("Deleted", "Lists/Rust");
    // mbsync downloads a moved message anew, under another name and with a header of its own.
    await work.phone.move("Old 1", "Lists/Rust");
    await mbsync.sync();
    await notifications.gone(read);
    await notifications.gone(deleted);

    await popUp("Marker", "Lists/Rust");
    await mailEvent(owner, "Marker");
    await counts(world, 4);
    assert.deepEqual([subjects(owner), notifications.all.length], [["Read", "Deleted", "Marker"], 3]);
  });
}

scenario("Mark as read, Archive and its undo reach the server, and no message is doubled or lost", async (world) => {
  const { work, notifications } = world;
  // They hold the UIDs that the inbox's messages have, which an archived file must not bring along.
  for (const subject of numbered("Kept", 3)) await work.deliver(subject, "Attic");
  await work.deliver("Bystander");
  const mbsync = new Mbsync(world, work);
  const options = ["--folder", "INBOX", "--folder", "Attic", "--archive-folder", "Attic"];
  const { owner, popUp } = await watchSynced(world, mbsync, ...options);
  const [read, filed] = [await popUp("Read"), await popUp("Filed")];
  await notifications.press(read, "Mark as read");
  await counts(world, 5);
  await notifications.press(filed, "Archive");
  await counts(world, 4);

  // The server has the move before it is taken back.
  await popUp("Regretted");
  const regretted = (await world.app.recent())[0]?.id;
  await world.app.run("mail", "archive", String(regretted));
  await mbsync.sync();
  await world.app.run("mail", "undo");

  // A second run would show what the first has left half done.
  for (let run = 0; run < 2; run++) {
    await mbsync.sync();
    for (const side of [work.phone, mbsync.maildir]) {
      assert.deepEqual(await contents(side, "INBOX"), ["Bystander", "Read (read)", "Regretted"]);
      assert.deepEqual(await contents(side, "Attic"), ["Filed (read)", ...numbered("Kept", 3)]);
    }
  }
  await popUp("Marker");
  await mailEvent(owner, "Marker");
  assert.deepEqual([subjects(owner), notifications.all.length], [["Read", "Filed", "Regretted", "Marker"], 4]);
});

scenario("a Maildir that is deleted and downloaded anew announces only what is new", async (world) => {
  const { app, work, notifications } = world;
  work.flood(numbered("Old", 20));
  const mbsync = new Mbsync(world, work);
  await app.set("backoff-ceiling", "1s");
  const { owner, popUp } = await watchSynced(world, mbsync);
  await popUp("Before");
  rmSync(mbsync.maildir.path("INBOX"), { recursive: true });
  await app.account("Local", "waiting");

  await popUp("Meanwhile");
  await counts(world, 22);
  await popUp("Marker");
  await mailEvent(owner, "Marker");
  assert.deepEqual([subjects(owner), notifications.all.length], [["Before", "Meanwhile", "Marker"], 3]);
});

scenario("a large sync gives each message one event, few pop-ups and one sound", async (world) => {
  const { work, notifications } = world;
  const mbsync = new Mbsync(world, work);
  const { owner } = await watchSynced(world, mbsync);
  const sent = numbered("Unread", 200);
  work.flood(sent);
  work.flood(numbered("Read", 100), { read: true });
  await mbsync.sync();
  await owner.reaches("every event", () => mail(owner).length >= sent.length);
  await counts(world, sent.length);
  await notifications.shown(/(199|200) new messages/);
  assert.deepEqual(subjects(owner).sort(), sent.sort());
  assert(new Set(notifications.all.map(({ id }) => id)).size <= 5);
  assert.equal(notifications.all.filter(({ sound }) => sound).length, 1);
});

const MOVES = { archive: "Attic", trash: "Trash", junk: "Junk" };

async function watchTagged(world: World, channel?: string, subfolders?: keyof typeof SUBFOLDERS) {
  const { phone } = world.work;
  for (const folder of ["Trash", "Junk"]) await phone.createFolder(folder);
  await phone.save("Tagged", "INBOX", new Date(Date.now() - 86_400_000), ["$Label1"]);
  const mbsync = new Mbsync(world, world.work, subfolders, { channel });
  const { owner } = await watchSynced(world, mbsync, "--archive-folder", "Attic");
  const [id] = await listed(world.app, "Tagged");
  return { mbsync, owner, id };
}

for (const [where, lines, subfolders] of [
  ["each folder", "SyncState *", "Verbatim"],
  ["the home directory", "", "Verbatim"],
  ["the home directory", "", "Maildir++"],
] as const) {
  scenario(`${subfolders}, state in ${where}: an undo before the next sync changes nothing`, async (world) => {
    const { app, work } = world;
    const { mbsync, id } = await watchTagged(world, lines, subfolders);
    const before = await work.phone.records();
    for (const action of ["read", "star", ...Object.keys(MOVES)]) {
      await app.run("mail", action, id);
      await app.run("mail", "undo");
      await mbsync.sync();
      assert.deepEqual(await work.phone.records(), before, action);
    }
    for (const folder of Object.values(MOVES)) assert.deepEqual(await contents(work.phone, folder), []);
  });
}

scenario("each action and its undo reach the server when a sync comes between them", async (world) => {
  const { app, work } = world;
  const { mbsync, owner, id } = await watchTagged(world);
  const results = { read: "INBOX: Tagged (read)", star: "INBOX: Tagged (starred)", archive: "Attic: Tagged (read)" };
  const onServer = async () => {
    const found = [];
    for (const folder of ["INBOX", ...Object.values(MOVES)]) {
      found.push(...(await contents(work.phone, folder)).map((message) => `${folder}: ${message}`));
    }
    return found;
  };
  for (const [action, result] of Object.entries({ ...results, trash: "Trash: Tagged", junk: "Junk: Tagged" })) {
    await app.run("mail", action, id);
    await mbsync.sync();
    assert.deepEqual(await onServer(), [result]);
    await app.run("mail", "undo");
    await mbsync.sync();
    assert.deepEqual(await onServer(), ["INBOX: Tagged"], action);
  }
  assert.deepEqual(subjects(owner), []);
});

scenario("an undo after a sync of the inbox alone brings the message back to the server", async (world) => {
  const { app, work } = world;
  const { mbsync, id } = await watchTagged(world);
  await app.run("mail", "trash", id);
  await mbsync.sync("INBOX");
  assert.deepEqual(await contents(work.phone), []);
  await app.run("mail", "undo");
  await mbsync.sync();
  assert.deepEqual([await contents(work.phone), await contents(work.phone, "Trash")], [["Tagged"], []]);
});

scenario("a placeholder for large mail is announced once under its subject, and is never moved", async (world) => {
  const { app, work, notifications } = world;
  await work.phone.createFolder("Trash");
  const mbsync = new Mbsync(world, work, "Verbatim", { store: "MaxSize 10k" });
  const { owner, popUp } = await watchSynced(world, mbsync, "--archive-folder", "Attic");
  await work.deliver({ subject: "Photos", body: "A long line of a large message.\n".repeat(2500) });
  const before = await work.phone.records();
  await mbsync.sync();
  assert.equal((await notifications.shown("Photos")).body, "Photos");
  const [id] = await listed(app, "Photos");
  for (const action of ["archive", "trash"]) assertRefused(await app.attempt(["mail", action, id]), /placeholder/);
  await mbsync.sync();
  assert.deepEqual(await work.phone.records(), before);

  for (const action of ["read", "star"]) await app.run("mail", action, id);
  await mbsync.sync();
  await popUp("Marker");
  await mailEvent(owner, "Marker");
  assert.deepEqual([subjects(owner), world.timesShown("Photos")], [["Photos", "Marker"], 1]);
  await app.run("mail", "archive", id);
  await mbsync.sync();
  assert.match((await work.phone.texts("Attic")).join(), /A long line/);
});
