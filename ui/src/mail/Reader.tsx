import { useState } from "preact/hooks";
import * as bridge from "../bridge";
import { moment } from "../lib/text/format";
import { t } from "../lib/text/language";
import { useLoaded } from "../lib/state/task";
import type * as T from "../types";
import { Button, IconButton } from "../widgets/Button";
import { ErrorText } from "../widgets/Notice";
import { CopyCode, type Handlers, ThreadButtons } from "./ThreadButtons";
import { senderOf, subjectOf, type Thread } from "./threads";

type Props = Handlers & { thread: Thread; colour: T.Colour | undefined; onBack: () => void };

export function Reader({ thread, colour, onBack, ...handlers }: Props) {
  const { mail } = thread.newest;
  return (
    <>
      <div class="mail-tools">
        <IconButton icon="back" label={t("mail-back")} onClick={onBack} />
        <p class="reader-origin grow clip hint" data-colour={colour}>
          <bdi>{mail.account}</bdi> · <bdi>{mail.folder}</bdi>
        </p>
        <ThreadButtons thread={thread} {...handlers} />
      </div>
      <div key={thread.key} class="reader" role="document" aria-labelledby="subject" tabIndex={0}>
        <h2 id="subject">
          <bdi>{subjectOf(mail)}</bdi>
        </h2>
        {thread.rows.map((row) => (
          <Message key={row.mail.id} row={row} startsOpen={row === thread.newest} />
        ))}
      </div>
    </>
  );
}

function Message({ row, startsOpen }: { row: T.UnreadRow; startsOpen: boolean }) {
  const [isOpen, setOpen] = useState(startsOpen);
  const [tries, setTries] = useState(0);
  const { mail } = row;
  return (
    <div class="message">
      <button
        type="button"
        class="message-head"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <bdi class="mail-sender clip">{senderOf(mail)}</bdi>
        <time class="hint" dateTime={mail.at}>
          {moment(mail.at)}
        </time>
        <bdi class="clip hint">{isOpen ? mail.from_address : row.preview}</bdi>
      </button>
      {isOpen && <Text key={tries} row={row} onRetry={() => setTries(tries + 1)} />}
    </div>
  );
}

/** It is fetched each time that it is shown, and kept nowhere. */
function Text({ row, onRetry }: { row: T.UnreadRow; onRetry: () => void }) {
  const { value, error } = useLoaded(() => bridge.readMail(row.mail.id));
  return (
    <>
      {(value?.code ?? row.code) && <CopyCode row={row} />}
      <p class="hint" role="status">
        {!value && !error && t("mail-fetching")}
        {value?.text.trim() === "" && t("mail-no-text")}
      </p>
      {error && (
        <div class="row">
          <ErrorText error={error} />
          <Button onClick={onRetry}>{t("window-try-again")}</Button>
        </div>
      )}
      {!value && <p class="hint">{row.preview}</p>}
      {value && <p class="message-text">{value.text.trimEnd()}</p>}
      {value?.is_cut && <p class="hint">{t("mail-cut")}</p>}
    </>
  );
}
