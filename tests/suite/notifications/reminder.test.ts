import assert from "node:assert/strict";
import { mailEvent } from "../../rig/app/postbell.ts";
import { scenario } from "../../rig/scenario.ts";
import { sleep } from "../../rig/system/wait.ts";

scenario(
  "a reminder tells of unread mail that is not muted, and a restart does not repeat it",
  async ({ app, work, watch, watchWork, notifications }) => {
    work.flood(["One", "Two"]);
    const owner = await watchWork();
    await app.run("rule", "add", "mute", "subject", "Buy now");
    await work.deliver("Buy now");
    await mailEvent(owner, "Buy now");
    await app.set("reminder", "1");
    assert.equal((await notifications.shown(/unread/, 150)).summary, "2 unread messages");
    await owner.stop();
    await watch();
    await sleep(3);
    assert.equal(notifications.all.length, 1);
  },
);
