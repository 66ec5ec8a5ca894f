import { useMemo } from "preact/hooks";
import { list, timeOrDay } from "../lib/text/format";
import { language, t } from "../lib/text/language";
import { useStore } from "../lib/state/store";
import type * as T from "../types";
import { Icon } from "../widgets/Icon";
import { BareNumber } from "../widgets/Words";
import { CopyCode, type Handlers, ThreadButtons } from "./ThreadButtons";
import { isStarred, senderOf, subjectOf, type Thread } from "./threads";

/** Every row has the same height, so the list knows where each one is without drawing it. */
export const ROW_HEIGHT = 68;

type Props = Handlers & {
  thread: Thread;
  index: number;
  total: number;
  colour: T.Colour | undefined;
  namesAccount: boolean;
  /** The keys act on this row. */
  isCurrent: boolean;
  isPointedAt: boolean;
  onPoint: () => void;
  onOpen: () => void;
};

export function MailRow(props: Props) {
  const { thread, index, isCurrent, namesAccount } = props;

  // A move to the next row then draws no text again.
  const summary = useMemo(
    () => <Summary thread={thread} namesAccount={namesAccount} />,
    [thread, namesAccount],
  );
  const withCode = thread.rows.find(({ code }) => code);

  return (
    <li
      class={withCode ? "mail has-code" : "mail"}
      style={{ top: index * ROW_HEIGHT, height: ROW_HEIGHT }}
      data-colour={props.colour}
      data-muted={thread.newest.mail.muted}
      aria-current={isCurrent}
      aria-posinset={index + 1}
      aria-setsize={props.total}
      onMouseOver={props.onPoint}
      onMouseMove={props.onPoint}
    >
      <button type="button" class="mail-open" tabIndex={isCurrent ? 0 : -1} onClick={props.onOpen}>
        {summary}
      </button>
      {withCode && <CopyCode row={withCode} isTabStop={isCurrent} />}
      {(isCurrent || props.isPointedAt) && (
        <ThreadButtons thread={thread} onChange={props.onChange} onRule={props.onRule} />
      )}
    </li>
  );
}

function Summary({ thread, namesAccount }: { thread: Thread; namesAccount: boolean }) {
  useStore(language);
  const { mail, preview } = thread.newest;
  const senders = [...new Set(thread.rows.map(({ mail }) => senderOf(mail)))];
  return (
    <>
      <span class="mail-line">
        <bdi class="mail-sender clip" title={mail.from_address}>
          {list(senders)}
        </bdi>
        {thread.rows.length > 1 && (
          <span class="mail-count">
            <BareNumber
              number={thread.rows.length}
              words={t("mail-messages", { count: thread.rows.length })}
            />
          </span>
        )}
        {isStarred(thread) && (
          <span class="mail-star" role="img" aria-label={t("mail-starred")}>
            <Icon name="starred" />
          </span>
        )}
        <span class="mail-origin">
          {mail.muted && <span>{t("mail-muted")}</span>}
          {namesAccount && <bdi class="clip">{mail.account}</bdi>}
          <time dateTime={mail.at}>{timeOrDay(mail.at)}</time>
        </span>
      </span>
      <bdi class="mail-subject clip">{subjectOf(mail)}</bdi>
      <bdi class="mail-preview clip">{preview}</bdi>
    </>
  );
}
