import { useState } from "preact/hooks";
import { mayLeave } from "../lib/closing/unsaved";
import { t } from "../lib/text/language";
import type * as T from "../types";
import { SwitchField } from "../widgets/Field";
import { QuietHours } from "./QuietHours";
import { useSetting } from "./setting";
import { asText, editable } from "./spans";

type Props = { own: T.AccountSettings; general: T.QuietSpan[] };

/**
 * They begin as a copy of the general ones, so that the switch alone releases no mail.
 * Switching them off and on again brings them back.
 */
export function OwnQuietHours({ own, general }: Props) {
  const stored = own.quiet_hours;
  const [, redraw] = useState({});
  const { value, error, save } = useSetting("quiet-hours", stored !== null, (isOwn) =>
    isOwn ? asText((stored ?? own.former_quiet_hours ?? general).map(editable)) : "same",
  );
  const isOwn = error ? stored !== null : value;

  async function turn(on: boolean) {
    if (await mayLeave("account")) save(on);
    // The switch shows "off" by now.
    else redraw({});
  }

  return (
    <>
      <SwitchField
        name="own-quiet-hours"
        label={t("settings-own-quiet-hours")}
        hint={t("settings-own-quiet-hours-hint")}
        value={isOwn}
        error={error}
        onChange={(on) => void turn(on)}
      />
      {isOwn && stored && <QuietHours stored={stored} />}
    </>
  );
}
