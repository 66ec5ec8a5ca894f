// What the user has done to mail. It is kept apart from any page, as an action can wait for minutes.

import * as bridge from "../bridge";
import { finishBeforeClosing } from "../lib/closing";
import { count } from "../lib/format";
import { Store } from "../lib/store";
import { asError } from "../lib/task";
import type * as T from "../types";
import { subjectOf } from "./threads";
import { type Effect, showAhead } from "./unread";

export type Change = Exclude<T.Action, "open">;

const CHANGES: Record<Change, { effect: Effect; undone: Effect; words: string }> = {
  "mark-read": { effect: "leaves", undone: "returns", words: "Marked as read" },
  "mark-unread": { effect: "returns", undone: "leaves", words: "Marked as unread" },
  archive: { effect: "leaves", undone: "returns", words: "Archived" },
  trash: { effect: "leaves", undone: "returns", words: "Moved to the bin" },
  junk: { effect: "leaves", undone: "returns", words: "Moved to junk" },
  star: { effect: "starred", undone: "unstarred", words: "Starred" },
  unstar: { effect: "unstarred", undone: "starred", words: "Unstarred" },
};

type Deed = {
  change: Change;
  rows: T.UnreadRow[];
  about: string;
  /** Drawn here, so that an undo reaches the engine while the action still waits, and outlives the window. */
  id: number;
  done: Promise<null>;
  isDone?: true;
};

type Failure = { words: string; about: string; error: T.Error };

type Activity = {
  /** The latest thing that was done. */
  report: { words: string; about: string } | null;
  /** What can be undone, oldest first. */
  deeds: Deed[];
  waiting: number;
  failures: Failure[];
};

export const activity = new Store<Activity>({ report: null, deeds: [], waiting: 0, failures: [] });

const update = (fields: Partial<Activity>) => activity.set({ ...activity.value, ...fields });

/** The undo that is on its way for a message. A further action on it has to come after that. */
const undoing = new Map<number, Promise<unknown>>();

export function act(change: Change, rows: T.UnreadRow[]) {
  const ids = rows.map(({ mail }) => mail.id);
  const id = drawId();
  const send = () => bridge.act(ids, change, id);
  begin({ change, rows, about: describe(rows), id, done: afterUndoing(rows, send) });
}

/** `total` also counts the messages beyond `rows`, which only the server knows. */
export function markAllRead(account: number | null, rows: T.UnreadRow[], total: number) {
  const about = total > rows.length ? `${count(total)} messages` : describe(rows);
  const id = drawId();
  const send = () => bridge.markAllRead(account, id);
  begin({ change: "mark-read", rows, about, id, done: afterUndoing(rows, send) });
}

/** Gives the rows that it is about. */
export function undo(): T.UnreadRow[] {
  const deed = activity.value.deeds.at(-1);
  if (!deed) return [];
  const { change, rows, about } = deed;
  const undone = afterUndoing(rows, () => takeBack(deed));
  for (const { mail } of rows) undoing.set(mail.id, undone);
  void Promise.allSettled([finishBeforeClosing(undone)]).then(() => {
    for (const { mail } of rows) if (undoing.get(mail.id) === undone) undoing.delete(mail.id);
  });

  // Mail that was read before it was moved comes back as read, and so not into the list.
  const isMove = CHANGES[change].undone === "returns";
  showAhead(isMove ? rows.filter(({ mail }) => mail.unread) : rows, CHANGES[change].undone, undone);
  update({ deeds: activity.value.deeds.slice(0, -1) });
  follow(undone, "Undone", about);
  return rows;
}

export function openElsewhere(row: T.UnreadRow) {
  bridge
    .act([row.mail.id], "open", null)
    .catch((thrown) => fail("Opened", describe([row]), thrown));
}

export function copyCode(row: T.UnreadRow) {
  const about = describe([row]);
  bridge.copyCode(row.mail.id).then(
    () => update({ report: { words: "Code copied", about } }),
    (thrown) => fail("Copied", about, thrown),
  );
}

export function dismissFailures() {
  update({ failures: [] });
}

async function takeBack(deed: Deed): Promise<void> {
  try {
    await bridge.undo(deed.id);
  } catch (thrown) {
    const wasDone = deed.isDone;
    const [outcome] = await Promise.allSettled([deed.done]);
    // An action that fails leaves nothing to undo, and says so itself.
    if (outcome.status === "rejected") return;
    if (wasDone) throw thrown;
    // The undo had overtaken its action.
    await bridge.undo(deed.id);
  }
}

function drawId(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

function afterUndoing<Result>(rows: T.UnreadRow[], send: () => Promise<Result>): Promise<Result> {
  const earlier = rows.flatMap(({ mail }) => undoing.get(mail.id) ?? []);
  return earlier.length > 0 ? finishBeforeClosing(Promise.allSettled(earlier).then(send)) : send();
}

function begin(deed: Deed) {
  const { effect, words } = CHANGES[deed.change];
  showAhead(deed.rows, effect, deed.done);
  update({ deeds: [...activity.value.deeds, deed] });
  deed.done.then(
    () => (deed.isDone = true),
    () => update({ deeds: activity.value.deeds.filter((other) => other !== deed) }),
  );
  follow(deed.done, words, deed.about);
}

function follow(done: Promise<unknown>, words: string, about: string) {
  const report = { words, about };
  update({ report, waiting: activity.value.waiting + 1 });
  void done
    .catch((thrown) => {
      if (activity.value.report === report) update({ report: null });
      fail(words, about, thrown);
    })
    .then(() => update({ waiting: activity.value.waiting - 1 }));
}

function fail(words: string, about: string, thrown: unknown) {
  const failure = { words: `Not ${words.toLowerCase()}`, about, error: asError(thrown) };
  update({ failures: [...activity.value.failures, failure] });
}

function describe(rows: T.UnreadRow[]): string {
  return rows.length === 1 && rows[0] ? subjectOf(rows[0].mail) : `${count(rows.length)} messages`;
}
