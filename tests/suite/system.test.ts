// What Postbell takes from the system around it. logind and the portal are stand-ins on the private bus.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Message, Variant } from "@jellybrick/dbus-next";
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

scenario("the window follows the desktop's dark mode", async ({ desktop, openWindow }) => {
  const { connection } = desktop.bus;
  const setting = ["org.freedesktop.appearance", "color-scheme"];
  let scheme = new Variant("u", 1);
  connection.addMethodHandler((call) => {
    if (call.member !== "Read" || call.body[1] !== setting[1]) return false;
    connection.send(Message.newMethodReturn(call, "v", [new Variant("v", scheme)]));
    return true;
  });
  await connection.requestName("org.freedesktop.portal.Desktop", 0);
  const window = await openWindow();
  const isDark = () => window.evaluate<boolean>("return matchMedia('(prefers-color-scheme: dark)').matches");
  await until("a dark window", isDark);

  scheme = new Variant("u", 0);
  const portal = ["/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings"] as const;
  connection.send(Message.newSignal(...portal, "SettingChanged", "ssv", [...setting, scheme]));
  await until("a light window", async () => !(await isDark()));
});
