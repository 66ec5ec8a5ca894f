// GNOME's rules for notifications, enforced by a stand-in.

import assert from "node:assert/strict";
import { Mailbox } from "../../rig/mail/mailbox.ts";
import { numbered } from "../../rig/mail/message.ts";
import { NotificationService, type Server } from "../../rig/desktop/notification-service.ts";
import { scenario } from "../../rig/scenario.ts";
import { until } from "../../rig/system/wait.ts";
import type { World } from "../../rig/world.ts";

function on(server: Server, name: string, body: (world: World, shell: NotificationService) => Promise<void>): void {
  scenario(
    `on ${server}, ${name}`,
    async (world) => body(world, await NotificationService.start(world.desktop, server)),
    { without: ["notifications"] },
  );
}

/** How many messages or notices the list tells of: a summary's title starts with its count. */
function told(shell: NotificationService): number {
  return shell.list().reduce((sum, { summary }) => sum + (parseInt(summary) || 1), 0);
}

on("GNOME 43", "a burst's summary is updated from the one connection", async ({ app, work, watchWork }, shell) => {
  await watchWork();
  for (const [index, subject] of numbered("Quick", 3).entries()) {
    await work.deliver(subject);
    await until(`${index + 1} messages in the list`, () => told(shell) === index + 1);
  }
  assert.deepEqual([shell.failed, shell.lost, (await app.status()).warnings], [[], [], []]);
  assert.equal(new Set(shell.list().map(({ sender }) => sender)).size, 1);
});

on("GNOME 48", "reading the first of three messages leaves the others", async ({ work, watchWork, popUp }, shell) => {
  await watchWork();
  const first = await popUp("First");
  const others = [await popUp("Second"), await popUp("Third")];
  await work.phone.read("First");
  await shell.gone(first);
  others.push(await popUp("Fourth"));
  assert.deepEqual(
    shell.list().map(({ id }) => id),
    others.map(({ id }) => id),
  );
});

for (const [server, keeps] of [
  ["GNOME 43", 3],
  ["GNOME 48", 10],
] as const) {
  on(server, `the oldest fold silently before ${keeps} is passed`, async ({ work, watchWork, popUp }, shell) => {
    await watchWork();
    const subjects = numbered("Letter", keeps + 2);
    for (const [index, subject] of subjects.entries()) {
      await popUp(subject);
      await shell.listed(new RegExp(`^Ada Lovelace\n${subject}\\b`));
      assert.deepEqual([shell.lost, told(shell)], [[], index + 1]);
    }
    assert.equal(shell.list().length, keeps);
    assert.deepEqual(new Set(shell.banners), new Set(["Ada Lovelace"]));

    await shell.listed(/^3 earlier messages\n.*Letter 3\b.*Letter 2\b.*Letter 1$/);
    await work.phone.read("Letter 1");
    await shell.listed(/^2 earlier messages/);
    assert.equal(shell.banners.length, subjects.length);
  });
}

on("GNOME 43", "alerts fold too", async ({ app, server }, shell) => {
  for (const name of ["One", "Two", "Three", "Four"]) {
    const mailbox = await Mailbox.create(server, name);
    await app.run(...mailbox.addCommand(), "--no-check", "--password-command", "echo wrong");
  }
  await app.watch();
  await until("four alerts", () => told(shell) + shell.lost.length >= 4, 60);
  assert.deepEqual([shell.lost, told(shell)], [[], 4]);
  assert.equal(shell.matching(/^\d notices from Postbell/).length, 1);
});

on("GNOME 48", "a summary's rows stay apart, and a lower count brings no banner", async (world, shell) => {
  await (await world.watchWork()).stop();
  world.work.flood(numbered("Row", 3));
  await world.watch();
  const summary = await shell.listed(/^3 new messages/);
  assert.match(summary.body, /^Ada Lovelace: Row \d • Ada Lovelace: Row \d • Ada Lovelace: Row \d$/);

  const banners = [...shell.banners];
  await world.work.phone.read("Row 2");
  await shell.listed(/^2 new messages/);
  await until("one summary", () => shell.list().length === 1);
  assert.deepEqual(shell.banners, banners);
});

on("GNOME 43", "subject and preview stay apart, and a code leads the title unless private", async (world, shell) => {
  await world.watchWork();
  const { id } = await world.popUp({ subject: "Sign in", body: "Your verification code is 482913." });
  const { summary, body } = await shell.listed(/Sign in/);
  assert.deepEqual([summary, body], ["482913 · Ada Lovelace", "Sign in — Your verification code is 482913."]);

  await world.app.set("privacy", "sender");
  assert.equal((await shell.listed(/^Ada Lovelace\nNew message$/)).id, id);
  assert.equal(shell.banners.length, 1);
  assert.equal((await world.popUp("Your verification code is 771204")).summary, "Ada Lovelace");
});

on("GNOME 48", "a press counts though its pop-up is closed before the owner hears of it", async (world, shell) => {
  const owner = await world.watchWork();
  const popup = await world.popUp("Pressed");
  await world.app.account("Work", ({ unread }) => unread === 1);
  owner.process.kill("SIGSTOP");
  shell.press(popup, "Mark as read", "token");
  // Time for all three signals to reach its socket.
  await world.work.phone.messages();
  owner.process.kill("SIGCONT");
  await world.app.account("Work", ({ unread }) => unread === 0);
});

on("GNOME 48", "the service that takes its place is treated by its own rules", async (world, shell) => {
  await world.watchWork();
  assert.equal((await world.popUp({ subject: "Joined", body: "Words" })).body, "Joined — Words");
  await shell.stop();
  await world.notifications.start();
  const { summary, body } = await world.popUp({ subject: "Sign in", body: "Your verification code is 482913." });
  assert.deepEqual([summary, body], ["Ada Lovelace", "Sign in\nYour verification code is 482913."]);
});

on("GNOME 43", "a pop-up that gets its words late is shown anew, for its buttons", async (world, shell) => {
  await world.watchWork();
  const body = `<style>${"p { color: red }\n".repeat(1300)}</style><p>Your login code is 333444.</p>`;
  await world.work.deliver({ subject: "Styled", body, headers: { "Content-Type": "text/html" } });
  const complete = await world.notifications.shown("333444");
  assert.deepEqual([complete.replaces, shell.list().length], [false, 1]);
});
