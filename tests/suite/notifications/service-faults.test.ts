// A notification service that refuses, stays silent or freezes.

import assert from "node:assert/strict";
import { numbered } from "../../rig/mail/message.ts";
import { NotificationService } from "../../rig/desktop/notification-service.ts";
import { scenario } from "../../rig/scenario.ts";
import { sleep, until } from "../../rig/system/wait.ts";
import { endOfWarning, warning } from "../../rig/app/warnings.ts";

/** Longer than the first two pauses between tries. */
const RETRY_SECONDS = 4;

scenario(
  "a refused update is sent again as a new notification, with no warning",
  async ({ app, desktop, work, watch, watchWork }) => {
    const service = await NotificationService.start(desktop, "mako");
    await (await watchWork()).stop();
    work.flood(numbered("Row", 3));
    await watch();
    await service.listed(/^3 new messages/);
    service.fault = ({ replaces }) => (replaces ? "refuse" : undefined);
    await work.phone.read("Row 1");
    await service.listed(/^2 new messages/);
    assert.deepEqual([service.failed, (await app.status()).warnings], [["2 new messages"], []]);
    await until("the stale summary to go", () => service.list().length === 1);
  },
  { without: ["notifications"] },
);

for (const fault of ["refuse", "ignore"] as const) {
  scenario(
    `a pop-up that the service ${fault}s holds up no other, no withdrawal and no digest, and is tried again`,
    async ({ app, desktop, work, watchWork, popUp }) => {
      const service = await NotificationService.start(desktop, "mako");
      await watchWork();
      const earlier = await popUp("Earlier");
      await app.run("rule", "add", "vip", "sender", "boss@example.test");
      await app.run("snooze");
      work.flood(numbered("Held", 2));
      await app.account("Work", ({ unread }) => unread === 3);
      service.fault = ({ body }) => (body.includes("Unlucky") ? fault : undefined);
      await work.deliver({ subject: "Unlucky", from: "boss@example.test" });
      await warning(app, "notifications");

      await work.phone.read("Earlier");
      await app.run("snooze", "0");
      await work.deliver("Later");
      await service.gone(earlier);
      await service.listed(/^2 new messages while it was quiet/);
      await service.listed(/Later/);

      service.fault = () => undefined;
      await service.listed(/Unlucky/, 60);
      await endOfWarning(app, "notifications");
      assert.equal(service.matching(/Unlucky/).length, 1);
    },
    { without: ["notifications"] },
  );
}

scenario("a frozen dunst shows each message once after the thaw", async (world) => {
  const { app, work, notifications } = world;
  await world.watchWork();
  await world.popUp("Before");
  await sleep(3);
  notifications.freeze();
  await work.deliver("During");
  await warning(app, "notifications");
  await sleep(RETRY_SECONDS);
  notifications.thaw();
  await notifications.shown("During", 60);
  await endOfWarning(app, "notifications");
  await world.popUp("After");
  assert.equal(await notifications.count(), 3);
});

scenario(
  "a service that freezes in the middle of a Notify shows that message once, with working buttons",
  async ({ app, desktop, work, watchWork }) => {
    const service = await NotificationService.start(desktop, "mako");
    await watchWork();
    service.fault = () => "freeze";
    await work.deliver("During");
    await warning(app, "notifications");
    await sleep(RETRY_SECONDS);
    service.thaw();
    await endOfWarning(app, "notifications");
    assert.deepEqual(service.banners, ["Ada Lovelace"]);

    await app.account("Work", ({ unread }) => unread === 1);
    service.press(await service.listed(/During/), "Mark as read");
    await app.account("Work", ({ unread }) => unread === 0);
  },
  { without: ["notifications"] },
);
