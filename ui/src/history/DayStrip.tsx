import { clockTime, exactMoment, HOUR, length, MINUTE, percent } from "../lib/text/format";
import { t } from "../lib/text/language";
import { STATE_WORDS } from "../lib/text/words";
import type * as T from "../types";
import { DAY, type Stretch } from "./stretches";

const LEGEND: T.State[] = [
  "watching",
  "connecting",
  "waiting",
  "needs-attention",
  "paused",
  "stopped",
];

export function DayStrip({ stretches, end }: { stretches: Stretch[]; end: number }) {
  const start = end - DAY;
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
              title={t("history-stretch", {
                state: STATE_WORDS[state](),
                from: exactMoment(from),
                to: exactMoment(to),
              })}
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
            <span class="grow">{STATE_WORDS[state]()}</span>{" "}
            <span class="muted">{roughly(total(state))}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

function roughly(ms: number): string {
  if (ms === 0) return t("history-no-time");
  return length(ms < MINUTE ? ms : Math.round(ms / MINUTE) * MINUTE);
}
