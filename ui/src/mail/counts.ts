// The unread counts. The list and the snapshot learn of an action at different moments, so a number
// made from both would jump about. Around a press the page counts by itself instead.

import { latestSnapshot } from "../lib/state/snapshot";
import { Store } from "../lib/state/store";
import type * as T from "../types";

/** Nothing says which snapshot is the first to hold an action, but by then it has come. */
const SNAPSHOT_LAG_MS = 500;

/** By account id. While it is not null, it stands in for the snapshot's counts. */
export const heldCounts = new Store<Map<number, number> | null>(null);

let holds = 0;

/** Ignores the snapshot's counts from now until they hold what `stored` stores. */
export function holdCounts(stored: Promise<unknown>) {
  const accounts = latestSnapshot.value?.accounts ?? [];
  if (holds++ === 0) heldCounts.set(new Map(accounts.map(({ id, unread }) => [id, unread])));

  function release() {
    if (--holds === 0) heldCounts.set(null);
  }
  void Promise.allSettled([stored]).then(() => setTimeout(release, SNAPSHOT_LAG_MS));
}

/** Moves the held counts by the rows that have left the list or come into it. */
export function countChange(before: T.UnreadRow[], after: T.UnreadRow[]) {
  const rowsOf = (id: number, rows: T.UnreadRow[]) =>
    rows.filter(({ mail }) => mail.account_id === id).length;
  changeCounts((id, count) => Math.max(count - rowsOf(id, before) + rowsOf(id, after), 0));
}

/** Null stands for every account. */
export function countNone(account: number | null) {
  const isPaused = (id: number) =>
    latestSnapshot.value?.accounts.some((other) => other.id === id && other.state === "paused");
  changeCounts((id, count) => ((account ?? id) === id && !isPaused(id) ? 0 : count));
}

function changeCounts(change: (id: number, count: number) => number) {
  const counts = heldCounts.value;
  if (counts) heldCounts.set(new Map([...counts].map(([id, count]) => [id, change(id, count)])));
}
