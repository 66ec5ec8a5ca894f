// The life of one installation under Wine. Each step builds on those before it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { Authority } from "../rig/network/certificates.ts";
import { kill } from "../rig/system/child.ts";
import { Desktop } from "../rig/desktop/desktop.ts";
import { Dovecot } from "../rig/servers/dovecot.ts";
import { filesHolding } from "../rig/system/files.ts";
import { Mailbox } from "../rig/mail/mailbox.ts";
import { assertRefused, mailEvent, subjects } from "../rig/app/postbell.ts";
import { Scope } from "../rig/system/scope.ts";
import { until } from "../rig/system/wait.ts";
import { warning } from "../rig/app/warnings.ts";
import { DATA, InstalledPostbell, USUAL_FOLDER } from "./installed-postbell.ts";
import { fromScript, PROFILE, Wine } from "./wine.ts";

const APP_ID = "org.postbell.Postbell";
const APP_ID_KEY = `HKCU\\Software\\Classes\\AppUserModelId\\${APP_ID}`;
const SCHEME_KEY = "HKCU\\Software\\Classes\\postbell";
const RUN_KEY = "HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Run";
const UNINSTALL_KEY = "HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Uninstall\\Postbell";
const SHORTCUT_SERVER_KEY = "HKCR\\CLSID\\{00021401-0000-0000-C000-000000000046}\\InprocServer32";
const SHORTCUT = `${PROFILE}\\AppData\\Roaming\\Microsoft\\Windows\\Start Menu\\Programs\\Postbell.lnk`;
const CHOSEN_FOLDER = "C:\\My Tools";

const EXIT_DATA_DIRECTORY = 3;
const EXIT_IN_USE = 4;

void test("Postbell for Windows, under Wine", { timeout: 900_000 }, async (context) => {
  const scope = new Scope();
  context.after(() => scope.close());
  const certificate = new Authority(scope).server;
  const [desktop, server] = await Promise.all([Desktop.start(scope), Dovecot.start(scope, certificate)]);
  const wine = await Wine.start(desktop);
  const work = await Mailbox.create(server, "Work");
  const app = new InstalledPostbell(scope, wine);

  const installer = `"Z:${fromScript("POSTBELL_INSTALLER").replaceAll("/", "\\")}" /S`;
  const trayCommand = () => `"${app.folder}\\postbell.exe" --hidden`;
  const running = () => wine.processes("postbell.exe");
  const atLogIn = async () => (await wine.registry(RUN_KEY))?.Postbell;

  /** A tray from the present folder watches, and hears of new mail. */
  async function assertTrayWatches(subject: string): Promise<void> {
    await app.account("Work", "watching", 90);
    assert.deepEqual(new Set(running().map(({ command }) => command)), new Set([trayCommand().replaceAll('"', "")]));
    await work.deliver(subject);
    await until(subject, async () => (await app.recent()).some((mail) => mail.subject === subject), 60, 250);
  }

  await context.test("the installer refuses the data directory, however it is spelt", async () => {
    const local = `${PROFILE}\\AppData\\Local`;
    for (const folder of [DATA, `${local}\\POSTBELL\\bin\\`, `${local}\\Programs\\..\\Postbell`]) {
      assert.equal(await wine.runAsWritten(`${installer} /D=${folder}`), EXIT_DATA_DIRECTORY, folder);
    }
    const status = await wine.runAsWritten(`${installer} /D=C:\\Mail\\bin`, { POSTBELL_HOME: "C:/Mail/" });
    assert.equal(status, EXIT_DATA_DIRECTORY);
    assert.deepEqual([wine.has(local + "\\Postbell"), wine.has(DATA), wine.has("C:\\Mail")], [false, false, false]);
    assert.equal(await wine.registry(UNINSTALL_KEY), undefined);
  });

  await context.test("it installs silently for one user, with no WebView2, and starts nothing", async () => {
    await wine.setRegistry(SHORTCUT_SERVER_KEY, "", "C:\\windows\\system32\\shortcut-spy.dll");
    assert.equal(await wine.runAsWritten(installer), 0);
    assert.deepEqual([running(), wine.has(DATA), await atLogIn()], [[], false, undefined]);

    const entry = await wine.registry(UNINSTALL_KEY);
    assert.equal(entry?.InstallLocation, USUAL_FOLDER);
    assert.equal((await app.run("--version")).trim(), `postbellctl ${entry.DisplayVersion}`);
  });

  await context.test("the shortcut and the registry have what toasts need", async () => {
    assert(readFileSync(wine.path(SHORTCUT)).includes(`${USUAL_FOLDER}\\postbell.exe\0`));
    const [id, activator] = readFileSync(wine.path("C:\\shortcut-properties.txt"), "utf8").split("\n");
    assert.equal(id, `{9F4C2855-9F79-4B39-A8D0-E1D42DE1D5F3},5 31 ${APP_ID}`);
    assert.equal(activator, "{9F4C2855-9F79-4B39-A8D0-E1D42DE1D5F3},26 72 {5CED1D05-4594-4E57-9DE7-386800475409}");

    const sender = await wine.registry(APP_ID_KEY);
    assert.deepEqual(sender, { DisplayName: "Postbell", IconUri: `${USUAL_FOLDER}\\postbell.png` });
    assert(wine.has(sender.IconUri));
    assert.equal((await wine.registry(SCHEME_KEY))?.["URL Protocol"], "");
    assert.deepEqual(await wine.registry(`${SCHEME_KEY}\\shell\\open\\command`), {
      "(Default)": `"${USUAL_FOLDER}\\postbell.exe" --activate "%1"`,
    });
  });

  await context.test("a password goes to the Credential Manager, for this machine only, and to no file", async () => {
    const add = [...work.addCommand(), "--pin", certificate.sha256, "--password-stdin"];
    (await app.attempt(add, `${work.password}\r\n`)).output();
    for (const encoding of ["utf8", "utf16le"] as const) {
      assert.deepEqual(filesHolding(wine.path(PROFILE), Buffer.from(work.password, encoding).toString()), []);
    }
    const stored = (await wine.credentials()).map(({ persistence, secret }) => ({ persistence, secret }));
    assert.deepEqual(stored, [{ persistence: "local machine", secret: work.password }]);
  });

  await context.test("it watches, answers over its named pipe, and survives an outage", async () => {
    const owner = await app.watch();
    assert.equal((await app.account("Work", "watching")).mode, "push");
    assert.match(readFileSync(wine.path(`${DATA}\\owner.pipe`), "utf8"), /^\\\\\.\\pipe\\postbell-/);
    await work.deliver("Lunch?");
    assert.equal((await mailEvent(owner, "Lunch?")).from_address, "ada@example.test");

    await server.stop();
    await app.account("Work", "waiting");
    await work.deliver("While it was down");
    await server.resume();
    await mailEvent(owner, "While it was down", 90);
    await app.account("Work", ({ state, unread }) => state === "watching" && unread === 2);
    assert.deepEqual(subjects(owner), ["Lunch?", "While it was down"]);

    await app.run("quit");
    (await owner.ended()).output();
    assert.equal((await app.status()).running, false);
  });

  await context.test("every client learns of a frozen owner, also one that finds its pipe taken", async () => {
    const owner = await app.watch();
    await app.account("Work", "watching");
    const frozen = wine.processes("postbellctl.exe");
    frozen.forEach(({ pid }) => kill(pid, "SIGSTOP"));
    try {
      const answers = await Promise.all([app.attempt(["status"]), app.attempt(["status"])]);
      answers.forEach((answer) => assertRefused(answer, /does not answer/));
    } finally {
      frozen.forEach(({ pid }) => kill(pid, "SIGCONT"));
      await app.run("quit");
      await owner.ended();
    }
  });

  await context.test("with no WebView2, the Start menu's program still starts the tray", async () => {
    const window = wine.startAsWritten(`"${app.folder}\\postbell.exe"`);
    await app.account("Work", "watching", 90);
    await app.run("quit");
    running().forEach(({ pid }) => kill(pid));
    await window.ended();
    await until("the end of Postbell", () => running().length === 0);
  });

  await context.test("the Run value is quoted, and starts the tray as it is written", async () => {
    await app.set("start-at-login", "on");
    await app.set("start-at-login", "off");
    assert.equal(await atLogIn(), undefined);
    await app.set("start-at-login", "on");
    assert.equal((await app.run("settings", "get", "start-at-login")).trim(), "on");
    assert.equal((await wine.registry(RUN_KEY.replace("HKCU", "HKLM")))?.Postbell, undefined);

    const line = await atLogIn();
    assert.equal(line, trayCommand());
    wine.startAsWritten(line);
    await assertTrayWatches("After log-in");
  });

  await context.test("Wine has no toasts, so Postbell says so and takes no mail for shown", async () => {
    await warning(app, "notifications");
    assert.equal(await app.sql("SELECT DISTINCT announcement FROM messages"), "pending");
  });

  await context.test("an upgrade ends the tray and the window, and starts the tray again", async () => {
    const window = wine.startAsWritten(`"${app.folder}\\postbell.exe"`);
    await window.reaches("a window", () => desktop.hasWindow("Postbell"), 60);
    const before = running().map(({ pid }) => pid);
    writeFileSync(wine.path(`${app.folder}\\postbell.png`), "of the old version");

    assert.equal(await wine.runAsWritten(installer), 0);
    assert.deepEqual(readFileSync(wine.path(`${app.folder}\\postbell.png`)), readFileSync("../icons/128x128.png"));
    await assertTrayWatches("After the upgrade");
    assert(running().every(({ pid }) => !before.includes(pid)));
  });

  await context.test("an upgrade that cannot replace a program changes nothing, and the tray is back", async () => {
    const statusBar = app.start(["status", "--follow"]);
    await statusBar.reaches("a first status", () => statusBar.stdout);
    writeFileSync(wine.path(`${app.folder}\\postbell.png`), "of the old version");

    assert.equal(await wine.runAsWritten(installer), EXIT_IN_USE);
    assert.equal(readFileSync(wine.path(`${app.folder}\\postbell.png`), "utf8"), "of the old version");
    await assertTrayWatches("After the failed upgrade");
    await statusBar.stop();
  });

  await context.test("installed to another folder, it moves there with its start at log-in", async () => {
    assert.equal(await wine.runAsWritten(`${installer} /D=${CHOSEN_FOLDER}`), 0);
    app.folder = CHOSEN_FOLDER;
    assert.deepEqual([wine.has(`${USUAL_FOLDER}\\postbell.exe`), await atLogIn()], [false, trayCommand()]);
    await assertTrayWatches("After the move");
  });

  await context.test("the uninstaller ends the tray, and keeps the data, the password and others' files", async () => {
    writeFileSync(wine.path(`${app.folder}\\notes.txt`), "The user's own.");
    assert.equal(await wine.runAsWritten((await wine.registry(UNINSTALL_KEY))?.QuietUninstallString ?? ""), 0);
    // It goes on as a copy of itself, so that it can delete its own file.
    await until("the uninstaller", () => !wine.has(`${app.folder}\\uninstall.exe`), 90);
    assert.deepEqual(readdirSync(wine.path(app.folder)), ["notes.txt"]);
    assert.deepEqual([running(), wine.has(SHORTCUT), await atLogIn()], [[], false, undefined]);
    for (const key of [APP_ID_KEY, SCHEME_KEY, UNINSTALL_KEY]) assert.equal(await wine.registry(key), undefined, key);

    assert.equal(await wine.runAsWritten(installer), 0);
    app.folder = USUAL_FOLDER;
    assert.equal((await app.recent()).at(-1)?.subject, "Lunch?");
    wine.startAsWritten(trayCommand());
    await assertTrayWatches("After installing again");
  });

  if (wine.has(`${DATA}\\postbell.log`)) {
    const lines = readFileSync(wine.path(`${DATA}\\postbell.log`), "utf8").split("\n");
    context.diagnostic(`The end of postbell.log:\n${lines.slice(-12).join("\n")}`);
  }
});
