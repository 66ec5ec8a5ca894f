import type * as T from "../types";
import { IconButton } from "../widgets/Button";
import { Icon } from "../widgets/Icon";
import { type Change, copyCode, openElsewhere } from "./actions";
import { isStarred, subjectOf, type Thread } from "./threads";

export type Handlers = {
  onChange: (change: Change, thread: Thread) => void;
  onRule: (mail: T.Mail) => void;
};

export function ThreadButtons({ thread, onChange, onRule }: Handlers & { thread: Thread }) {
  const { mail } = thread.newest;
  const does = (change: Change) => () => onChange(change, thread);
  return (
    <div class="icon-buttons" role="group" aria-label={subjectOf(mail)}>
      {thread.rows.some(({ mail }) => mail.unread) ? (
        <IconButton icon="check" label="Mark as read" onClick={does("mark-read")} />
      ) : (
        <IconButton icon="envelope" label="Mark as unread" onClick={does("mark-unread")} />
      )}
      {!mail.read_only && (
        <>
          <IconButton icon="archive" label="Archive" onClick={does("archive")} />
          <IconButton icon="bin" label="Move to bin" onClick={does("trash")} />
          <IconButton icon="junk" label="Junk" onClick={does("junk")} />
          {isStarred(thread) ? (
            <IconButton icon="starred" label="Remove star" onClick={does("unstar")} />
          ) : (
            <IconButton icon="star" label="Star" onClick={does("star")} />
          )}
        </>
      )}
      <IconButton icon="rule" label="Make a rule" onClick={() => onRule(mail)} />
      <IconButton
        icon="outside"
        label="Open in your mail program"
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
      Copy code
    </button>
  );
}
