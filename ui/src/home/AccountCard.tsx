import { useRef, useState } from "preact/hooks";
import * as bridge from "../bridge";
import { count, moment } from "../lib/format";
import { useTask } from "../lib/task";
import type { View } from "../lib/view";
import { STATE_WORDS } from "../lib/words";
import type * as T from "../types";
import { Button, CallButton, IconButton } from "../widgets/Button";
import { Cause, ErrorText } from "../widgets/Notice";
import { RemoveDialog } from "./RemoveDialog";
import { Countdown, RetryWindow } from "./RetryWindow";

const MODE_WORDS: Record<T.Mode, string> = { push: "Push", poll: "Polling" };

type Props = { account: T.AccountStatus; show: (view: View) => void };

export function AccountCard({ account, show }: Props) {
  const { id, name, state, problem } = account;
  const [removing, setRemoving] = useState(false);
  const pausing = useTask();
  const paused = state === "paused";
  const edit = () => show({ page: "edit", id });
  const troubled =
    state === "waiting" ||
    state === "needs-attention" ||
    (state === "connecting" && account.attempts > 0);

  return (
    <article class="card account" data-state={state} aria-label={name}>
      <div class="account-line">
        <h2 class="grow">
          <bdi class="clip" title={name}>
            {name}
          </bdi>
          {name !== account.address && <bdi class="clip grow muted">{account.address}</bdi>}
        </h2>
        <span class={account.unread > 0 ? "unread" : "muted"}>{count(account.unread)} unread</span>
      </div>
      <div class="account-line">
        <p class="grow">
          <span class="state">{STATE_WORDS[state]}</span>
          <Details account={account} />
        </p>
        <div class="icon-buttons">
          <IconButton
            icon="history"
            label={`History of ${name}`}
            onClick={() => show({ page: "history", id })}
          />
          <IconButton
            icon={paused ? "resume" : "pause"}
            label={`${paused ? "Resume" : "Pause"} ${name}`}
            busy={pausing.busy}
            onClick={() => pausing.run(bridge.setPaused(id, !paused))}
          />
          <IconButton icon="edit" label={`Edit ${name}`} onClick={edit} />
          <IconButton icon="remove" label={`Remove ${name}`} onClick={() => setRemoving(true)} />
        </div>
      </div>
      <ErrorText error={pausing.error} />
      {problem && (
        <div class="problem">
          {!troubled && <span class="muted">Last problem</span>}
          <Cause of={problem} />
        </div>
      )}
      {account.folders.map(
        (folder) =>
          folder.warning && (
            <p key={folder.name} class="folder-warning">
              <strong>
                <bdi>{folder.name}</bdi>
              </strong>
              : <bdi>{folder.warning}</bdi>
            </p>
          ),
      )}
      {troubled && <Reconnection account={account} onEdit={edit} />}
      {removing && <RemoveDialog account={account} onClose={() => setRemoving(false)} />}
    </article>
  );
}

function Details({ account: { state, mode, last_heard } }: { account: T.AccountStatus }) {
  return (
    <>
      {state === "watching" && mode && (
        <>
          {" "}
          <span class="detail">{MODE_WORDS[mode]}</span>
        </>
      )}
      {last_heard && (
        <>
          {" "}
          <span class="detail">Last heard {moment(last_heard)}</span>
        </>
      )}
    </>
  );
}

/** Stays through each attempt, so that "Retry now" keeps the focus. */
function Reconnection({ account, onEdit }: { account: T.AccountStatus; onEdit: () => void }) {
  const { id, state, attempts, retry } = account;
  // The last picture stays during an attempt, or the cards below would jump up and back.
  const pictured = useRef(retry);
  if (state !== "connecting") pictured.current = retry;
  return (
    <div class="reconnection">
      <div class="row">
        <p class="grow">
          {attempts > 0 && <strong>Attempt {count(attempts)} failed. </strong>}
          {retry && <Countdown until={retry.at} />}
          {!retry && state === "connecting" && "Trying again…"}
        </p>
        {state === "needs-attention" && (
          <Button look="primary" onClick={onEdit}>
            Fix…
          </Button>
        )}
        <CallButton call={() => bridge.retry(id)}>Retry now</CallButton>
      </div>
      {pictured.current && <RetryWindow retry={pictured.current} />}
    </div>
  );
}
