import assert from "node:assert/strict";
import { scenario } from "../rig/scenario.ts";
import { sleep } from "../rig/wait.ts";

scenario(
  "a reminder tells of unread mail, and a restart does not repeat it",
  async ({ app, work, watch, watchWork, notifications }) => {
    work.flood(["One", "Two"]);
    const owner = await watchWork();
    await app.set("reminder", "1");
    await notifications.shown(/2 unread/, 150);
    await owner.stop();
    await watch();
    await sleep(3);
    assert.equal(notifications.all.length, 1);
  },
);
