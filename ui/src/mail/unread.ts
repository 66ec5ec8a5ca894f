// The unread mail as the user sees it: what the engine lists, with the changes still on their way.

import * as bridge from "../bridge";
import { Store } from "../lib/state/store";
import { asError } from "../lib/state/task";
import type * as T from "../types";

export type Effect = "leaves" | "returns" | "starred" | "unstarred";

type Change = {
  row: T.UnreadRow;
  effect: Effect;
  /** Infinity until the server has done it. */
  doneAt: number;
};

export type Unread = {
  /** Null until the first answer. */
  rows: T.UnreadRow[] | null;
  listed: T.UnreadRow[];
  error: T.Error | null;
};

/** A message that was moved back is listed only once its folder has been looked at again. */
const LONGEST_RETURN_MS = 10_000;

/** While old mail is being listed, the revision rises many times a second. */
export const BETWEEN_RELOADS_MS = 300;

export const unread = new Store<Unread>({ rows: null, listed: [], error: null });

let changes: Change[] = [];
let isLoading = false;
let isStale = false;

/** Calls that come while one runs are answered by a single further one. */
export function reload() {
  isStale = true;
  if (!isLoading) void load();
}

async function load() {
  isLoading = true;
  while (isStale) {
    isStale = false;
    const askedAt = performance.now();
    try {
      const listed = await bridge.unread();
      forgetChanges(listed, askedAt);
      unread.set({ rows: withChanges(listed), listed, error: null });
    } catch (thrown) {
      unread.set({ ...unread.value, error: asError(thrown) });
    }
  }
  isLoading = false;
}

/** Shows the effect at once, and takes it back if `done` fails. */
export function showAhead(rows: T.UnreadRow[], effect: Effect, done: Promise<unknown>) {
  const made = new Set(rows.map((row) => ({ row, effect, doneAt: Infinity })));
  setChanges([...changes, ...made]);

  function keep() {
    for (const change of made) change.doneAt = performance.now();
    if (effect === "returns") setTimeout(reload, LONGEST_RETURN_MS + 1);
  }
  const takeBack = () => setChanges(changes.filter((change) => !made.has(change)));
  void done.then(keep, takeBack).then(reload);
}

/** A row as it is now. One that has left the list is still open in the reader. */
export function latest(row: T.UnreadRow): T.UnreadRow {
  const { id } = row.mail;
  const shown = unread.value.rows?.find(({ mail }) => mail.id === id);
  if (shown) return shown;
  return changes
    .filter((change) => change.row.mail.id === id)
    .reduce((row, { effect }) => withStar(row, effect), withMail(row, { unread: false }));
}

/** Each account's unread count, which falls and rises with the rows. */
export function unreadCounts(accounts: T.AccountStatus[], { rows, listed }: Unread) {
  const [shownOf, listedOf] = [tally(rows ?? []), tally(listed)];
  return new Map(
    accounts.map(({ id, unread }) => {
      const [shown, known] = [shownOf.get(id) ?? 0, listedOf.get(id) ?? 0];
      return [id, shown === known ? unread : shown + Math.max(unread - known, 0)];
    }),
  );
}

function tally(rows: T.UnreadRow[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { mail } of rows) counts.set(mail.account_id, (counts.get(mail.account_id) ?? 0) + 1);
  return counts;
}

function setChanges(next: Change[]) {
  changes = next;
  unread.set({ ...unread.value, rows: withChanges(unread.value.listed) });
}

/** Drops the changes that this list already holds. */
function forgetChanges(listed: T.UnreadRow[], askedAt: number) {
  const ids = new Set(listed.map(({ mail }) => mail.id));
  const left = new Set<number>();
  const isNeeded = ({ row, effect, doneAt }: Change) => {
    const { id } = row.mail;
    if (effect === "leaves" && doneAt < askedAt) left.add(id);
    if (doneAt >= askedAt) return true;
    if (effect === "leaves" || ids.has(id)) return false;
    return effect !== "returns" || (!left.has(id) && askedAt < doneAt + LONGEST_RETURN_MS);
  };
  // From the newest back, so that a return knows whether the row has left again since.
  changes = changes.reverse().filter(isNeeded).reverse();
}

function withChanges(listed: T.UnreadRow[]): T.UnreadRow[] {
  if (changes.length === 0) return listed;
  const rows = new Map(listed.map((row) => [row.mail.id, row]));
  for (const { row, effect } of changes) {
    const { id } = row.mail;
    const shown = rows.get(id);
    if (effect === "leaves") rows.delete(id);
    else if (shown) rows.set(id, withStar(shown, effect));
    else if (effect === "returns") rows.set(id, withMail(row, { unread: true }));
  }
  return [...rows.values()];
}

function withStar(row: T.UnreadRow, effect: Effect): T.UnreadRow {
  const isAboutStar = effect === "starred" || effect === "unstarred";
  return isAboutStar ? withMail(row, { starred: effect === "starred" }) : row;
}

function withMail(row: T.UnreadRow, fields: Partial<T.Mail>): T.UnreadRow {
  return { ...row, mail: { ...row.mail, ...fields } };
}
