// A program for a network namespace of the test's own: it takes DNS queries on loopback and answers none.
// It prints "ready", and then a line for each look-up.

import { createSocket } from "node:dgram";
import { LOOPBACK } from "./ports.ts";

// A look-up keeps its port while it asks again.
const ports = new Set<number>();
createSocket({ type: "udp4", recvBufferSize: 1 << 20 })
  .on("message", (_, { port }) => {
    if (!ports.has(port)) console.log(port);
    ports.add(port);
  })
  .bind(53, LOOPBACK, () => console.log("ready"));
