import { useId } from "preact/hooks";
import * as bridge from "../bridge";
import { useKeptFocus } from "../lib/input/focus";
import { moment } from "../lib/text/format";
import { t } from "../lib/text/language";
import type * as T from "../types";
import { Button, CallButton } from "../widgets/Button";
import { Dialog } from "../widgets/Dialog";
import { ErrorText } from "../widgets/Notice";
import { ACTION_WORDS, byName, undoWords } from "./actionWords";
import { focusMail } from "./place";

type Props = {
  count: number;
  actions: T.ActionReport[];
  error: T.Error | null;
  onClosed: () => void;
};

export function WaitingDialog({ count, actions, error, onClosed }: Props) {
  useKeptFocus(focusMail);
  return (
    <Dialog title={t("waiting-title")} onClosed={onClosed}>
      {(close) => (
        <>
          <p class="muted" role="status">
            {count > 0 ? t("mail-actions-waiting", { count }) : t("waiting-none")}
          </p>
          {/* It takes the focus before any of its buttons, so that a stray Enter cancels nothing. */}
          {actions.length > 0 && (
            <ul class="waiting-actions" role="list" aria-label={t("waiting-title")} tabIndex={0}>
              {actions.map((report) => (
                <WaitingAction key={report.id} report={report} />
              ))}
            </ul>
          )}
          <ErrorText error={error} />
          <div class="row end">
            <Button onClick={close}>{t("window-close")}</Button>
          </div>
        </>
      )}
    </Dialog>
  );
}

function WaitingAction({ report }: { report: T.ActionReport }) {
  const { action, is_undo, at, mail, done, waiting, count } = report;
  const words = is_undo ? undoWords(action) : ACTION_WORDS[action];
  const label = useId();
  return (
    <li>
      <div class="row" role="group" aria-labelledby={label}>
        <div class="grow" id={label}>
          <strong>{words.name()}</strong>
          <p>
            <bdi>{byName({ mail, count: done + waiting })}</bdi>
          </p>
          <p class="hint">{t("waiting-since", { time: moment(at) })}</p>
          {done > 0 && <p class="hint">{t("mail-partly-done", { done, count })}</p>}
        </div>
        <CallButton call={() => bridge.cancelAction(report.id)}>{t("window-cancel")}</CallButton>
      </div>
    </li>
  );
}
