import { randomInt } from "node:crypto";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { connect, type Server, type Socket } from "node:net";
import type { Scope } from "../system/scope.ts";

export const LOOPBACK = "127.0.0.1";

/**
 * A TCP port that stays ours while its server is down. It lies below the range that the kernel
 * hands out, and holding the UDP port of that number keeps the other test processes off it.
 */
export async function reservePort(scope: Scope): Promise<number> {
  for (let tries = 0; tries < 100; tries++) {
    const port = randomInt(20_000, 32_000);
    const token = createSocket("udp4").bind(port, LOOPBACK);
    scope.defer(() => token.close());
    const held = await once(token, "listening").then(
      () => true,
      () => false,
    );
    if (held && !(await accepts(port))) return port;
  }
  throw new Error("found no free port");
}

export async function accepts(port: number): Promise<boolean> {
  const probe = connect(port, LOOPBACK);
  const accepted = await once(probe, "connect").then(
    () => true,
    () => false,
  );
  probe.destroy();
  return accepted;
}

/** Serves on a free port until the scope closes. */
export async function listen(scope: Scope, server: Server): Promise<number> {
  const port = await reservePort(scope);
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => sockets.add(socket.on("close", () => sockets.delete(socket))));
  scope.defer(() => {
    server.close();
    sockets.forEach((socket) => socket.destroy());
  });
  await once(server.listen(port, LOOPBACK), "listening");
  return port;
}
