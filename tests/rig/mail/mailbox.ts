import { PHONE_PASSWORD } from "../servers/dovecot-config.ts";
import type { Dovecot } from "../servers/dovecot.ts";
import type { Letter } from "./message.ts";
import { Phone } from "./phone.ts";

export const PASSWORD = "correct-horse-7391";

/** One user of one server. */
export class Mailbox {
  readonly address: string;
  readonly phone: Phone;

  static async create(server: Dovecot, name: string, password = PASSWORD): Promise<Mailbox> {
    const mailbox = new Mailbox(server, name, password);
    await mailbox.setPassword(password);
    return mailbox;
  }

  private constructor(
    readonly server: Dovecot,
    readonly name: string,
    public password: string,
  ) {
    this.address = `${name.toLowerCase()}@example.test`;
    this.phone = new Phone(server.ports.phone, { user: `${this.address}*phone`, pass: PHONE_PASSWORD });
  }

  /** The start of the command that adds it to Postbell. A way to sign in has to follow. */
  addCommand(port = this.server.ports.tls): string[] {
    return ["account", "add", this.address, "--name", this.name, "--host", "localhost", "--port", String(port)];
  }

  /** The same for POP3, which its server needs the option `pop3` for. */
  addPop3Command(port = this.server.ports.pop3s): string[] {
    return [...this.addCommand(port), "--protocol", "pop3"];
  }

  setPassword(password: string): Promise<void> {
    this.password = password;
    return this.server.setPassword(this.address, password);
  }

  deliver(letter: Letter | string, folder?: string): Promise<void> {
    return this.server.deliver(this.address, letter, folder);
  }

  flood(letters: (Letter | string)[], options?: { read: boolean }): void {
    this.server.flood(this.address, letters, options);
  }

  signIns(): number {
    return this.server.signIns(this.address);
  }

  refusals(): number {
    return this.server.refusals(this.address);
  }
}
