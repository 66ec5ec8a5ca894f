import assert from "node:assert/strict";
import { Portal } from "../rig/portal.ts";
import { scenario } from "../rig/scenario.ts";
import { card, User } from "../rig/user.ts";
import { until } from "../rig/wait.ts";

const ENTER = "\uE007";

scenario("the window and the command line see each other's settings, and a refusal has its reason", async (world) => {
  const { app } = world;
  const stored = (key: string, value: string) =>
    until(`${key} to be ${value}`, async () => (await app.run("settings", "get", key)).trim() === value);
  const user = await User.at(world);
  await user.press("Settings");
  await user.choose("privacy", "sender");
  await stored("privacy", "sender");
  await user.toggle("sound");
  await stored("sound", "off");
  await user.press("Add quiet hours");
  await user.press("Sunday");
  await stored("quiet-hours", "mon-sat 22:00-07:00");

  await user.fill({ reminder: `5000${ENTER}` });
  await user.sees("[role=alert]", /from 1 to 1440/);
  await stored("reminder", "off");
  await user.fill({ reminder: `15${ENTER}` });
  await stored("reminder", "15");
  await user.seesNo("[role=alert]");

  const fromOutside = { privacy: "count", sound: "on", reminder: "30", "start-at-login": "on" };
  for (const [key, value] of Object.entries(fromOutside)) {
    await app.set(key, value);
    await until(`the field ${key} to be ${value}`, async () => (await user.value(key)) === value);
  }

  await user.press("Advanced");
  await user.fill({ "backoff-factor": "1" });
  await user.sees("[role=alert]", /above 1/);
  await user.fill({ "backoff-factor": "3", "backoff-ceiling": "20s" });
  await user.sees("figure", /^Failure 1\s+1 s\s+Failure 2\s+3 s\s+Failure 3\s+9 s\s+Failure 4\s+20 s\s*$/);
  await stored("backoff-factor", "2");
  await user.press("Apply");
  await stored("backoff-factor", "3");
});

scenario("recent mail is marked as read, archived and made into a rule", async (world) => {
  const { app, work } = world;
  const row = (subject: string) => `//*[@role="group"][@aria-label="${subject}"]`;
  const held = async (folder: string) =>
    (await work.phone.messages(folder)).map(({ subject, flags }) => [subject, flags.includes("\\Seen")]);
  await world.watchWork();
  const user = await User.at(world);
  for (const subject of ["To read", "To file", "To mute"]) await work.deliver(subject);
  await user.sees(".mail", /To mute/);

  await user.press("Mark as read", row("To read"));
  await user.sees('.mail[data-unread="false"]', /To read/);
  await user.press("Archive", row("To file"));
  await user.sees(".mail", /To file[^]*Archived/);
  await user.sees(card("Work"), /1 unread/);
  assert.deepEqual(await held("INBOX"), [
    ["To read", true],
    ["To mute", false],
  ]);
  assert.equal((await held("Attic"))[0]?.[0], "To file");

  await user.press("Make a rule", row("To mute"));
  await user.press("Mute ada@example.test");
  await user.sees("[role=status]", /Rule added/);
  await work.deliver("Unwanted");
  await user.sees(".mail", /Unwanted[^]*Muted/);
  await user.press("Settings");
  await user.press("Remove rule: Mute Sender ada@example.test");
  await user.seesNo(".rule");
  assert.deepEqual(await app.json("rule", "list"), []);
});

scenario("the window follows the desktop's dark mode, also while it is open", async (world) => {
  const portal = await Portal.start(world.desktop.bus, true);
  const { window } = await User.at(world);
  const red = () => window.evaluate<number>("return +getComputedStyle(document.body).backgroundColor.match(/\\d+/)");
  await window.shows(/Add account/);
  await until("a dark page", async () => (await red()) < 64);
  portal.setDark(false);
  await until("a light page", async () => (await red()) > 192);
});
