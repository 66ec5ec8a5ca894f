import assert from "node:assert/strict";
import { filesHolding } from "../../rig/system/files.ts";
import type { Mailbox } from "../../rig/mail/mailbox.ts";
import { scenario } from "../../rig/scenario.ts";
import { WAYS_TO_MOVE } from "../../rig/servers/dovecot-config.ts";
import { contents } from "../../rig/app/unread.ts";
import { until } from "../../rig/system/wait.ts";

async function held(mailbox: Mailbox, folder = "INBOX"): Promise<string[]> {
  return (await mailbox.phone.messages(folder)).map(({ subject }) => subject);
}

/** Waits until something is read, and tells what. */
function read(mailbox: Mailbox): Promise<string> {
  return until("a read message", async () => {
    const seen = (await mailbox.phone.messages()).filter(({ flags }) => flags.includes("\\Seen"));
    return seen.map(({ subject }) => subject).join();
  });
}

scenario("Mark as read marks that message and no other", async ({ app, work, watchWork, popUp, notifications }) => {
  await watchWork();
  const first = await popUp("First");
  await popUp("Second");
  await notifications.press(first, "Mark as read");
  assert.equal(await read(work), "First");
  await app.account("Work", ({ unread }) => unread === 1);
  assert.equal(work.signIns(), 2, "it acts over the watching connection");
  assert.match((await popUp("Still watching")).body, /Still watching/);
});

scenario("an action waits through a reconnect", async ({ app, work, server, watchWork, popUp, notifications }) => {
  await watchWork();
  const popup = await popUp("Patient");
  await server.stop();
  await app.account("Work", "waiting");
  await notifications.press(popup, "Mark as read");
  await app.account("Work", ({ attempts }) => attempts >= 2);
  await server.resume();
  assert.equal(await read(work), "Patient");
});

for (const [kind, capabilities] of Object.entries(WAYS_TO_MOVE)) {
  scenario(
    `with ${kind}, Archive files the message and expunges no other`,
    async ({ app, work, watchWork, popUp, notifications }) => {
      await work.deliver("Marked for deletion");
      await work.phone.read("Marked for deletion");
      await work.phone.flag("Marked for deletion", "\\Deleted");
      await watchWork();
      await notifications.press(await popUp("Done with"), "Archive");
      await until("the message in the archive", async () => (await held(work, "Attic")).join() === "Done with");
      await app.account("Work", ({ unread }) => unread === 0);
      assert((await held(work)).includes("Marked for deletion"));
      const live = (await work.phone.messages()).filter(({ flags }) => !flags.includes("\\Deleted"));
      assert.deepEqual(live, []);
      assert.deepEqual(await contents(work.phone, "Attic"), ["Done with (read)"]);
    },
    { server: { capabilities } },
  );
}

scenario(
  "Archive goes to the folder that the user picked, and says so if it cannot",
  async ({ app, work, watchWork, popUp, notifications }) => {
    await work.phone.createFolder("Älter");
    await watchWork("--archive-folder", "Älter");
    await notifications.press(await popUp("Filed"), "Archive");
    await until("the message in the folder", async () => (await held(work, "Älter")).join() === "Filed");

    await work.phone.deleteFolder("Älter");
    await notifications.press(await popUp("Stuck"), "Archive");
    await until("a warning", async () => (await app.status()).warnings.some(({ topic }) => topic === "action"));
    assert.deepEqual(await held(work), ["Stuck"]);
  },
);

scenario("the user chooses the buttons and their order", async ({ app, work, watchWork, popUp, notifications }) => {
  for (const folder of ["Trash", "Junk"]) await work.phone.createFolder(folder);
  await watchWork();
  await app.set("buttons", "star,trash,junk");
  const buttons = [
    { id: "star", label: "Star", folder: "INBOX", result: "By star (starred)" },
    { id: "trash", label: "Move to bin", folder: "Trash", result: "By trash" },
    { id: "junk", label: "Junk", folder: "Junk", result: "By junk" },
  ];
  for (const { id, label, folder, result } of buttons) {
    const popup = await popUp(`By ${id}`);
    assert.deepEqual(
      [...popup.actions].filter(([key]) => key !== "default"),
      buttons.map((button) => [button.id, button.label]),
    );
    await notifications.press(popup, label);
    await until(result, async () => (await contents(work.phone, folder)).join() === result);
  }
  await app.set("buttons", "off");
  assert.deepEqual([...(await popUp("Bare")).actions.keys()], ["default"]);
});

scenario("a click opens the account's webmail", async ({ desktop, watchWork, popUp, notifications }) => {
  await watchWork("--webmail", "https://mail.example.test/inbox");
  await notifications.click(await popUp("Open me"));
  assert.equal(await until("xdg-open", () => desktop.opened().join()), "https://mail.example.test/inbox");
});

scenario(
  "a one-time code gets a button that copies it, and is not stored",
  async ({ app, desktop, watchWork, popUp, notifications }) => {
    const owner = await watchWork();
    const order = await popUp({
      subject: "Your order 771204 has shipped",
      body: "Order number 771204. Questions? Call 555 0142.",
    });
    assert.doesNotMatch([...order.actions.values()].join(), /Copy/);

    await notifications.press(
      await popUp({ subject: "Sign in", body: "Your verification code is 482913." }),
      "Copy 482913",
    );
    await until("the code on the clipboard", async () => (await desktop.clipboard()) === "482913");
    await popUp("Later");
    assert.equal(await desktop.clipboard(), "482913");
    await owner.stop();
    assert.deepEqual(filesHolding(app.home, "482913"), []);
  },
);
