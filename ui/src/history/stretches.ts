// The last 24 hours as a row of states, and the outages among them.

import { HOUR, SECOND } from "../lib/text/format";
import type * as T from "../types";

export const DAY = 24 * HOUR;

/** One span is closed a moment before the next is opened, and that gap is no stop. */
const SEAM = SECOND;

export type Stretch = { state: T.State; from: number; to: number };

/** Covers the day that ends at `end`, without gaps. */
export function stretchesOf(spans: T.Span[], end: number): Stretch[] {
  const stretches: Stretch[] = [];
  function extend(state: T.State, until: number) {
    const last = stretches.at(-1);
    const from = last?.to ?? end - DAY;
    const to = Math.min(until, end);
    if (to <= from) return;
    if (last?.state === state) last.to = to;
    else stretches.push({ state, from, to });
  }
  function fillGap(until: number) {
    const last = stretches.at(-1);
    extend(last && until - last.to < SEAM ? last.state : "stopped", until);
  }
  for (const span of [...spans].sort((a, b) => Date.parse(a.from) - Date.parse(b.from))) {
    fillGap(Date.parse(span.from));
    extend(span.state, Date.parse(span.to));
  }
  fillGap(end);
  return stretches;
}

export type Outage = {
  from: number;
  to: number;
  /** It began before the day did, so `from` is not its start. */
  isOlder: boolean;
  /** The state that came after it, or null while it lasts. */
  next: T.State | null;
};

export function outagesOf(stretches: Stretch[]): Outage[] {
  const outages: Outage[] = [];
  stretches.forEach(({ state, from, to }, index) => {
    if (state !== "waiting" && state !== "needs-attention") return;
    const next = stretches[index + 1]?.state ?? null;
    const last = outages.at(-1);
    if (last?.to === from) Object.assign(last, { to, next });
    else outages.push({ from, to, isOlder: index === 0, next });
  });
  return outages;
}
