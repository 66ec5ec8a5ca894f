import assert from "node:assert/strict";
import { chmodSync, readdirSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { Child } from "../../rig/system/child.ts";
import { program } from "../../rig/app/postbell.ts";
import { scenario } from "../../rig/scenario.ts";
import { until } from "../../rig/system/wait.ts";

scenario(
  "the demo shows a window, mail and an outage, spares the keyring, and cleans up",
  async ({ scope, app, desktop, notifications, tray, keyring }) => {
    const temporary = scope.folder("demo");
    // Started by root, Dovecot runs as another user, who has to get in.
    chmodSync(temporary, 0o755);
    const env = { ...app.env, TMPDIR: temporary, POSTBELL_BIN: dirname(program("postbell")) };
    const demo = new Child(scope, [process.execPath, "--import", "tsx", "demo/main.ts"], {
      env,
      cwd: fileURLToPath(new URL("../..", import.meta.url)),
    });
    try {
      await demo.reaches("a pop-up", () => notifications.matching("Lunch?").length);
      await demo.reaches("a window", () => desktop.hasWindow("Postbell"));
      await tray.line(/Seed swap/);
      await tray.line(/^Work.*attempt/i, 60);
      await tray.line(/^Home.*watching/i);
    } finally {
      // Killed with the scope, it could not end what it started.
      await demo.stop("SIGINT");
    }
    await until("the window to close", async () => !(await desktop.hasWindow("Postbell")));
    assert.deepEqual(
      readdirSync(temporary).filter((name) => name.startsWith("postbell")),
      [],
    );
    assert.deepEqual(await keyring.secrets(), []);
  },
);
