import * as bridge from "../bridge";
import { count, moment } from "../lib/format";
import type * as T from "../types";
import { CallButton } from "../widgets/Button";
import { Notice } from "../widgets/Notice";

/** Says why new mail brings no pop-up. */
export function Holding({ snapshot: { snoozed_until, holding } }: { snapshot: T.Snapshot }) {
  const { held } = holding;
  const heldBack =
    held > 0
      ? `${count(held)} ${held === 1 ? "message" : "messages"} held back.`
      : "Only VIPs come through.";
  const endSnooze = (
    <CallButton look="link" call={() => bridge.snooze(0)}>
      End snooze
    </CallButton>
  );
  return (
    <>
      {snoozed_until && (
        <Notice title={`Snoozed until ${moment(snoozed_until)}`} actions={endSnooze}>
          <p>{heldBack}</p>
        </Notice>
      )}
      {holding.quiet_hours && !snoozed_until && (
        <Notice title="Quiet hours">
          <p>{heldBack}</p>
        </Notice>
      )}
      {holding.vip_only && (
        <Notice title="VIPs only">
          <p>Other mail is not announced.</p>
        </Notice>
      )}
    </>
  );
}
