import { discardQuestion } from "../lib/closing/unsaved";
import { useStore } from "../lib/state/store";
import { t } from "../lib/text/language";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

export function DiscardDialog() {
  const answer = useStore(discardQuestion);
  if (!answer) return null;
  return (
    <Dialog
      title={t("window-discard-question")}
      warning={t("window-discard-warning")}
      onClosed={() => answer(false)}
    >
      {(close) => (
        <div class="row end">
          <Button onClick={close}>{t("window-keep-editing")}</Button>
          <Button
            look="danger"
            onClick={() => {
              close();
              answer(true);
            }}
          >
            {t("form-discard")}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
