// What Postbell takes from the system around it. logind is a stand-in on the private bus.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Message } from "@jellybrick/dbus-next";
import { scenario } from "../rig/scenario.ts";
import { until } from "../rig/wait.ts";

scenario("a wake from suspend cuts a wait short", async ({ app, server, desktop, watchWork }) => {
  const { connection } = desktop.bus;
  await connection.requestName("org.freedesktop.login1", 0);
  await app.set("backoff-ceiling", "86400");
  await app.set("backoff-factor", "86400");
  await watchWork();
  await server.stop();
  // Until a draw is too long to end by itself.
  while (((await app.account("Work", "waiting")).retry?.delay_ms ?? 0) < 600_000) await app.run("retry");
  await server.resume();

  const manager = ["/org/freedesktop/login1", "org.freedesktop.login1.Manager"] as const;
  connection.send(Message.newSignal(...manager, "PrepareForSleep", "b", [false]));
  await app.account("Work", "watching");
});

scenario("the kernel probes a resting connection within 25 s", async ({ server, watchWork }) => {
  await watchWork();
  const KEEPALIVE = "02";
  const port = server.ports.tls.toString(16).toUpperCase().padStart(4, "0");
  const timer = new RegExp(`^ *\\d+: \\S+ \\S+:${port} 01 \\S+ ${KEEPALIVE}:(\\S+)`, "m");
  const [, hundredths = ""] = await until("a keepalive timer", () => timer.exec(readFileSync("/proc/net/tcp", "utf8")));
  assert(parseInt(hundredths, 16) <= 2500);
});
