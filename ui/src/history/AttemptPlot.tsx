import { length, moment } from "../lib/format";
import type * as T from "../types";
import { Cause } from "../widgets/Notice";
import { WindowBar } from "../widgets/WindowBar";

export function AttemptPlot({ attempts }: { attempts: T.Attempt[] }) {
  if (attempts.length === 0) return <p class="muted">No failed attempts are on record.</p>;
  const scaleMs = Math.max(...attempts.map((one) => one.window_ms));

  return (
    <>
      <p class="hint">
        Each bar is a retry window, and its mark the delay drawn from it at random.
      </p>
      <ol class="attempts">
        {attempts.map(({ attempt, at, hold_ms, delay_ms, window_ms, problem }) => (
          <li key={`${attempt} ${at}`}>
            <strong>
              <span class="visually-hidden">Attempt </span>
              {attempt}
            </strong>
            <WindowBar windowMs={window_ms} scaleMs={scaleMs} drawMs={delay_ms} />
            <span>
              {length(delay_ms)} <span class="muted">of {length(window_ms)}</span>
            </span>
            <div class="attempt-cause hint">
              <time dateTime={at}>{moment(at)}</time>
              <div class="grow">
                <Cause of={problem} />
                {hold_ms > 0 && <p>Held for {length(hold_ms)} before the delay.</p>}
              </div>
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}
