import { createSocket } from "node:dgram";
import { once } from "node:events";
import packet, { type Answer, type Packet } from "dns-packet";
import { LOOPBACK } from "./ports.ts";
import type { Scope } from "../system/scope.ts";

const NO_SUCH_NAME = 3;

/** The only DNS server that the programs ask. Every address that it gives is loopback. */
export class Dns {
  readonly asked: string[] = [];
  private readonly records: Answer[] = [];

  static async start(scope: Scope): Promise<Dns> {
    const socket = createSocket("udp4").bind(0, LOOPBACK);
    scope.defer(() => socket.close());
    await once(socket, "listening");
    const dns = new Dns(`${LOOPBACK}:${socket.address().port}`);
    socket.on("message", (query, peer) =>
      socket.send(packet.encode(dns.answer(packet.decode(query))), peer.port, peer.address),
    );
    return dns;
  }

  private constructor(readonly address: string) {}

  host(...names: string[]): void {
    for (const name of names) this.records.push({ type: "A", name, data: LOOPBACK });
  }

  srv(name: string, target: string, port: number, priority = 0): void {
    this.records.push({ type: "SRV", name, data: { target, port, priority } });
  }

  mx(name: string, exchange: string, preference = 10): void {
    this.records.push({ type: "MX", name, data: { exchange, preference } });
  }

  private answer({ id, questions = [] }: Packet): Packet {
    const name = questions[0]?.name.toLowerCase() ?? "";
    this.asked.push(name);
    const known = this.records.filter((record) => record.name === name);
    const flags = packet.AUTHORITATIVE_ANSWER | packet.RECURSION_AVAILABLE | (known.length > 0 ? 0 : NO_SUCH_NAME);
    return { type: "response", id, flags, questions, answers: known.filter(({ type }) => type === questions[0]?.type) };
  }
}
