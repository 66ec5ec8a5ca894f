import assert from "node:assert/strict";
import { addCrowd } from "../../rig/app/crowd.ts";
import { holds, leaveUnread } from "../../rig/mail/inbox.ts";
import { scenario } from "../../rig/scenario.ts";
import { card, User } from "../../rig/window/user.ts";
import { until } from "../../rig/system/wait.ts";

scenario("the keys alone get to zero and back, and the focus is always on the mail", async (world) => {
  const { work } = world;
  for (const folder of ["Trash", "Junk"]) await work.phone.createFolder(folder);
  await leaveUnread(work, ["One", "Two", "Three", { subject: "Four", body: "Your verification code is 482913." }]);
  await world.watchWork();
  const user = await User.at(world);
  // The display has no window manager, so the window is never active and `:focus` never matches.
  const FOCUSED = "return document.activeElement.matches(arguments[0]) ? document.activeElement.innerText : ''";
  const focusIn = (selector: string, text: RegExp) =>
    until(`the focus in ${selector} with ${String(text)}`, async () =>
      text.test(await user.window.evaluate<string>(FOCUSED, selector)),
    );
  const focusedOn = (subject: string) => focusIn('[aria-current="true"] .mail-open', new RegExp(`^${subject}$`, "m"));
  await user.seesMail("One", "Two", "Three", "Four");

  await user.keys("j", "j", "k");
  await focusedOn("Two");
  await work.deliver("New");
  await user.seesMail("New", "One", "Two", "Three", "Four");
  await focusedOn("Two");
  await work.phone.read("Two");
  await focusedOn("Three");

  await user.keys("s", "Enter");
  await focusIn(".reader", /^Three[^]*A few ordinary words/);
  await user.keys("Shift+I");
  await holds(work, "INBOX", "New", "One", "Two \\Seen", "Three \\Flagged \\Seen", "Four");
  await user.keys("Shift+U", "s", "j");
  await focusIn(".reader", /^Four/);
  await user.keys("c", "u");
  await focusedOn("Four");
  await until("the code", async () => (await world.desktop.clipboard()) === "482913");

  await user.keys("/", "n", "e");
  await user.seesMail("New", "One");
  await user.keys("Escape");
  await user.seesMail("New", "One", "Three", "Four");
  await user.keys("Enter");
  await focusedOn("New");
  await user.keys("?");
  await user.sees("dialog[open]", /Archive\s+e\s/);
  await user.keys("e", "Escape");
  await focusedOn("New");

  await user.keys("e");
  await focusedOn("One");
  await user.keys("o", "#");
  await focusIn(".reader", /^Three/);
  await user.keys("u", "!", "Shift+I");
  await focusIn(".no-mail", /No unread mail/);
  await holds(work, "INBOX", "Two \\Seen", "Four \\Seen");
  await holds(work, "Attic", "New \\Seen");
  const subjectsIn = async (folder: string) => (await work.phone.messages(folder)).map(({ subject }) => subject);
  assert.deepEqual([await subjectsIn("Trash"), await subjectsIn("Junk")], [["One"], ["Three"]]);

  await user.keys("z", "z", "z", "z");
  await focusedOn("New");
  await holds(work, "INBOX", "New", "One", "Two \\Seen", "Three", "Four");
  await user.seesMail("New", "One", "Three", "Four");

  // The second action follows the undo before the server has answered it.
  await user.keys("e", "z", "#");
  await until("both in the bin", async () => (await subjectsIn("Trash")).join() === "New");
  await user.seesMail("One", "Three", "Four");
  await user.seesNo("[role=alert]");
});

scenario("the cursor stays on its message whatever comes and goes around it", async (world) => {
  const { work } = world;
  const three = { subject: "Three", headers: { "Message-ID": "<three@example.test>" } };
  await leaveUnread(work, ["One", "Two", three, "Four", "Five", "Six"]);
  await world.watchWork();
  const user = await User.at(world);
  const cursor = async () => (await user.texts('[aria-current="true"] .mail-subject')).join();
  await user.seesMail("One", "Two", "Three", "Four", "Five", "Six");
  assert.equal(await cursor(), "One");

  // The keys act on the first row before any of them has moved the cursor.
  await work.deliver("New");
  await user.seesMail("New", "One", "Two", "Three", "Four", "Five", "Six");
  assert.equal(await cursor(), "One");
  await user.keys("e");
  await holds(work, "Attic", "One \\Seen");

  await user.keys("j");
  await work.deliver({ subject: "Re: Three", headers: { References: "<three@example.test>" } });
  await user.seesMail("Re: Three", "New", "Two", "Four", "Five", "Six");
  assert.equal(await cursor(), "Re: Three");

  // Its own row and two above it go at one stroke.
  await user.keys("j", "j", "j");
  const gone = (await world.app.json<{ id: number; subject: string }[]>("unread")).filter(({ subject }) =>
    ["New", "Two", "Four"].includes(subject),
  );
  await world.app.run("mail", "read", ...gone.map(({ id }) => String(id)));
  await user.seesMail("Re: Three", "Five", "Six");
  assert.equal(await cursor(), "Five");
});

scenario("the strip is one stop for Tab, Ctrl+W keeps what is typed, and Ctrl+Q quits", async (world) => {
  const { app } = world;
  await addCrowd(world, 3);
  await world.watch("hidden");
  const user = await User.at(world);
  await user.sees(card("User3", "watching"));
  await user.keys("Tab", "Tab", "Tab", "Right", "Right", "Enter");
  await user.sees(".account-bar", /^User2/);
  await user.keys("Tab");
  await user.isAt('[aria-label="History of User2"]');

  await user.press("Settings");
  await user.fill({ hook: "true typed" });
  // The window may be gone before WebDriver has answered.
  await user.keys("Ctrl+w").catch(() => undefined);
  await until("the window's process to end", () => app.windows().length === 0);
  assert.equal((await app.run("settings", "get", "hook")).trim(), "true typed");
  assert((await app.status()).running);

  const again = await User.at(world);
  await again.press("Add account");
  await again.keys("Ctrl+q").catch(() => undefined);
  await until("every process to end", () => app.processes().length === 0);
});
