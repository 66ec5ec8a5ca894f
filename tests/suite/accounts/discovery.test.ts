import assert from "node:assert/strict";
import { createServer } from "node:http";
import type { Child } from "../../rig/system/child.ts";
import { listen } from "../../rig/network/ports.ts";
import { assertRefused } from "../../rig/app/postbell.ts";
import { scenario } from "../../rig/scenario.ts";
import { autoconfig, pop3Autoconfig } from "../../rig/network/web.ts";
import type { World } from "../../rig/world.ts";

const OWN = "autoconfig.example.test/mail/config-v1.1.xml";
const WELL_KNOWN = "example.test/.well-known/autoconfig/mail/config-v1.1.xml";
const DATABASE = "database.hoster.test/v1.1/";

function publish({ dns, web }: World, address: string, page: string): void {
  dns.host(address.replace(/\/.*/, ""));
  web.pages.set(address, page);
}

/** In order of trust. Each source names a host of its own, so the saved host tells which one won. */
const SOURCES: [name: string, host: string, offer: (world: World, host: string, port: number) => void][] = [
  ["the domain's autoconfig", "own.example.test", (world, ...at) => publish(world, OWN, autoconfig(...at))],
  ["the well-known address", "known.example.test", (world, ...at) => publish(world, WELL_KNOWN, autoconfig(...at))],
  [
    "the public database",
    "listed.hoster.test",
    (world, ...at) => publish(world, `${DATABASE}example.test`, autoconfig(...at)),
  ],
  ["an SRV record", "srv.example.test", ({ dns }, ...at) => dns.srv("_imaps._tcp.example.test", ...at)],
  ["the MX host", "imap.gmail.com", ({ dns }) => dns.mx("example.test", "aspmx.l.google.com")],
  ["a guess", "imap.example.test", ({ dns }, host) => dns.host(host)],
];

function discover({ app, work }: World, address = work.address, ...more: string[]): Promise<Child> {
  return app.attempt(["account", "add", address, "--password-stdin", ...more], `${work.password}\n`);
}

async function assertFindsNothing(world: World): Promise<void> {
  assertRefused(await discover(world), /--host/);
  assert.deepEqual([await world.app.accounts(), world.work.signIns()], [[], 0]);
}

for (const [rank, [name, host]] of SOURCES.entries()) {
  scenario(`${name} finds the server, and beats every less trusted source`, async (world) => {
    const { tls } = world.server.ports;
    for (const [, named, offer] of SOURCES.slice(rank)) offer(world, named, tls);
    const result = await discover(world, world.work.address, "--no-check");
    assert((result.output() + result.stderr).includes(host), result.report());
    const found = (await world.app.accounts()).map((account) => [account.host, account.port, account.security]);
    assert.deepEqual(found, [[host, host === "imap.gmail.com" ? 993 : tls, "tls"]]);
  });
}

scenario("finding nothing says what to give", assertFindsNothing);

scenario("a known provider comes with its advice, whether named by the address or by the MX host", async (world) => {
  world.dns.mx("example.test", "aspmx.l.google.com");
  for (const address of ["ada@gmail.com", "ada@example.test"]) {
    const result = await discover(world, address, "--no-check");
    assert.match(result.output() + result.stderr, /app password[^]*https:/i);
  }
  assert.deepEqual(
    (await world.app.accounts()).map(({ host }) => host),
    ["imap.gmail.com", "imap.gmail.com"],
  );
});

scenario("a Gmail app password loses the spaces that it was pasted with", async ({ app, keyring }) => {
  (
    await app.attempt(["account", "add", "ada@gmail.com", "--no-check", "--password-stdin"], "abcd efgh ijkl mnop\n")
  ).output();
  assert.match((await keyring.secrets()).join(), /abcdefghijklmnop/);
});

scenario("autoconfig may ask for STARTTLS and the local part as the user", async (world) => {
  await world.server.setPassword("work", world.work.password);
  world.dns.host("own.example.test");
  publish(world, OWN, autoconfig("own.example.test", world.server.ports.starttls, "STARTTLS", "%EMAILLOCALPART%"));
  (await discover(world)).output();
  assert.equal((await world.app.accounts())[0]?.security, "starttls");
  assert.equal(world.server.signIns("work"), 1);
});

scenario("the public database is told the domain and nothing more", async (world) => {
  world.dns.host("database.hoster.test");
  await assertFindsNothing(world);
  assert.deepEqual(
    world.web.requests.map(({ address }) => address),
    [`${DATABASE}example.test`],
  );
  assert.doesNotMatch(world.web.requests.map(({ headers }) => headers).join(), /work/);
});

const USELESS: Record<string, (port: number) => string> = {
  "an unencrypted server": (port) => autoconfig("own.example.test", port, "plain"),
  "more than 1 MiB": (port) => `${autoconfig("own.example.test", port, "STARTTLS")}<!-- ${"x".repeat(1 << 20)} -->`,
  "broken XML": (port) => autoconfig("own.example.test", port, "STARTTLS").slice(0, -40),
};

for (const [flaw, page] of Object.entries(USELESS)) {
  scenario(`an autoconfig file with ${flaw} is passed over`, async (world) => {
    world.dns.host("own.example.test");
    publish(world, OWN, page(world.server.ports.starttls));
    await assertFindsNothing(world);
    assert(world.web.requests.some(({ address }) => address.startsWith(OWN)));
  });
}

scenario("a redirect to plain HTTP is not followed", async (world) => {
  let requests = 0;
  const port = await listen(
    world.scope,
    createServer((_, response) => response.end(String(++requests))),
  );
  world.dns.host("autoconfig.example.test");
  world.web.pages.set(OWN, { redirect: `http://autoconfig.example.test:${port}/config.xml` });
  await assertFindsNothing(world);
  assert.deepEqual([world.web.requests.length, requests], [1, 0]);
});

scenario("an SRV target outside the domain gets a password only once the user has agreed", async (world) => {
  const { app, work, dns } = world;
  dns.host("imap.hoster.test");
  dns.srv("_imaps._tcp.example.test", "imap.hoster.test", world.server.ports.tls);
  assertRefused(await discover(world), /imap\.hoster\.test/);
  assert.equal(work.signIns(), 0);

  const terminal = app.onTerminal(["account", "add", work.address, "--password-command", `echo ${work.password}`]);
  await terminal.typeAt(/imap\.hoster\.test[^]*\?/, "y");
  (await terminal.ended()).output();
  assert.equal(work.signIns(), 1);
});

/** Adds the account, and removes it again once it has told where that was. */
async function found(world: World, ...more: string[]): Promise<string> {
  (await discover(world, world.work.address, ...more)).output();
  const [account] = await world.app.accounts();
  await world.app.run("account", "remove", world.work.address);
  return `${account?.protocol} ${account?.host}:${account?.port} ${account?.security}`;
}

scenario(
  "POP3 is found by each source, and only where there is no IMAP or it is asked for",
  async (world) => {
    const { dns } = world;
    const { tls, pop3s, pop3 } = world.server.ports;
    dns.host("pop.example.test", "srv.example.test", "own.example.test");
    assert.equal(await found(world), `pop3 pop.example.test:${pop3s} tls`);
    dns.srv("_pop3._tcp.example.test", "srv.example.test", pop3);
    assert.equal(await found(world), `pop3 srv.example.test:${pop3} starttls`);
    dns.srv("_pop3s._tcp.example.test", "srv.example.test", pop3s);
    assert.equal(await found(world), `pop3 srv.example.test:${pop3s} tls`);
    publish(world, OWN, pop3Autoconfig("own.example.test", pop3, "STARTTLS"));
    assert.equal(await found(world), `pop3 own.example.test:${pop3} starttls`);

    // The least trusted word of IMAP beats the most trusted word of POP3.
    dns.host("imap.example.test");
    assert.equal(await found(world), `imap imap.example.test:${tls} tls`);
    assert.equal(await found(world, "--protocol", "pop3"), `pop3 own.example.test:${pop3} starttls`);
  },
  { server: { pop3: true } },
);

scenario("the public database is asked about the domain of the first MX host", async (world) => {
  const { app, dns, web, work } = world;
  const { tls } = world.server.ports;
  dns.mx("example.test", "backup.other.test", 20);
  dns.mx("example.test", "mx1.eu.hoster.test");
  dns.host("imap.hoster.test", "imap.example.test");
  publish(world, `${DATABASE}hoster.test`, autoconfig("imap.hoster.test", tls));
  publish(world, `${DATABASE}other.test`, autoconfig("backup.hoster.test", tls));
  assert.equal(await found(world), `imap imap.hoster.test:${tls} tls`);
  assert.deepEqual([work.signIns(), await app.accounts()], [1, []]);
  const asked = new Set(web.requests.flatMap(({ address }) => address.split(DATABASE).slice(1)));
  for (const name of ["eu.hoster.test", "hoster.test", "example.test"]) asked.delete(name);
  assert.deepEqual([...asked], []);

  // What it knows of the address's own domain counts for more.
  dns.host("listed.hoster.test");
  publish(world, `${DATABASE}example.test`, autoconfig("listed.hoster.test", tls));
  assert.equal(await found(world), `imap listed.hoster.test:${tls} tls`);
});

scenario("a domain of one's own at iCloud does not get the user name of somebody else", async (world) => {
  world.dns.mx("example.test", "mx01.mail.icloud.com");
  const custom = await discover(world, "ada@example.test", "--no-check");
  assert.match(custom.output() + custom.stderr, /iCloud address/);
  (await discover(world, "grace@icloud.com", "--no-check")).output();
  assert.deepEqual((await world.app.accounts()).map(({ host, user }) => `${user} at ${host}`).sort(), [
    "ada@example.test at imap.mail.me.com",
    "grace at imap.mail.me.com",
  ]);
});

scenario(
  "a hoster that is found by its MX host gets the whole address, since the local part is another customer's",
  async (world) => {
    const { app, dns, work } = world;
    dns.mx("example.test", "mx.hoster.test");
    publish(world, `${DATABASE}hoster.test`, autoconfig("imap.hoster.test", 993, "SSL", "%EMAILLOCALPART%"));
    (await discover(world, work.address, "--no-check")).output();
    assert.equal((await app.accounts())[0]?.user, work.address);
  },
);

scenario("an address that is there already is refused before anything is looked up or asked", async (world) => {
  const { app, dns, work } = world;
  await world.add(work, ["--no-check"]);
  const terminal = await app.onTerminal(["account", "add", "WORK@example.test"]).ended();
  assert.equal(terminal.status, 1, terminal.report());
  assert.match(terminal.stdout, /already/);
  assert.deepEqual(dns.asked, []);
});
