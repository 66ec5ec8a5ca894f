import { useState } from "preact/hooks";
import * as bridge from "../bridge";
import { moment } from "../lib/text/format";
import { t } from "../lib/text/language";
import { useTask } from "../lib/state/task";
import type { View } from "../lib/state/view";
import { STATE_WORDS } from "../lib/text/words";
import type * as T from "../types";
import { IconButton } from "../widgets/Button";
import { Cause, ErrorText } from "../widgets/Notice";
import { AccountMark } from "./AccountMark";
import { RemoveDialog } from "./RemoveDialog";
import { isTroubled } from "./Trouble";

const MODE_WORDS: Record<T.Mode, () => string> = {
  push: () => t("account-mode-push"),
  poll: () => t("account-mode-poll"),
};

type Props = {
  account: T.AccountStatus;
  unread: number;
  colour: T.Colour | undefined;
  show: (view: View) => void;
};

/** The chosen account, or the only one, with what can be done to it. */
export function AccountBar({ account, unread, colour, show }: Props) {
  const { id, name, address, state, mode, last_heard, problem } = account;
  const [removing, setRemoving] = useState(false);
  const pausing = useTask();
  const paused = state === "paused";
  const facts = [
    t("account-unread", { count: unread }),
    state === "watching" && mode && MODE_WORDS[mode](),
    last_heard && t("account-last-heard", { time: moment(last_heard) }),
  ];

  return (
    <article class="account-bar" data-state={state} aria-label={name}>
      <div class="account-line">
        <AccountMark state={state} colour={colour} />
        <div class="grow">
          <h2>
            <bdi class="clip">{name}</bdi>
            {name !== address && <bdi class="clip grow hint">{address}</bdi>}
          </h2>
          <p class="clip hint">
            <span class="state">{STATE_WORDS[state]()}</span> · {facts.filter(Boolean).join(" · ")}
          </p>
        </div>
        <div class="icon-buttons">
          <IconButton
            icon="history"
            label={t("account-history", { account: name })}
            onClick={() => show({ page: "history", id })}
          />
          <IconButton
            icon={paused ? "resume" : "pause"}
            label={
              paused
                ? t("account-resume", { account: name })
                : t("account-pause", { account: name })
            }
            busy={pausing.busy}
            onClick={() => pausing.run(bridge.setPaused(id, !paused))}
          />
          <IconButton
            icon="edit"
            label={t("account-edit", { account: name })}
            onClick={() => show({ page: "edit", id })}
          />
          <IconButton
            icon="remove"
            label={t("account-remove", { account: name })}
            onClick={() => setRemoving(true)}
          />
        </div>
      </div>
      <ErrorText error={pausing.error} />
      {problem && !isTroubled(account) && (
        <div class="last-problem">
          <span class="muted">{t("account-last-problem")}</span>
          <Cause of={problem} />
        </div>
      )}
      {removing && <RemoveDialog account={account} onClosed={() => setRemoving(false)} />}
    </article>
  );
}
