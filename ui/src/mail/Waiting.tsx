import { useState } from "preact/hooks";
import * as bridge from "../bridge";
import { useLoaded } from "../lib/state/task";
import { t } from "../lib/text/language";
import { useLasting } from "../lib/time/lasting";
import { useThrottled } from "../lib/time/throttle";
import type * as T from "../types";
import { Button } from "../widgets/Button";
import { focusMail } from "./place";
import { BETWEEN_RELOADS_MS } from "./unread";
import { WaitingDialog } from "./WaitingDialog";

/** Says how many actions are waiting, whichever front end made them, and leads to their list. */
export function Waiting({ snapshot: { accounts, revision } }: { snapshot: T.Snapshot }) {
  const [isOpen, setOpen] = useState(false);
  const pending = accounts.reduce((sum, account) => sum + account.pending, 0);
  const isShown = useLasting(pending > 0);
  const changes = useThrottled(`${revision} ${pending}`, BETWEEN_RELOADS_MS);
  const { value: actions, error } = useLoaded(
    async () => (isShown ? bridge.pendingActions() : []),
    isShown ? changes : "",
  );
  // An action on the mail of several accounts is in the number of each.
  const count = Math.min(actions?.length || pending, pending);

  function onClosed() {
    setOpen(false);
    // The button that had the focus has gone with the last action.
    if (!isShown) focusMail();
  }
  return (
    <>
      <div class={isShown ? "waiting" : undefined}>
        <p class="grow" role="status">
          {isShown && t("mail-actions-waiting", { count })}
        </p>
        {isShown && (
          <Button look="link" onClick={() => setOpen(true)}>
            {t("waiting-show")}
          </Button>
        )}
      </div>
      {isOpen && (
        <WaitingDialog count={count} actions={actions ?? []} error={error} onClosed={onClosed} />
      )}
    </>
  );
}
