import * as bridge from "../bridge";
import { t } from "../lib/text/language";
import { useLoaded } from "../lib/state/task";
import type * as T from "../types";
import { CallButton } from "../widgets/Button";
import { Cause, Notice } from "../widgets/Notice";
import { Holding } from "./Holding";
import { NoTrayNotice } from "./NoTrayNotice";

const WARNING_TITLES: Record<T.Topic, () => string> = {
  notifications: () => t("tray-warning-notifications"),
  hook: () => t("tray-warning-hook"),
  action: () => t("tray-warning-action"),
  storage: () => t("tray-warning-storage"),
  owner: () => t("home-owner-failed"),
};

export function Banners({ snapshot, revision }: { snapshot: T.Snapshot; revision: number }) {
  const hasStaleSecrets = useLoaded(bridge.hasStaleSecrets, revision).value;
  // A server on this machine or this LAN works with no internet, so being offline may not matter.
  const cutOff =
    snapshot.offline &&
    snapshot.accounts.some(
      ({ state, problem }) =>
        (state === "waiting" || state === "connecting") && (!problem || problem.kind === "network"),
    );

  const warnings = snapshot.warnings.map(({ topic, message }) => (
    <Notice key={topic + JSON.stringify(message)} tone="warning" title={WARNING_TITLES[topic]()}>
      <Cause of={{ message, server_said: null }} />
    </Notice>
  ));

  // The warning says why nothing is watched. With an owner that is frozen, starting another would fail.
  if (!snapshot.running && snapshot.warnings.some(({ topic }) => topic === "owner")) {
    return <>{warnings}</>;
  }
  if (!snapshot.running) {
    return (
      <>
        <Notice
          tone="warning"
          title={t("home-stopped")}
          actions={
            <CallButton look="primary" call={bridge.startOwner}>
              {t("home-start")}
            </CallButton>
          }
        >
          <p>{t("home-stopped-text")}</p>
        </Notice>
        {warnings}
      </>
    );
  }
  return (
    <>
      {cutOff && (
        <Notice tone="warning" title={t("home-offline")}>
          <p>{t("home-offline-text")}</p>
        </Notice>
      )}
      {warnings}
      <Holding snapshot={snapshot} />
      {hasStaleSecrets && (
        <Notice title={t("home-stale-secret")}>
          <p>{t("home-stale-secret-text")}</p>
        </Notice>
      )}
      <NoTrayNotice snapshot={snapshot} revision={revision} />
    </>
  );
}
