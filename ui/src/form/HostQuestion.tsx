import { rich, t } from "../lib/text/language";
import { Button } from "../widgets/Button";
import { Dialog } from "../widgets/Dialog";
import type { Handover } from "./handover";

function questionOf({ secret, to }: Handover) {
  const host = <bdi>{to}</bdi>;
  switch (secret) {
    case "command-output":
      return rich("form-send-command-output", { host });
    case "stored-password":
      return rich("form-send-password", { host });
    case "typed-password":
      return rich("form-send-typed-password", { host });
    case "sign-in":
      return rich("form-send-sign-in", { host });
  }
}

type Props = { handover: Handover; onAgree: () => void; onClosed: () => void };

/** A mistyped host must not be handed the secret of the right one. */
export function HostQuestion({ handover, onAgree, onClosed }: Props) {
  const warning = rich("form-send-warning", { host: <bdi>{handover.from}</bdi> });
  return (
    <Dialog title={questionOf(handover)} warning={warning} onClosed={onClosed}>
      {(close) => (
        <div class="row end">
          <Button onClick={close}>{t("window-cancel")}</Button>
          <Button
            look="danger"
            onClick={() => {
              close();
              onAgree();
            }}
          >
            {t("form-send")}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
