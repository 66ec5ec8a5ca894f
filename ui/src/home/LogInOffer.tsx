import * as bridge from "../bridge";
import { t } from "../lib/text/language";
import { useLoaded } from "../lib/state/task";
import { AutostartLine } from "../settings/StartAtLogIn";
import { Button, CallButton } from "../widgets/Button";
import { Notice } from "../widgets/Notice";
import { focusPage } from "../widgets/Page";

export function LogInOffer({ onAnswered }: { onAnswered: () => void }) {
  const alreadyOn = useLoaded(bridge.startsAtLogIn).value;
  const line = useLoaded(bridge.desktop).value?.autostart_line;
  if (alreadyOn !== false) return null;

  function close() {
    focusPage();
    onAnswered();
  }
  const actions = line ? (
    <Button onClick={close}>{t("window-close")}</Button>
  ) : (
    <>
      <CallButton look="primary" call={() => bridge.setStartAtLogIn(true).then(close)}>
        {t("home-log-in-accept")}
      </CallButton>
      <Button onClick={close}>{t("home-log-in-decline")}</Button>
    </>
  );
  return (
    <Notice title={t("home-log-in-offer")} actions={actions}>
      {line ? <AutostartLine line={line} /> : <p>{t("home-log-in-offer-text")}</p>}
    </Notice>
  );
}
