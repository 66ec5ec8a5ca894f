import * as bridge from "../bridge";
import { moment } from "../lib/text/format";
import { t } from "../lib/text/language";
import type * as T from "../types";
import { CallButton } from "../widgets/Button";
import { Notice } from "../widgets/Notice";

/** Says why new mail brings no pop-up. */
export function Holding({ snapshot: { snoozed_until, holding } }: { snapshot: T.Snapshot }) {
  const { held } = holding;
  const heldBack = held > 0 ? t("home-held-back", { count: held }) : t("home-none-held-back");
  const endSnooze = (
    <CallButton look="link" call={() => bridge.snooze(0)}>
      {t("home-end-snooze")}
    </CallButton>
  );
  return (
    <>
      {snoozed_until && (
        <Notice title={t("home-snoozed", { time: moment(snoozed_until) })} actions={endSnooze}>
          <p>{heldBack}</p>
        </Notice>
      )}
      {holding.quiet_hours && !snoozed_until && (
        <Notice title={t("home-quiet-hours")}>
          <p>{heldBack}</p>
        </Notice>
      )}
      {holding.vip_only && (
        <Notice title={t("home-vip-only")}>
          <p>{t("home-vip-only-text")}</p>
        </Notice>
      )}
    </>
  );
}
