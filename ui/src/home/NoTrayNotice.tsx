import { useEffect, useState } from "preact/hooks";
import * as bridge from "../bridge";
import { useLoaded } from "../lib/task";
import type * as T from "../types";
import { CallButton } from "../widgets/Button";
import { Notice } from "../widgets/Notice";
import { focusPage } from "../widgets/Page";

const LOOK_AGAIN_MS = 2000;

export function NoTrayNotice({ snapshot, revision }: { snapshot: T.Snapshot; revision: number }) {
  const [looks, setLooks] = useState(0);
  const desktop = useLoaded(bridge.desktop, looks).value;
  const settings = useLoaded(bridge.settings, revision);
  const shown = desktop?.tray_host === false && settings.value?.tray_notice === true;

  // At log-in the panel often starts after us.
  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(() => setLooks((count) => count + 1), LOOK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [shown, desktop]);

  if (!shown) return null;
  const notificationsWork =
    desktop.notification_service &&
    !snapshot.warnings.some(({ topic }) => topic === "notifications");

  async function dismiss() {
    settings.set(await bridge.changeSettings([["tray-notice", "off"]]));
    focusPage();
  }
  const actions = (
    <>
      <CallButton call={dismiss}>Dismiss</CallButton>
      <CallButton call={bridge.quit}>Quit</CallButton>
    </>
  );
  return (
    <Notice title="This desktop shows no tray icons" actions={actions}>
      <p>
        {notificationsWork
          ? "Notifications still work."
          : "Notifications cannot be shown either: start a service such as dunst or mako."}{" "}
        For an icon, install GNOME’s AppIndicator extension or add a tray to your panel. The XEmbed
        trays of i3bar, polybar and awesome need snixembed.
      </p>
    </Notice>
  );
}
