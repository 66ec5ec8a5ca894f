import { t } from "../lib/text/language";
import type * as T from "../types";
import { IconButton } from "../widgets/Button";
import { Icon } from "../widgets/Icon";
import { copyCode, openElsewhere } from "./actions";
import { isStarred, subjectOf, type Thread } from "./threads";

export type Handlers = {
  onChange: (action: T.Action, thread: Thread) => void;
  onRule: (mail: T.Mail) => void;
};

export function ThreadButtons({ thread, onChange, onRule }: Handlers & { thread: Thread }) {
  const { mail } = thread.newest;
  const does = (action: T.Action) => () => onChange(action, thread);
  return (
    <div class="icon-buttons" role="group" aria-label={subjectOf(mail)}>
      {thread.rows.some(({ mail }) => mail.unread) ? (
        <IconButton icon="check" label={t("action-read")} onClick={does("read")} />
      ) : (
        <IconButton icon="envelope" label={t("mail-mark-unread")} onClick={does("unread")} />
      )}
      {!mail.read_only && (
        <>
          <IconButton icon="archive" label={t("action-archive")} onClick={does("archive")} />
          <IconButton icon="bin" label={t("action-trash")} onClick={does("trash")} />
          <IconButton icon="junk" label={t("action-junk")} onClick={does("junk")} />
          {isStarred(thread) ? (
            <IconButton icon="starred" label={t("mail-unstar")} onClick={does("unstar")} />
          ) : (
            <IconButton icon="star" label={t("action-star")} onClick={does("star")} />
          )}
        </>
      )}
      <IconButton icon="rule" label={t("mail-make-rule")} onClick={() => onRule(mail)} />
      <IconButton
        icon="outside"
        label={t("mail-open-elsewhere")}
        onClick={() => openElsewhere(thread.newest)}
      />
    </div>
  );
}

export function CopyCode({ row, isTabStop = true }: { row: T.UnreadRow; isTabStop?: boolean }) {
  return (
    <button
      type="button"
      class="copy-code"
      tabIndex={isTabStop ? 0 : -1}
      onClick={() => copyCode(row)}
    >
      <Icon name="copy" />
      <span class="clip">{t("action-copy-code")}</span>
    </button>
  );
}
