// What is already on the screen or the clipboard.

import assert from "node:assert/strict";
import { numbered } from "../../rig/mail/message.ts";
import type { Popup } from "../../rig/desktop/notifications.ts";
import { scenario } from "../../rig/scenario.ts";
import { until } from "../../rig/system/wait.ts";

const CODE = { subject: "Sign in", body: "Your verification code is 482913." };

scenario("raising privacy rewrites the pop-ups that are up, in place and silently", async (world) => {
  const { app, notifications } = world;
  await (await world.watchWork()).stop();
  world.work.flood(numbered("Secret", 2));
  await world.watch();
  const summary = await notifications.shown("2 new messages");
  const message = await world.popUp(CODE);
  const latest = ({ id }: Popup) => notifications.all.findLast((popup) => popup.id === id);
  const reads = (popup: Popup, words: string) =>
    until(`a pop-up to read ${words}`, () => `${latest(popup)?.summary}|${latest(popup)?.body}` === words);
  const buttons = () => [...(latest(message)?.actions.values() ?? [])].join();
  const before = notifications.all.length;

  await app.set("preview", "off");
  await reads(message, "Ada Lovelace|Sign in");
  await app.set("privacy", "sender");
  await reads(message, "Ada Lovelace|New message");
  await reads(summary, "2 new messages|Ada Lovelace\nAda Lovelace");
  assert.doesNotMatch(buttons(), /482913/);
  await app.set("privacy", "count");
  await reads(message, "1 new message|");
  await reads(summary, "2 new messages|");
  assert.doesNotMatch(buttons(), /Copy/);

  assert(notifications.all.slice(before).every(({ replaces, sound }) => replaces && !sound));
  assert.equal(await notifications.count(), 2);
  await notifications.press(message, "Mark as read");
  await app.account("Work", ({ unread }) => unread === 2);
});

scenario("a copied code is marked for clipboard managers to skip", async (world) => {
  const { desktop } = world;
  await world.watchWork();
  await world.notifications.press(await world.popUp(CODE), "Copy 482913");
  await until("the code on the clipboard", async () => (await desktop.clipboard()) === "482913");
  const paste = async (target: string) =>
    (await desktop.spawn(["xclip", "-out", "-selection", "clipboard", "-target", target]).finish()).output();
  assert.match(await paste("TARGETS"), /^x-kde-passwordManagerHint$/m);
  assert.equal(await paste("x-kde-passwordManagerHint"), "secret");
});
