import assert from "node:assert/strict";
import { join } from "node:path";
import { addCrowd } from "../../rig/app/crowd.ts";
import { addMaildir, Maildir } from "../../rig/mail/maildir.ts";
import { Portal } from "../../rig/desktop/portal.ts";
import type { Postbell } from "../../rig/app/postbell.ts";
import { scenario } from "../../rig/scenario.ts";
import { ENTER, User } from "../../rig/window/user.ts";
import { until } from "../../rig/system/wait.ts";
import type { World } from "../../rig/world.ts";

const OWN = '//section[@aria-label="Each account"]';

const span = (number: number) => `//form[@aria-label="Quiet hours ${number}"]`;
const button = (label: string) => `//*[self::button or self::summary][normalize-space()="${label}"]`;

async function atSettings(world: World): Promise<User> {
  const user = await User.at(world);
  await user.press("Settings");
  await user.sees(".settings");
  return user;
}

/** Types over what each field holds. WebDriver's own clearing would commit an empty text first. */
async function fill(user: User, fields: Record<string, string>): Promise<void> {
  for (const [name, text] of Object.entries(fields)) {
    await user.toggle(name);
    await user.keys("Ctrl+a", ...text);
  }
}

async function setting(app: Postbell, key: string, account?: string): Promise<string> {
  return (await app.run("settings", "get", key, ...(account ? ["--account", account] : []))).trim();
}

function stored(app: Postbell, key: string, value: string, account?: string): Promise<boolean> {
  return until(`${key} to be ${value}`, async () => (await setting(app, key, account)) === value);
}

async function hasRules(app: Postbell, ...wanted: string[]): Promise<void> {
  const list = () => app.json<{ effect: string; value: string }[]>("rule", "list");
  const words = async () => (await list()).map(({ effect, value }) => `${effect} ${value}`).sort();
  await until(`the rules ${wanted.join()}`, async () => (await words()).join() === wanted.join());
}

/** How far down an element is, on the whole page and in the window. */
function place(user: User, path: string): Promise<{ page: number; window: number }> {
  const script = `const { top } = document.evaluate(arguments[0], document).iterateNext().getBoundingClientRect();
    return { page: Math.round(top + document.querySelector("main").scrollTop), window: Math.round(top) }`;
  return user.window.evaluate(script, path);
}

/** The height of everything above the page's last line. If that stays, nothing has slid. */
const height = async (user: User) => (await place(user, button("Advanced"))).page;

/** Waits until this field alone is marked, and is described by an alert with these words. */
async function refusedAt(user: User, name: string, words: RegExp): Promise<void> {
  const script = `return [...document.querySelectorAll('[aria-invalid="true"]')].map((field) => {
    const note = document.getElementById(field.getAttribute("aria-describedby"));
    return [field.name, note.querySelector("[role=alert]")?.innerText ?? ""] })`;
  await until(`${name} to be refused with ${String(words)}`, async () => {
    const [marked, ...others] = await user.window.evaluate<[string, string][]>(script);
    return others.length === 0 && marked?.[0] === name && words.test(marked[1]);
  });
}

async function focusIsIn(user: User, selector: string): Promise<void> {
  const script = "return document.activeElement.closest(arguments[0]) !== null";
  await until(`the focus in ${selector}`, () => user.window.evaluate<boolean>(script, selector));
}

/** Changes are saved in order, so once this one is stored, no earlier one is still on its way. */
async function settle(user: User, app: Postbell): Promise<void> {
  const wanted = (await user.value("preview")) === "on" ? "off" : "on";
  await user.toggle("preview");
  await stored(app, "preview", wanted);
}

scenario("the window and the command line see each other's settings", async (world) => {
  const { app } = world;
  const user = await atSettings(world);
  await user.choose("privacy", "sender");
  await stored(app, "privacy", "sender");
  await user.toggle("sound");
  await stored(app, "sound", "off");
  await user.toggle("count-muted");
  await stored(app, "count-muted", "off");
  await fill(user, { batch: `20${ENTER}` });
  await stored(app, "batch", "20");
  await fill(user, { batch: ` ${ENTER}` });
  await stored(app, "batch", "off");

  for (const label of ["Star", "Junk"]) await user.press(label);
  await user.sees("[role=alert]", /room for three/);
  for (const label of ["Mark as read", "Move to bin"]) await user.press(label);
  await stored(app, "buttons", "archive,star,trash");
  for (const label of ["Archive", "Star", "Move to bin"]) await user.press(label);
  await stored(app, "buttons", "off");

  const fromOutside = { privacy: "count", sound: "on", reminder: "30", batch: "45", "start-at-login": "on" };
  for (const [key, value] of Object.entries(fromOutside)) {
    await app.set(key, value);
    await until(`the field ${key} to be ${value}`, async () => (await user.value(key)) === value);
  }
  await app.set("quiet-hours", "sat 13:00-15:00");
  await user.sees(".quiet-span", /Quiet for 2 h\./);

  const snoozedUntil = async () => Date.parse((await app.status()).snoozed_until ?? "");
  for (const [label, minutes] of Object.entries({ "30 minutes": 30, "1 hour": 60, "4 hours": 240 })) {
    await user.press(label);
    await until(label, async () => Math.abs((await snoozedUntil()) - Date.now() - minutes * 60_000) < 60_000);
  }
  await user.press("Until tomorrow");
  await until("a snooze until 07:00", async () => (await app.status()).snoozed_until?.includes("T07:00"));
  await user.sees("[role=status]", /^Snoozed until .*7:00/);
  await user.press("End snooze");
  await until("the end of the snooze", async () => (await app.status()).snoozed_until === null);
});

scenario("a refusal marks its field, is in the window's words, and moves nothing", async (world) => {
  const { app } = world;
  await app.set("quiet-hours", "22-7");
  const user = await atSettings(world);
  await user.sees(".quiet-span");
  const before = await height(user);
  for (const name of ["reminder", "batch"]) {
    await fill(user, { [name]: `5000${ENTER}` });
    await refusedAt(user, name, /^Enter whole minutes from 1 to 1440, or leave it empty\.$/);
    assert.equal(await height(user), before);
    assert.equal(await setting(app, name), "off");
    await fill(user, { [name]: `1440${ENTER}` });
    await stored(app, name, "1440");
  }

  await fill(user, { "quiet-to": `25:00${ENTER}` });
  await refusedAt(user, "quiet-to", /^Enter the end as a time, such as 07:00\.$/);
  assert.equal(await height(user), before);
  await user.press("Discard");

  await fill(user, { "rule-value": `nobody${ENTER}` });
  await refusedAt(user, "rule-value", /not a mail address/);
  assert.equal(await height(user), before);
  await user.choose("rule-on", "domain");
  await fill(user, { "rule-value": `gmail${ENTER}` });
  await refusedAt(user, "rule-value", /gmail/);
  await fill(user, { "rule-value": " " });

  await user.press("Advanced");
  await fill(user, { "backoff-factor": "1" });
  await refusedAt(user, "backoff-factor", /^The factor must be a number above 1/);
  await fill(user, { "backoff-factor": "3", "backoff-ceiling": "soon" });
  await refusedAt(user, "backoff-ceiling", /^"soon" is not a length of time/);
  await fill(user, { "backoff-ceiling": "20s" });
  await user.sees("figure", /^Failure 1\s+1 s\s+Failure 2\s+3 s\s+Failure 3\s+9 s\s+Failure 4\s+20 s\s*$/);
  assert.equal(await setting(app, "backoff-factor"), "2");
  await user.press("Apply");
  await stored(app, "backoff-factor", "3");

  // The page is scrolled to its end, where it would follow a section that closes.
  const open = await place(user, button("Advanced"));
  await user.window.click(button("Advanced"));
  await user.seesNo("details[open]");
  assert.deepEqual(await place(user, button("Advanced")), open);
});

scenario("a span of quiet hours is saved only as a whole, and its removal has Undo", async (world) => {
  const { app } = world;
  await app.set("quiet-hours", "00:00-00:00");
  const user = await atSettings(world);
  await user.press("Sun");
  await fill(user, { "quiet-from": "9 am", "quiet-to": "17.30" });
  await settle(user, app);
  assert.equal(await setting(app, "quiet-hours"), "mon-sun 00:00-00:00");
  await user.press("Save");
  await stored(app, "quiet-hours", "mon-sat 09:00-17:30");
  await user.sees(".quiet-span", /Quiet for 8 h 30 min/);
  await focusIsIn(user, ".quiet-span");

  const add = await place(user, button("Add quiet hours"));
  await user.pressTwice("Add quiet hours");
  await user.sees(".quiet-span", /Not saved yet/);
  assert.equal((await place(user, button("Add quiet hours"))).page, add.page);
  await user.press("Save", span(2));
  await stored(app, "quiet-hours", "mon-sat 09:00-17:30; mon-sun 22:00-07:00");

  const before = await height(user);
  await user.pressTwice("Remove these quiet hours");
  await stored(app, "quiet-hours", "mon-sun 22:00-07:00");
  await focusIsIn(user, ".quiet-span");
  assert.equal(await height(user), before);
  await user.press("Undo", span(1));
  await stored(app, "quiet-hours", "mon-sat 09:00-17:30; mon-sun 22:00-07:00");
});

scenario("a removed rule keeps its row with Undo, and none replaces its opposite unasked", async (world) => {
  const { app, work } = world;
  await world.add(work);
  await app.run("rule", "add", "vip", "sender", "ada@example.test");
  await app.run("rule", "add", "mute", "domain", "shop.test");
  const user = await atSettings(world);
  const before = await height(user);
  await user.pressTwice("Remove rule: VIP Sender ada@example.test");
  await user.sees(".rule.removed");
  assert.equal(await height(user), before);
  await hasRules(app, "mute shop.test");
  await user.press("Undo the removal of VIP Sender ada@example.test");
  await hasRules(app, "mute shop.test", "vip ada@example.test");
  await focusIsIn(user, ".rule");

  await fill(user, { "rule-value": `Ada <ADA@example.test>${ENTER}` });
  await user.sees("dialog", /ada@example.test is a VIP/);
  await user.press("Keep the VIP");
  await settle(user, app);
  await hasRules(app, "mute shop.test", "vip ada@example.test");
  await user.press("Add rule");
  await user.press("Mute it");
  await hasRules(app, "mute ada@example.test", "mute shop.test");
  await user.sees(".rule.removed", /^VIP/);

  await user.choose("rule-effect", "vip");
  await user.choose("rule-on", "domain");
  await fill(user, { "rule-value": `@Shop.test${ENTER}` });
  await user.sees("dialog", /shop.test is muted/);
  await user.press("Make it a VIP");
  await hasRules(app, "mute ada@example.test", "vip shop.test");

  const add = await place(user, button("Add rule"));
  await user.choose("rule-on", "account");
  await user.choose("rule-value", "Work");
  await user.press("Add rule");
  await user.sees(".rule", /Account\s+Work/);
  assert.equal((await place(user, button("Add rule"))).page, add.page);
});

/** Each thing on the page that applies only when it is confirmed. */
const UNCONFIRMED: ((user: User) => Promise<void>)[] = [
  (user) => fill(user, { "rule-value": "pest@example.test" }),
  (user) => fill(user, { "quiet-to": "08:00" }),
  (user) => user.press("Add quiet hours"),
  async (user) => {
    await user.press("Advanced");
    await user.press("Fill in the defaults");
  },
];

async function withSpanAndBackoff(world: World): Promise<() => Promise<void>> {
  const { app } = world;
  await app.set("quiet-hours", "22-7");
  await app.set("backoff-factor", "3");
  return async function assertUnchanged() {
    assert.equal(await setting(app, "quiet-hours"), "mon-sun 22:00-07:00");
    assert.equal(await setting(app, "backoff-factor"), "3");
    assert.deepEqual(await app.json("rule", "list"), []);
  };
}

scenario("Back and Escape ask before a rule, a span or the retries are lost, and save none", async (world) => {
  const assertUnchanged = await withSpanAndBackoff(world);
  const user = await atSettings(world);
  for (const enter of UNCONFIRMED) {
    await enter(user);
    await user.keys("Escape");
    await user.sees("dialog[open]", /Discard what you entered/);
    await user.keys("Escape");
    await user.seesNo("dialog");
    await user.backAndDiscard();
    await user.press("Settings");
    await user.sees(".quiet-span");
    assert.deepEqual(await user.values("rule-value", "quiet-to", "backoff-factor"), ["", "07:00", "3"]);
  }
  await settle(user, world.app);
  await assertUnchanged();

  // A single setting needs no question: Escape takes it back, and Back applies it.
  await fill(user, { hook: "rm" });
  await user.keys("Escape");
  await fill(user, { batch: "15" });
  await user.press("Back");
  await user.sees(".welcome");
  await stored(world.app, "batch", "15");
  assert.equal(await setting(world.app, "hook"), "");
});

scenario("closing the window saves a single setting, and nothing that was not confirmed", async (world) => {
  const { app } = world;
  const assertUnchanged = await withSpanAndBackoff(world);
  const user = await atSettings(world);
  for (const enter of UNCONFIRMED) await enter(user);
  await fill(user, { hook: "true" });
  // The window may be gone before WebDriver has answered.
  await user.keys("Ctrl+w").catch(() => undefined);
  await until("the window to close", () => app.windows().length === 0);
  assert.equal(await setting(app, "hook"), "true");
  await assertUnchanged();
});

scenario("the button that quits asks before a span is lost", async (world) => {
  const { app } = world;
  const user = await atSettings(world);
  await user.press("Add quiet hours");
  await user.press("Quit Postbell");
  await user.answer("Keep editing");
  await user.press("Quit Postbell");
  await user.sees("dialog[open]");
  await user.press("Discard", "//dialog").catch(() => undefined);
  await until("every process to end", () => app.processes().length === 0);
  assert.equal(await setting(app, "quiet-hours"), "off");
});

scenario("an account's own spans come back after the general ones, and the home page names it", async (world) => {
  const { app } = world;
  await addCrowd(world, 2);
  await app.run("settings", "set", "quiet-hours", "00:00-00:00", "--account", "User1");
  const user = await atSettings(world);
  await user.toggle("own-quiet-hours");
  await stored(app, "quiet-hours", "same", "User1");
  await user.window.evaluate("location.reload()");
  await user.press("Settings");
  await user.toggle("own-quiet-hours");
  await stored(app, "quiet-hours", "mon-sun 00:00-00:00", "User1");

  await user.press("Back");
  await user.sees(".notice strong", /^Quiet hours for User1$/);
  await app.set("quiet-hours", "00:00-00:00");
  await user.sees(".notice strong", /^Quiet hours$/);
});

scenario("each account has its own colour, sound, quiet hours and place in the badge", async (world) => {
  const { app } = world;
  await addCrowd(world, 2);
  await app.set("quiet-hours", "22-7");
  const own = (account: string) =>
    Promise.all(["colour", "sound", "in-badge", "quiet-hours"].map((key) => setting(app, key, account)));
  const untouched = await own("User1");
  const user = await atSettings(world);
  async function show(name: string) {
    // WebKit tells a change from the choice at the last focus, and WebDriver's click gives none.
    await user.window.evaluate('document.getElementsByName("account")[0].focus()');
    await user.window.click(`//select[@name="account"]/option[.="${name}"]`);
  }
  await user.sees("select[name=account]");
  await show("User2");
  await user.window.click('[name="colour"][value="pink"]');
  await user.choose("account-sound", "bell");
  await user.toggle("in-badge");
  await user.toggle("own-quiet-hours");
  await stored(app, "quiet-hours", "mon-sun 22:00-07:00", "User2");
  await user.press("Sun", OWN);
  for (const leave of [() => show("User1"), () => user.toggle("own-quiet-hours")]) {
    await leave();
    await user.answer("Keep editing");
    assert.deepEqual(await user.values("account-sound", "own-quiet-hours"), ["bell", "on"]);
  }
  assert.deepEqual(await user.texts("[name=account] :checked"), ["User2"]);
  await user.press("Save", OWN);
  await user.press("Sat", OWN);
  await show("User1");
  await user.answer("Discard");
  await stored(app, "quiet-hours", "mon-sat 22:00-07:00", "User2");
  assert.deepEqual(await own("User2"), ["pink", "bell", "off", "mon-sat 22:00-07:00"]);
  assert.deepEqual(await user.values("account-sound", "in-badge", "own-quiet-hours"), ["same", "on", "off"]);

  await show("User2");
  await user.sees('[name="colour"][value="pink"]:checked');
  await user.toggle("own-quiet-hours");
  await stored(app, "quiet-hours", "same", "User2");
  await user.toggle("own-quiet-hours");
  await stored(app, "quiet-hours", "mon-sat 22:00-07:00", "User2");
  await user.press("Remove these quiet hours", OWN);
  await stored(app, "quiet-hours", "off", "User2");
  assert.deepEqual(await own("User1"), untouched);
  assert.deepEqual([await setting(app, "quiet-hours"), await setting(app, "sound")], ["mon-sun 22:00-07:00", "on"]);
});

scenario("an account that is not on IMAP can be set to people only", async (world) => {
  const { app } = world;
  await app.run(...addMaildir(Maildir.create(join(world.desktop.home, "Mail")).root));
  const user = await User.at(world);
  await user.pressForAccount("Local", "Edit");
  await user.press("Folders and more options");
  await user.sees(".field:has([name=webmail]) .hint", /\{message_id\}/);
  assert.deepEqual(await user.texts("[name=only] [value=primary]"), []);
  await user.choose("only", "people");
  await user.press("Test and save");
  await until("people only", async () => (await app.json<{ only: string }[]>("account", "list"))[0]?.only === "people");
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
