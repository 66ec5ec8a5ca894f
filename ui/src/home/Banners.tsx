import * as bridge from "../bridge";
import { useLoaded } from "../lib/task";
import type * as T from "../types";
import { CallButton } from "../widgets/Button";
import { Cause, Notice } from "../widgets/Notice";
import { Holding } from "./Holding";
import { NoTrayNotice } from "./NoTrayNotice";

const WARNING_TITLES: Record<T.Topic, string> = {
  notifications: "Notifications cannot be shown",
  hook: "Your command for new mail failed",
  action: "An action on a message failed",
  storage: "Postbell has trouble with its storage",
  owner: "Postbell has stopped unexpectedly",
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
    <Notice key={topic + message} tone="warning" title={WARNING_TITLES[topic]}>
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
          title="Postbell is not running"
          actions={
            <CallButton look="primary" call={bridge.startOwner}>
              Start watching
            </CallButton>
          }
        >
          <p>Nothing is watching your mail.</p>
        </Notice>
        {warnings}
      </>
    );
  }
  return (
    <>
      {cutOff && (
        <Notice tone="warning" title="This computer is offline">
          <p>Postbell tries again when the network is back.</p>
        </Notice>
      )}
      {warnings}
      <Holding snapshot={snapshot} />
      {hasStaleSecrets && (
        <Notice title="An old password is still in the keyring">
          <p>Postbell deletes it when the keyring is unlocked.</p>
        </Notice>
      )}
      <NoTrayNotice snapshot={snapshot} revision={revision} />
    </>
  );
}
