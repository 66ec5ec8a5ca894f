import * as bridge from "../bridge";
import { rich, t } from "../lib/text/language";
import type * as T from "../types";
import { Button, CallButton } from "../widgets/Button";
import { Dialog } from "../widgets/Dialog";

type Props = { account: T.AccountStatus; onClosed: () => void };

export function RemoveDialog({ account, onClosed }: Props) {
  const title = rich("account-remove-question", { account: <bdi>{account.name}</bdi> });
  return (
    <Dialog title={title} warning={t("account-remove-warning")} onClosed={onClosed}>
      {(close) => (
        <div class="row end">
          <Button onClick={close}>{t("window-cancel")}</Button>
          <CallButton look="danger" call={() => bridge.removeAccount(account.id).then(close)}>
            {t("account-remove-confirm")}
          </CallButton>
        </div>
      )}
    </Dialog>
  );
}
