// What the user has done to mail. It is kept apart from any page, as an action can wait for minutes.

import * as bridge from "../bridge";
import { finishBeforeClosing } from "../lib/closing/closing";
import { t } from "../lib/text/language";
import { Store } from "../lib/state/store";
import { asError } from "../lib/state/task";
import type * as T from "../types";
import { subjectOf } from "./threads";
import { type Effect, showAhead } from "./unread";

export type Change = Exclude<T.Action, "open">;

/** Words are looked up when they are drawn, as the language can change while they are shown. */
type Words = () => string;
type Outcomes = { done: Words; failed: Words };

const CHANGES: Record<Change, { effect: Effect; undone: Effect }> = {
  "mark-read": { effect: "leaves", undone: "returns" },
  "mark-unread": { effect: "returns", undone: "leaves" },
  archive: { effect: "leaves", undone: "returns" },
  trash: { effect: "leaves", undone: "returns" },
  junk: { effect: "leaves", undone: "returns" },
  star: { effect: "starred", undone: "unstarred" },
  unstar: { effect: "unstarred", undone: "starred" },
};

const OUTCOMES: Record<Change | "undo", Outcomes> = {
  "mark-read": { done: () => t("mail-done-read"), failed: () => t("mail-failed-read") },
  "mark-unread": { done: () => t("mail-done-unread"), failed: () => t("mail-failed-unread") },
  archive: { done: () => t("mail-done-archive"), failed: () => t("mail-failed-archive") },
  trash: { done: () => t("mail-done-trash"), failed: () => t("mail-failed-trash") },
  junk: { done: () => t("mail-done-junk"), failed: () => t("mail-failed-junk") },
  star: { done: () => t("mail-done-star"), failed: () => t("mail-failed-star") },
  unstar: { done: () => t("mail-done-unstar"), failed: () => t("mail-failed-unstar") },
  undo: { done: () => t("mail-done-undo"), failed: () => t("mail-failed-undo") },
};

type Deed = {
  change: Change;
  rows: T.UnreadRow[];
  about: Words;
  /** Drawn here, so that an undo reaches the engine while the action still waits, and outlives the window. */
  id: number;
  done: Promise<null>;
  isDone?: true;
};

type Failure = { words: Words; about: Words; error: T.Error };

type Activity = {
  /** The latest thing that was done. */
  report: { words: Words; about: Words } | null;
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
  const about = total > rows.length ? () => t("mail-messages", { count: total }) : describe(rows);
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
  follow(undone, OUTCOMES.undo, about);
  return rows;
}

export function openElsewhere(row: T.UnreadRow) {
  bridge
    .act([row.mail.id], "open", null)
    .catch((thrown) => fail(() => t("mail-failed-open"), describe([row]), thrown));
}

export function copyCode(row: T.UnreadRow) {
  const about = describe([row]);
  bridge.copyCode(row.mail.id).then(
    () => update({ report: { words: () => t("mail-done-copy"), about } }),
    (thrown) => fail(() => t("mail-failed-copy"), about, thrown),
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
  showAhead(deed.rows, CHANGES[deed.change].effect, deed.done);
  update({ deeds: [...activity.value.deeds, deed] });
  deed.done.then(
    () => (deed.isDone = true),
    () => update({ deeds: activity.value.deeds.filter((other) => other !== deed) }),
  );
  follow(deed.done, OUTCOMES[deed.change], deed.about);
}

function follow(done: Promise<unknown>, outcomes: Outcomes, about: Words) {
  const report = { words: outcomes.done, about };
  update({ report, waiting: activity.value.waiting + 1 });
  void done
    .catch((thrown) => {
      if (activity.value.report === report) update({ report: null });
      fail(outcomes.failed, about, thrown);
    })
    .then(() => update({ waiting: activity.value.waiting - 1 }));
}

function fail(words: Words, about: Words, thrown: unknown) {
  const failure = { words, about, error: asError(thrown) };
  update({ failures: [...activity.value.failures, failure] });
}

function describe(rows: T.UnreadRow[]): Words {
  return () =>
    rows.length === 1 && rows[0]
      ? subjectOf(rows[0].mail)
      : t("mail-messages", { count: rows.length });
}
