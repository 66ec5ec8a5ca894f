import * as bridge from "../bridge";
import { list, moment } from "../lib/text/format";
import { t } from "../lib/text/language";
import type * as T from "../types";
import { CallButton } from "../widgets/Button";
import { Notice } from "../widgets/Notice";

/** Says why new mail brings no pop-up. */
export function Holding({ snapshot }: { snapshot: T.Snapshot }) {
  const { snoozed_until, holding } = snapshot;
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
        <Notice title={quietTitle(snapshot)}>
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

/** Names the accounts that are quiet, unless all are. */
function quietTitle({ accounts, holding }: T.Snapshot): string {
  const quiet = accounts.filter(({ id }) => holding.quiet_accounts.includes(id));
  if (quiet.length === 0 || quiet.length === accounts.length) return t("home-quiet-hours");
  return t("home-quiet-hours-of", { accounts: list(quiet.map(({ name }) => name)) });
}
