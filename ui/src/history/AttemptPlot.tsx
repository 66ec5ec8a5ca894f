import { exactMoment, length } from "../lib/format";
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
        {attempts.map((one, index) => (
          <li key={`${one.attempt} ${one.at}`}>
            {one.attempt <= (attempts[index - 1]?.attempt ?? -1) && (
              <p class="attempts-again hint">The count began again after a pause or a restart.</p>
            )}
            <Attempt of={one} scaleMs={scaleMs} />
          </li>
        ))}
      </ol>
    </>
  );
}

function Attempt({ of, scaleMs }: { of: T.Attempt; scaleMs: number }) {
  const { attempt, at, hold_ms, delay_ms, window_ms, waited_ms, problem } = of;
  const isCut = waited_ms !== null;
  return (
    <>
      <strong>
        <span class="visually-hidden">Attempt </span>
        {attempt}
      </strong>
      <WindowBar
        windowMs={window_ms}
        scaleMs={scaleMs}
        drawMs={delay_ms}
        elapsedMs={isCut ? waited_ms - hold_ms : undefined}
      />
      <span>
        {isCut ? (
          `Waited ${length(waited_ms)}`
        ) : (
          <>
            {length(delay_ms)} <span class="muted">of {length(window_ms)}</span>
          </>
        )}
      </span>
      <div class="attempt-cause hint">
        <time dateTime={at}>{exactMoment(Date.parse(at))}</time>
        <div class="grow">
          <Cause of={problem} />
          {isCut && (
            <p>
              Cut short. The delay drawn was {length(delay_ms)} of {length(window_ms)}
              {hold_ms > 0 && `, after a hold of ${length(hold_ms)}`}.
            </p>
          )}
          {!isCut && hold_ms > 0 && <p>Held for {length(hold_ms)} before the delay.</p>}
        </div>
      </div>
    </>
  );
}
