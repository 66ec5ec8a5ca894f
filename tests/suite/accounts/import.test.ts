// Accounts that other mail programs know. GNOME's are in online-accounts.test.ts.
//
// Thunderbird 153 wrote the profile among the fixtures. Mailnag writes its file in the test, and mbsync reads its own.
// The files of goimapnotify follow its README and source, since Debian does not have the program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { dirname, join } from "node:path";
import { filesHolding } from "../../rig/system/files.ts";
import { Mailbox } from "../../rig/mail/mailbox.ts";
import { Maildir } from "../../rig/mail/maildir.ts";
import {
  fixture,
  type Importable,
  mbsyncAccount,
  thunderbirdAccount,
  thunderbirdPreferences,
  writeAtHome,
  writeMailnag,
  writeThunderbird,
} from "../../rig/desktop/other-programs.ts";
import { reservePort } from "../../rig/network/ports.ts";
import { assertRefused } from "../../rig/app/postbell.ts";
import { scenario } from "../../rig/scenario.ts";
import type { World } from "../../rig/world.ts";

const PROFILE = "7cdxiype.default-default";
const MAILNAG = ".config/mailnag/mailnag.cfg";
/** The password that the fixtures hold. */
const WRITTEN = "written-in-the-file";

const FIXTURES = {
  ".thunderbird/profiles.ini": "thunderbird/profiles.ini",
  [`.thunderbird/${PROFILE}/prefs.js`]: `thunderbird/${PROFILE}/prefs.js`,
  ".mbsyncrc": "mbsyncrc",
  ".config/imapnotify/single.conf": "goimapnotify-single.conf",
  ".config/goimapnotify/goimapnotify.conf": "goimapnotify-list.conf",
  ".config/goimapnotify/goimapnotify.yaml": "goimapnotify.yaml",
};

function writeFixtures({ desktop }: World, prefix: string): void {
  for (const [path, name] of Object.entries(FIXTURES)) {
    if (name.startsWith(prefix)) writeAtHome(desktop, path, fixture(name));
  }
}

/** What `account import` finds, by address, and what it says of the rest. */
async function find({ app }: World): Promise<{ rows: Importable[]; addresses: string[]; problems: string }> {
  const listing = await app.attempt(["account", "import", "--json"], "", { POSTBELL_LOG: undefined });
  const rows = (JSON.parse(listing.output()) as Importable[]).sort((a, b) => a.address.localeCompare(b.address));
  return { rows, addresses: rows.map(({ address }) => address), problems: listing.stderr };
}

/** Adds all of a program's accounts untested, since their hosts do not exist, and describes each as it was saved. */
async function importAll({ app }: World, source: string): Promise<string[]> {
  (await app.attempt(["account", "import", source, "--no-check", "--password-stdin"], "typed\n".repeat(9))).output();
  const accounts = await app.accounts();
  return accounts
    .map(
      (a) =>
        `${a.address} ${a.protocol} ${a.path ?? `${a.user} at ${a.host}:${a.port} ${a.security}`} ${a.auth.method}`,
    )
    .sort();
}

const imapAt = (hostname: string, useremail: string) => ({ type: "imap", hostname, useremail, userName: useremail });

scenario("with no other program there is nothing to import, and that is no fault", async (world) => {
  assert.deepEqual(await find(world), { rows: [], addresses: [], problems: "" });
  assert.match(await world.app.run("account", "import"), /no .*account/i);
  assertRefused(await world.app.attempt(["account", "import", "thunderbird"]), /Thunderbird/i);
  assertRefused(await world.app.attempt(["account", "import", "eudora"]), /thunderbird[^]*mbsync/);
});

scenario("a profile that Thunderbird wrote gives its IMAP and POP3 accounts, and no others", async (world) => {
  writeFixtures(world, "thunderbird");
  // The other profile has never been used, so it has no prefs.js.
  writeAtHome(world.desktop, ".thunderbird/q7vayszc.default/times.json", "{}");
  const { rows, problems } = await find(world);
  assert.equal(problems, "");
  assert.deepEqual(
    rows.find(({ address }) => address === "office@example.test"),
    {
      source: "thunderbird",
      address: "office@example.test",
      name: 'Büro "Süd"',
      protocol: "imap",
      host: "mail.example.test",
      port: 143,
      user: "EXAMPLE\\lovelace",
      path: null,
      folders: ["INBOX"],
      command: null,
      needs: "password",
    },
  );
  assert.deepEqual(await importAll(world, "thunderbird"), [
    "ada@example.test imap ada@example.test at imap.example.test:993 tls password",
    "moved@example.test imap after at after.example.test:993 tls password",
    "office@example.test imap EXAMPLE\\lovelace at mail.example.test:143 starttls password",
    "old@example.test pop3 old at pop.example.test:995 tls password",
    "plain@example.test imap plain at plain.example.test:1143 starttls password",
    "stls@example.test pop3 stls at stls.example.test:110 starttls password",
  ]);
  assert.deepEqual((await find(world)).rows, []);
});

scenario("every profile of every kind of Thunderbird installation is read", async (world) => {
  const { desktop } = world;
  const roots = [
    ".config/thunderbird",
    ".var/app/org.mozilla.Thunderbird/.thunderbird",
    ".var/app/org.mozilla.thunderbird_esr/.thunderbird",
    ".var/app/net.thunderbird.Thunderbird/.thunderbird",
    "snap/thunderbird/common/.thunderbird",
  ];
  for (const [index, root] of roots.entries()) {
    writeThunderbird(desktop, [imapAt("imap.example.test", `${index}@example.test`)], root);
  }
  const profiles = [
    "[Profile0]\nName=first\nIsRelative=1\nPath=Profiles/first\n",
    `[Profile1]\nName=second\nIsRelative=0\nPath=${desktop.home}/On a disk; #2\n`,
  ];
  writeAtHome(desktop, ".thunderbird/profiles.ini", profiles.join("\n"));
  // Older versions keep a server's first names, and note later ones beside them.
  const renamed = { realhostname: "new.example.test", realuserName: "new" };
  const first = thunderbirdPreferences({ ...imapAt("old.example.test", "first@example.test"), ...renamed });
  writeAtHome(desktop, ".thunderbird/Profiles/first/prefs.js", first);
  const second = thunderbirdPreferences(
    imapAt("imap.example.test", "second@example.test"),
    imapAt("imap.example.test", "0@example.test"),
  );
  writeAtHome(desktop, "On a disk; #2/prefs.js", second);

  const { rows, addresses, problems } = await find(world);
  const expected = ["0", "1", "2", "3", "4", "first", "second"].map((name) => `${name}@example.test`);
  assert.deepEqual([addresses, problems], [expected, ""]);
  assert.deepEqual([rows[5]?.host, rows[5]?.user], ["new.example.test", "new"]);
});

scenario("an import asks for each password, tests each account, and one failure stops no other", async (world) => {
  const { app, desktop, work, server } = world;
  const [home, spare] = [await Mailbox.create(server, "Home", "another one"), await Mailbox.create(server, "Spare")];
  const down = { ...thunderbirdAccount(work), useremail: "down@example.test", userName: "down", name: "Down" };
  const accounts = [{ ...down, port: await reservePort(world.scope) }, ...[work, home, spare].map(thunderbirdAccount)];
  writeThunderbird(desktop, accounts);
  assertRefused(await app.attempt(["account", "import", "thunderbird", spare.address]), /--password-stdin/);
  assertRefused(await app.attempt(["account", "import", "thunderbird", "nobody@example.test"]), /nobody@example\.test/);

  const one = ["account", "import", "thunderbird", "SPARE@example.test", "--name", "Extra", "--folder", "Attic"];
  const terminal = app.onTerminal(one);
  await terminal.typeAt(/password/i, spare.password);
  assert(!(await terminal.ended()).output().includes(spare.password));

  const lines = `unused\n${work.password}\n${home.password}\n`;
  const rest = await app.attempt(["account", "import", "thunderbird", "--password-stdin"], lines);
  assert.equal(rest.status, 1, rest.report());
  assert.match(rest.stderr, /down@example\.test[^]*refused/);
  const saved = (await app.accounts()).map(({ name, folders }) => `${name} ${folders.join()}`);
  assert.deepEqual(saved.sort(), ["Extra Attic", "Home INBOX", "Work INBOX"]);
  assert.deepEqual([work.signIns(), home.signIns(), spare.signIns()], [1, 1, 1]);
  assert.deepEqual((await find(world)).addresses, ["down@example.test"]);
  await world.watch();
  assert.match((await world.popUp("Hello")).body, /^Hello/);
});

scenario("an account that is refused unasked still takes its line, so no password goes astray", async (world) => {
  const { app, desktop, work } = world;
  const plain = { ...thunderbirdAccount(work), port: work.server.ports.starttls };
  writeThunderbird(desktop, [imapAt("imap.example.test", "old@example.test"), plain]);
  const listed = (await app.json<Importable[]>("account", "import")).map(({ address }) => address);
  assert.deepEqual(listed, ["old@example.test", work.address]);
  // Only a server on loopback may go without encryption.
  const command = ["account", "import", "thunderbird", "--security", "none", "--password-stdin"];
  assertRefused(await app.attempt(command, `that of the old one\n${work.password}\n`), /old@example\.test/);
  assert.deepEqual([work.signIns(), work.refusals()], [1, 0]);
});

scenario("of two accounts with one address the IMAP one is offered, and no other mailbox is lost", async (world) => {
  const address = "ada@example.test";
  writeThunderbird(world.desktop, [
    { ...imapAt("pop.example.test", address), type: "pop3" },
    imapAt("imap.example.test", address),
  ]);
  const hosts = ["imap.hoster.test", "mail.hoster.test"];
  writeAtHome(
    world.desktop,
    ".mbsyncrc",
    hosts.map((host) => `IMAPStore ${host}\nHost ${host}\nUser ada\n`).join("\n"),
  );
  const { rows, problems } = await find(world);
  assert.equal(rows.find((row) => row.address === address)?.protocol, "imap");
  for (const host of hosts) assert(rows.some((row) => row.host === host) || problems.includes(host), host);
});

scenario("Mailnag's enabled accounts of all four kinds are taken, and its passwords stay its own", async (world) => {
  const { app, desktop, work, server, keyring } = world;
  const maildir = Maildir.create(join(desktop.home, "100% mail"), "Maildir++");
  maildir.createFolder("Lists/Rust");
  const spool = writeAtHome(desktop, "spool", "");
  const imap = { mailbox_type: "imap", password: work.password };
  await writeMailnag(desktop, [
    { ...imap, name: "Work", user: work.address, server: "localhost", port: String(server.ports.tls) },
    { ...imap, name: "Büro #2", user: "ada", server: "imap.example.test", folders: ["INBOX", "Entwürfe, alt"] },
    { ...imap, name: "Off", user: "off@example.test", server: "imap.example.test", enabled: false },
    {
      mailbox_type: "pop3",
      name: "Old",
      user: "old@example.test",
      server: "pop.example.test",
      imap: false,
      ssl: false,
    },
    { mailbox_type: "maildir", name: "Local", path: maildir.root, folders: ["", "Lists.Rust"] },
    { mailbox_type: "mbox", name: "Spool", path: spool },
  ]);
  const { rows, problems } = await find(world);
  assert.equal(problems, "");
  assert.deepEqual(rows.map(({ name, folders, needs }) => [name, folders, needs]).sort(), [
    ["Büro #2", ["INBOX", "Entwürfe, alt"], "password"],
    ["Local", ["INBOX", "Lists/Rust"], null],
    ["Old", ["INBOX"], "password"],
    ["Spool", ["INBOX"], null],
    ["Work", ["INBOX"], "password"],
  ]);

  const theirs = await keyring.secrets();
  assert(theirs.includes(work.password));
  assertRefused(await app.attempt(["account", "import", "mailnag", work.address]), /--password-stdin/);
  assert.deepEqual([work.signIns(), await keyring.secrets()], [0, theirs]);

  // These two are tested for real, which shows that their paths and folders exist.
  for (const { address } of rows.filter(({ path }) => path)) await app.run("account", "import", "mailnag", address);
  const saved = (await importAll(world, "mailnag")).map((line) =>
    line.replace(/^\S+ (maildir|mbox) (.*) \S+$/, "$1 $2"),
  );
  assert.deepEqual(saved.sort(), [
    "ada@example.test imap ada at imap.example.test:993 tls password",
    `maildir ${maildir.root}`,
    `mbox ${spool}`,
    "old@example.test pop3 old@example.test at pop.example.test:110 starttls password",
    `${work.address} imap ${work.address} at localhost:${server.ports.tls} tls password`,
  ]);
  assert.deepEqual((await find(world)).rows, []);
});

scenario("a file that mbsync accepts gives its servers, folders and commands", async (world) => {
  const { desktop } = world;
  writeFixtures(world, "mbsyncrc");
  // It reads the whole file and names each fault before it looks for the channel, so it connects to nothing.
  assert.match((await desktop.spawn(["mbsync", "absent"]).finish()).stderr, /^No channel or group named 'absent'/);

  const { rows, problems } = await find(world);
  assert.equal(problems, "");
  assert.deepEqual(
    rows.map(({ folders, command, needs }) => [folders, command, needs]),
    [
      [["INBOX", "Project X", "Entwürfe"], `gpg -q -d "$HOME/my mail/home.gpg" | sed -n '1s/\\r$//p'`, null],
      [["INBOX"], "oama access cloud@example.test", null],
      [["INBOX", "Reports"], null, "password"],
    ],
  );
  assert.deepEqual(await importAll(world, "mbsync"), [
    "ada@example.test imap ada@example.test at imap.example.test:993 tls password-command",
    "cloud@example.test imap cloud@example.test at imap.hoster.test:993 tls token-command",
    "examplelovelace@example.test imap EXAMPLE\\lovelace at mail.example.test:1143 starttls password",
  ]);
});

scenario("a folder that mbsync names and the server lacks does not block the import", async (world) => {
  const { app, desktop, work } = world;
  await work.phone.createFolder("Lists");
  const channel =
    "MaildirStore near\nPath ~/\n\nChannel work\nFar :Work-far:\nNear :near:\nPatterns INBOX Gone Lists\n";
  writeAtHome(desktop, ".mbsyncrc", mbsyncAccount(work, `PassCmd "echo ${work.password}"`) + channel);
  await app.run("account", "import", "mbsync");
  assert.deepEqual(
    (await app.accounts())[0]?.folders.filter((name) => name !== "Gone"),
    ["INBOX", "Lists"],
  );
});

scenario("goimapnotify's three formats give their servers, folders and commands", async (world) => {
  writeFixtures(world, "goimapnotify");
  const { rows, problems } = await find(world);
  assert.equal(problems, "");
  assert.deepEqual(
    rows.map(({ folders, command, needs }) => [folders, command, needs]),
    [
      [["INBOX"], "pass show shared", null],
      [["INBOX"], null, "password"],
      [["INBOX"], null, "password"],
      [["INBOX", "Entwürfe"], "oama access second@example.test", null],
      [["INBOX", "Lists/Rust"], 'gpg -q -d ~/.mail/single.gpg | sed -n "1p"', null],
      [["INBOX", "2024"], "pass show 'mail/third #1'", null],
    ],
  );
  assert.deepEqual(await importAll(world, "goimapnotify"), [
    "12345678@example.test imap 12345678 at imap.example.test:993 tls password-command",
    "first@example.test imap first at mail.example.test:143 starttls password",
    "fourth@example.test imap fourth@example.test at mail.hoster.test:1143 starttls password",
    "second@example.test imap second@example.test at imap.hoster.test:993 tls token-command",
    "single@example.test imap single@example.test at imap.example.test:993 tls password-command",
    "third@example.test imap third@example.test at imap.example.test:993 tls password-command",
  ]);
});

const MARK = "\uFEFF";
const EDITORS: Record<string, (text: string) => string | Buffer> = {
  "a byte order mark": (text) => MARK + text,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "no final newline": (text) => text.trimEnd(),
  "spaces at the ends of lines": (text) => text.replaceAll("\n", "  \n"),
  "UTF-16 and CRLF": (text) => Buffer.from(MARK + text.replaceAll("\n", "\r\n"), "utf16le"),
  "big-endian UTF-16": (text) => Buffer.from(MARK + text, "utf16le").swap16(),
};

scenario("each program's files give the same accounts however an editor has saved them", async (world) => {
  const texts = Object.entries(FIXTURES).map(([path, name]) => [path, fixture(name)] as const);
  texts.push([MAILNAG, "[account1]\nenabled = 1\nname = Büro\nuser = nag\nserver = imap.example.test\nport = 1993\n"]);
  for (const [path, text] of texts) writeAtHome(world.desktop, path, text);
  const plain = await find(world);
  assert.deepEqual([plain.rows.length, plain.problems], [16, ""]);
  for (const [change, save] of Object.entries(EDITORS)) {
    for (const [path, text] of texts) writeAtHome(world.desktop, path, save(text));
    assert.deepEqual({ change, ...(await find(world)) }, { change, ...plain });
  }
});

const SPOILERS: [cause: RegExp, spoil: (path: string) => unknown][] = [
  [/permission/i, (path) => writeFileSync(path, "", { mode: 0 })],
  [/directory|not a .*file/i, (path) => mkdirSync(path)],
  [/pipe|not a .*file/i, (path) => execFileSync("mkfifo", [path])],
  [/link/i, (path) => symlinkSync(path, path)],
];

scenario("a file that cannot be read is named with its cause, and hides no other", async (world) => {
  const { app, desktop, work } = world;
  // Root could read any file.
  if (userInfo().uid === 0) app.launcher = ["setpriv", "--bounding-set=-all", "--inh-caps=-all"];
  writeThunderbird(desktop, [imapAt("imap.example.test", "bird@example.test")]);
  writeAtHome(
    desktop,
    ".thunderbird/profiles.ini",
    "[Profile0]\nIsRelative=1\nPath=a\n[Profile1]\nIsRelative=1\nPath=k3x9.default\n",
  );
  writeAtHome(desktop, ".mbsyncrc", mbsyncAccount(work));
  writeAtHome(desktop, ".config/goimapnotify/z.conf", fixture("goimapnotify-single.conf"));
  const sound = ["bird@example.test", "single@example.test", work.address];
  const spoilt = [
    ".thunderbird/a/prefs.js",
    "snap/thunderbird/common/.thunderbird/profiles.ini",
    MAILNAG,
    ".config/isyncrc",
    ".config/goimapnotify/a.yaml",
  ].map((path) => join(desktop.home, path));

  for (const [cause, spoil] of SPOILERS) {
    for (const path of spoilt) {
      mkdirSync(dirname(path), { recursive: true });
      spoil(path);
    }
    const { addresses, problems } = await find(world);
    assert.deepEqual(addresses, sound);
    for (const path of spoilt) {
      const line = problems.split("\n").find((line) => line.includes(path.slice(desktop.home.length)));
      assert.match(line ?? `nothing of ${path} in ${problems}`, cause);
      rmSync(path, { recursive: true });
    }
  }

  const folder = join(desktop.home, ".config/imapnotify");
  mkdirSync(folder, { mode: 0 });
  const { addresses, problems } = await find(world);
  chmodSync(folder, 0o700);
  assert.deepEqual(addresses, sound);
  assert.match(problems, /\.config\/imapnotify.*permission/i);
});

scenario("a broken file or account is named, hides no other, and gives no password away", async (world) => {
  const { desktop, work } = world;
  const broken = {
    "cut.conf": `{\n  "host": "imap.example.test",\n  "password": "${WRITTEN}" "port"`,
    "tabs.yaml": `configurations:\n  - host: imap.example.test\n\tpassword: ${WRITTEN}: [\n`,
    "port.json": JSON.stringify({
      host: "imap.example.test",
      username: "a@example.test",
      port: 99999,
      password: WRITTEN,
    }),
    "asked.json": JSON.stringify([
      { hostCmd: "echo imap.example.test", username: "b@example.test", password: WRITTEN },
      { host: "nameless.example.test", port: 993, tls: true },
      { host: "imap.example.test", port: 993, tls: true, username: "sound@example.test" },
    ]),
  };
  for (const [name, text] of Object.entries(broken)) writeAtHome(desktop, `.config/goimapnotify/${name}`, text);
  const accounts = [
    `IMAPAccount tunnelled\nTunnel "touch ${desktop.scratch("ran")}"\nUser c@example.test\nPass ${WRITTEN}\n\n`,
    `IMAPAccount computed\nHost imap.example.test\nUserCmd "touch ${desktop.scratch("ran")}"\nPass "${WRITTEN}\n\n`,
    mbsyncAccount(work),
  ];
  writeAtHome(desktop, ".config/isyncrc", accounts.join(""));
  writeAtHome(
    desktop,
    MAILNAG,
    `[account1]\nenabled = 1\nname = Serverless\nuser = d@example.test\npassword = ${WRITTEN}\n`,
  );
  writeThunderbird(desktop, [
    imapAt("two words", "spaced@example.test"),
    imapAt("imap.example.test", "bird@example.test"),
  ]);

  const { addresses, problems } = await find(world);
  assert.deepEqual(addresses, ["bird@example.test", "sound@example.test", work.address]);
  const named = [
    /cut\.conf.*line 3/,
    /tabs\.yaml.*line \d/,
    /a@example\.test.*port "99999"/,
    /asked\.json.*command/i,
    /nameless\.example\.test/,
  ];
  for (const words of [...named, /tunnel/i, /"computed".*user name/, /d@example\.test.*host/, /spaced@example\.test/])
    assert.match(problems, words);
  assert(!problems.includes(WRITTEN), problems);
  assert(!existsSync(desktop.scratch("ran")));
});

scenario("a password that is written in another program's file is never used or shown", async (world) => {
  const { app, desktop, work, server } = world;
  const { address, password } = work;
  const port = server.ports.tls;
  writeAtHome(desktop, ".mbsyncrc", mbsyncAccount(work, `Pass ${password}`));
  const settings = { host: "localhost", port, tls: true, username: address, password, boxes: ["INBOX"] };
  writeAtHome(desktop, ".config/goimapnotify/goimapnotify.conf", JSON.stringify(settings));
  writeAtHome(
    desktop,
    MAILNAG,
    `[account1]\nenabled = 1\nuser = ${address}\npassword = ${password}\nserver = localhost\nport = ${port}\n`,
  );
  const { rows } = await find(world);
  assert.deepEqual(rows.map(({ source, needs }) => `${source} ${needs}`).sort(), [
    "goimapnotify password",
    "mailnag password",
    "mbsync password",
  ]);

  for (const words of [[], ["--json"], ...rows.map(({ source }) => [source])]) {
    const { stdout, stderr } = await app.attempt(["account", "import", ...words], "", { POSTBELL_LOG: "trace" });
    assert(!(stdout + stderr).includes(password), stdout + stderr);
  }
  assert.deepEqual([await app.accounts(), work.signIns(), filesHolding(app.home, password)], [[], 0, []]);

  // The account is the same one, whichever program it is taken from.
  (await app.attempt(["account", "import", "mbsync", "--password-stdin"], `${password}\n`)).output();
  assert.deepEqual((await find(world)).rows, []);
});

scenario("a command is shown before it first runs, and never runs for a listing or after a no", async (world) => {
  const { app, desktop, work } = world;
  desktop.script("print-password", `echo ran >> ${desktop.scratch("runs")}; echo ${work.password}`);
  writeAtHome(desktop, ".mbsyncrc", mbsyncAccount(work, 'PassCmd "print-password for work"'));
  assert.match(await app.run("account", "import"), /mbsync.*work@example\.test[^]*print-password for work/);
  assert.equal((await find(world)).rows[0]?.command, "print-password for work");

  for (const answer of ["n", ""]) {
    const terminal = app.onTerminal(["account", "import", "mbsync"]);
    await terminal.typeAt(/print-password for work[^]*\[y\/N\]/, answer);
    await terminal.ended();
  }
  assert.deepEqual([desktop.lines("runs"), await app.accounts()], [[], []]);

  const terminal = app.onTerminal(["account", "import", "mbsync"]);
  await terminal.typeAt(/print-password for work[^]*\[y\/N\]/, "y");
  (await terminal.ended()).output();
  assert.deepEqual([desktop.lines("runs"), work.signIns()], [["ran"], 1]);

  await app.run("account", "remove", work.address);
  const script = await app.attempt(["account", "import", "mbsync", work.address]);
  script.output();
  assert.match(script.stderr, /print-password for work/);
  await world.watch();
  assert.deepEqual(await world.keyring.secrets(), []);
});

scenario("control characters in another program's files do nothing to the terminal", async (world) => {
  const { app, desktop, work } = world;
  const [title, erase, reverse] = ["\x1b]0;title\x07", "\r\x9b2K", "\u202e"];
  const place = { host: "localhost", port: work.server.ports.tls, tls: true, username: work.address };
  // On a terminal that obeyed it, this command would look like "pass show work".
  const passwordCmd = `false hidden #${erase}${reverse}pass show work`;
  const accounts = [
    { ...place, alias: `Work${title}`, passwordCmd, boxes: [`INBOX${title}`] },
    { ...place, username: "second@example.test", passwordCmd },
    { ...place, host: `bad host${title}`, username: `other${title}@example.test` },
  ];
  writeAtHome(desktop, ".config/goimapnotify/goimapnotify.conf", JSON.stringify(accounts));
  writeAtHome(desktop, `.config/goimapnotify/broken${title}.conf`, `{${title}`);
  writeThunderbird(desktop, [{ ...thunderbirdAccount(work), name: `Work${title}\nforged line` }]);

  const listing = await app.attempt(["account", "import"]);
  assert.match(listing.output(), /work@example\.test/);
  const adding = await app.attempt(["account", "import", "goimapnotify"]);
  for (const { stdout, stderr } of [listing, adding]) {
    assert.doesNotMatch(stdout + stderr, /[^\P{Cc}\n]|\u202e|^forged/mu);
    if ((stdout + stderr).includes("pass show work")) assert.match(stdout + stderr, /false hidden/);
  }
});
