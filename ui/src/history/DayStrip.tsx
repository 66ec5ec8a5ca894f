import { clockTime, HOUR, length, MINUTE, percent, SECOND } from "../lib/format";
import { STATE_WORDS } from "../lib/words";
import type * as T from "../types";

const DAY = 24 * HOUR;
const LEGEND: T.State[] = ["watching", "waiting", "needs-attention", "paused", "stopped"];

type Stretch = { state: T.State; from: number; to: number };

export function DayStrip({ spans, end }: { spans: T.Span[]; end: number }) {
  const start = end - DAY;
  const stretches = stretchesOf(spans, start, end);
  const total = (state: T.State) =>
    stretches.reduce((sum, one) => (one.state === state ? sum + one.to - one.from : sum), 0);

  return (
    <>
      <div aria-hidden="true">
        <div class="day-strip">
          {stretches.map(({ state, from, to }) => (
            <div
              key={from}
              class={`swatch ${state}`}
              title={`${STATE_WORDS[state]}, ${clockTime(from)} to ${clockTime(to)}`}
              style={{ "--from": percent(from - start, DAY), width: percent(to - from, DAY) }}
            />
          ))}
        </div>
        <div class="day-axis hint">
          {[0, 6, 12, 18].map((hours) => (
            <span key={hours}>{clockTime(start + hours * HOUR)}</span>
          ))}
          <span>{clockTime(end)}</span>
        </div>
      </div>
      <ul class="legend">
        {LEGEND.map((state) => (
          <li key={state}>
            <span class={`swatch ${state}`} />
            <span class="grow">{STATE_WORDS[state]}</span>{" "}
            <span class="muted">{roughly(total(state))}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

function roughly(ms: number): string {
  if (ms < SECOND) return "none";
  return length(ms < MINUTE ? ms : Math.round(ms / MINUTE) * MINUTE);
}

/** Covers the day without gaps. Connecting counts as waiting, so that an outage is one stretch. */
function stretchesOf(spans: T.Span[], start: number, end: number): Stretch[] {
  const stretches: Stretch[] = [];
  function extend(state: T.State, until: number) {
    const last = stretches.at(-1);
    const from = last?.to ?? start;
    const to = Math.min(until, end);
    if (to <= from) return;
    if (last?.state === state) last.to = to;
    else stretches.push({ state, from, to });
  }
  for (const span of [...spans].sort((a, b) => Date.parse(a.from) - Date.parse(b.from))) {
    extend("stopped", Date.parse(span.from));
    extend(span.state === "connecting" ? "waiting" : span.state, Date.parse(span.to));
  }
  extend("stopped", end);
  return stretches;
}
