import { connect, type Socket } from "node:net";
import { createServer } from "node:tls";
import type { Identity } from "../rig/certificates.ts";
import { listen, LOOPBACK } from "../rig/ports.ts";
import type { Scope } from "../rig/scope.ts";

/** Stands between Postbell and Dovecot: it ends TLS, delays, hides capabilities and counts. */
export class Link {
  port = 0;
  roundTripMs = 0;
  hidden: string[] = [];
  /** IMAP bytes in both directions, without those of TLS. */
  bytes = 0;
  connections = 0;
  /** How many connections got as far as IDLE. */
  idlers = 0;
  /** When the server's first word of new mail was handed to Postbell. Clear it to time the next. */
  pushedAt: number | undefined;
  private readonly clients = new Set<Socket>();

  static async start(scope: Scope, identity: Identity, plainPort: number): Promise<Link> {
    const link = new Link();
    link.port = await listen(
      scope,
      createServer(identity, (client) => link.join(client, connect(plainPort, LOOPBACK))),
    );
    return link;
  }

  cut(): void {
    for (const client of this.clients) client.destroy();
  }

  private join(client: Socket, server: Socket): void {
    this.connections++;
    this.clients.add(client.on("close", () => this.clients.delete(client)));
    let idled = false;
    this.carry(client, server, (text) => {
      if (!idled && /^\S+ IDLE\r$/im.test(text)) {
        idled = true;
        this.idlers++;
      }
      return text;
    });
    this.carry(server, client, (text) => {
      if (/^\* (\d+ EXISTS|STATUS )/m.test(text)) this.pushedAt ??= performance.now();
      return text.replace(/CAPABILITY [^\]\r]*/g, (list) =>
        list
          .split(" ")
          .filter((name) => !this.hidden.includes(name))
          .join(" "),
      );
    });
  }

  /** Passes whole lines on, half a round trip late. */
  private carry(from: Socket, to: Socket, edit: (text: string) => string): void {
    let pending = "";
    from.setNoDelay().setEncoding("latin1");
    from.on("error", () => to.destroy()).on("close", () => to.destroy());
    from.on("data", (chunk: string) => {
      const received = pending + chunk;
      const whole = received.slice(0, received.lastIndexOf("\n") + 1);
      pending = received.slice(whole.length);
      const pass = () => {
        this.bytes += whole.length;
        to.write(edit(whole), "latin1");
      };
      if (this.roundTripMs > 0) setTimeout(pass, this.roundTripMs / 2);
      else pass();
    });
  }
}
