import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Identity } from "../network/certificates.ts";
import { Child } from "../system/child.ts";
import { configuration, REALM, type Service, services } from "./cyrus-config.ts";
import { PASSWORD } from "../mail/mailbox.ts";
import { compose, type Letter } from "../mail/message.ts";
import { Phone } from "../mail/phone.ts";
import { accepts, LOOPBACK, reservePort } from "../network/ports.ts";
import { TARGET } from "../app/postbell.ts";
import type { Scope } from "../system/scope.ts";
import { gid, uid, user } from "./server-user.ts";
import { until } from "../system/wait.ts";

const UNPACKED = join(TARGET, "cyrus");
const USER = "cyrilla";

/** Debian's Cyrus on loopback, with one user. It shares no code with Dovecot. */
export class Cyrus {
  readonly name = "Campus";
  readonly phone: Phone;
  private readonly root: string;
  private front: Child | undefined;

  /** Debian ships it without `idled`. IDLE then looks for changes once a minute. */
  static async start(scope: Scope, identity: Identity, { idled = true } = {}): Promise<Cyrus> {
    const ports = { tls: await reservePort(scope), phone: await reservePort(scope), lmtp: await reservePort(scope) };
    const cyrus = new Cyrus(scope, ports, identity);
    (await cyrus.spawn("saslpasswd2", "-p", "-c", "-f", "sasldb", "-u", REALM, USER).finish(PASSWORD)).output();
    if (idled) cyrus.spawn("idled", "-d", "-C", join(cyrus.root, "imapd.conf"));
    // These have a master of their own, so that mail is delivered and read during an outage too.
    await cyrus.serve("back", [
      { name: "phone", command: "imapd", port: ports.phone },
      { name: "lmtp", command: "lmtpd -a", port: ports.lmtp },
    ]);
    // The first sign-in creates the mailbox.
    await cyrus.phone.messages();
    await cyrus.resume();
    return cyrus;
  }

  private constructor(
    private readonly scope: Scope,
    readonly ports: { tls: number; phone: number; lmtp: number },
    identity: Identity,
  ) {
    this.phone = new Phone(ports.phone, { user: USER, pass: PASSWORD });
    this.root = scope.folder("cyrus");
    this.copyPrograms();
    for (const folder of ["mail", "sieve", "state/db", "state/socket"]) {
      mkdirSync(join(this.root, folder), { recursive: true });
    }
    writeFileSync(join(this.root, "imapd.conf"), configuration(this.root));
    writeFileSync(join(this.root, "cert.pem"), identity.cert);
    writeFileSync(join(this.root, "key.pem"), identity.key);
    execFileSync("chown", ["-R", `${uid}:${gid}`, this.root]);
  }

  /** The command that adds it to Postbell. */
  addCommand(): string[] {
    const server = ["--host", "localhost", "--port", String(this.ports.tls)];
    const signIn = ["--user", USER, "--password-command", `echo ${PASSWORD}`];
    return ["account", "add", `${USER}@example.test`, "--name", this.name, ...server, ...signIn];
  }

  async resume(): Promise<void> {
    this.front = await this.serve("front", [{ name: "imaps", command: "imapd -s", port: this.ports.tls }]);
  }

  /** Drops Postbell's connections without a goodbye, as an outage does. */
  async stop(): Promise<void> {
    await this.front?.stop("SIGKILL");
    await until("Cyrus's port to close", async () => !(await accepts(this.ports.tls)));
  }

  /** By LMTP, in the user's own name, as nobody else may post to a folder other than the inbox. */
  async deliver(letter: Letter | string, folder?: string): Promise<void> {
    const text = compose(letter).replace(/^\./gm, "..").replaceAll("\n", "\r\n");
    const recipient = folder ? `${USER}+${folder}` : USER;
    const requests = ["LHLO test", `MAIL FROM:<> AUTH=${USER}`, `RCPT TO:<${recipient}>`, "DATA", `${text}.`, "QUIT"];
    const socket = connect(this.ports.lmtp, LOOPBACK);
    for await (const reply of createInterface(socket)) {
      assert.match(reply, /^[23]/);
      const request = reply[3] === " " && requests.shift();
      if (request) socket.write(`${request}\r\n`);
    }
    assert.deepEqual(requests, [], "Cyrus hung up during a delivery");
  }

  private async serve(name: string, wanted: Service[]): Promise<Child> {
    const path = (ending: string) => join(this.root, `${name}.${ending}`);
    writeFileSync(path("conf"), services(this.root, wanted));
    const master = this.spawn(
      "master",
      "-D",
      "-C",
      join(this.root, "imapd.conf"),
      "-M",
      path("conf"),
      "-p",
      path("pid"),
    );
    for (const { port } of wanted) await master.reaches("a listening Cyrus", () => accepts(port));
    return master;
  }

  private spawn(program: string, ...args: string[]): Child {
    const env = { CYRUS_USER: user, LD_LIBRARY_PATH: join(this.root, "lib") };
    return new Child(this.scope, [join(this.root, "bin", program), ...args], { uid, gid, env, cwd: this.root });
  }

  /** The user that it runs as may have no way into the repository. */
  private copyPrograms(): void {
    assert(existsSync(join(UNPACKED, "complete")), "Cyrus is missing: scripts/install-cyrus unpacks it");
    for (const program of ["master", "imapd", "lmtpd", "idled"]) {
      cpSync(join(UNPACKED, "usr/lib/cyrus/bin", program), join(this.root, "bin", program));
    }
    cpSync(join(UNPACKED, "usr/sbin/saslpasswd2"), join(this.root, "bin/saslpasswd2"));
    cpSync(join(UNPACKED, "libraries"), join(this.root, "lib"), { recursive: true, verbatimSymlinks: true });
  }
}
