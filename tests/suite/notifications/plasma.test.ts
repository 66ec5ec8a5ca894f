// Plasma's history of notifications, kept by a stand-in.

import assert from "node:assert/strict";
import { NotificationService } from "../../rig/desktop/notification-service.ts";
import { scenario } from "../../rig/scenario.ts";

scenario(
  "on Plasma, a pop-up that has timed out keeps its buttons, and leaves the history when read or at quitting",
  async ({ app, desktop, work, watchWork, popUp }) => {
    const plasma = await NotificationService.start(desktop, "Plasma");
    const owner = await watchWork();
    const timedOut = async (subject: string) => {
      const popup = await popUp({ subject, body: "Words" });
      assert.equal(popup.body, `${subject}\nWords`);
      plasma.expire(popup);
      return popup;
    };
    const [pressed, read, left] = [await timedOut("Pressed"), await timedOut("Read"), await timedOut("Left")];
    assert.equal(plasma.list().length, 3);

    plasma.press(pressed, "Mark as read");
    await app.account("Work", ({ unread }) => unread === 2);
    await plasma.gone(pressed);
    await work.phone.read("Read");
    await plasma.gone(read);
    assert.equal(plasma.list().length, 1);
    await owner.stop();
    await plasma.gone(left);
  },
  { without: ["notifications"] },
);
