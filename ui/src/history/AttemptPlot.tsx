import { exactMoment, length } from "../lib/text/format";
import { rich, t } from "../lib/text/language";
import type * as T from "../types";
import { Cause } from "../widgets/Notice";
import { WindowBar } from "../widgets/WindowBar";
import { Around, BareNumber } from "../widgets/Words";

export function AttemptPlot({ attempts }: { attempts: T.Attempt[] }) {
  if (attempts.length === 0) return <p class="muted">{t("history-no-attempts")}</p>;
  const scaleMs = Math.max(...attempts.map((one) => one.window_ms));

  return (
    <>
      <p class="hint">{t("history-attempts-hint")}</p>
      <ol class="attempts">
        {attempts.map((one, index) => (
          <li key={`${one.attempt} ${one.at}`}>
            {one.attempt <= (attempts[index - 1]?.attempt ?? -1) && (
              <p class="attempts-again hint">{t("history-count-again")}</p>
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
  const [delay, window, hold] = [length(delay_ms), length(window_ms), length(hold_ms)];
  return (
    <>
      <strong>
        <BareNumber number={attempt} words={t("history-attempt", { attempt })} />
      </strong>
      <WindowBar
        windowMs={window_ms}
        scaleMs={scaleMs}
        drawMs={delay_ms}
        elapsedMs={isCut ? waited_ms - hold_ms : undefined}
      />
      <span>
        {isCut ? (
          t("history-waited", { length: length(waited_ms) })
        ) : (
          <Around look="muted" sentence={rich("history-delay", { delay: <>{delay}</>, window })} />
        )}
      </span>
      <div class="attempt-cause hint">
        <time dateTime={at}>{exactMoment(Date.parse(at))}</time>
        <div class="grow">
          <Cause of={problem} />
          {isCut && (
            <p>
              {hold_ms > 0
                ? t("history-cut-short-after-hold", { delay, window, hold })
                : t("history-cut-short", { delay, window })}
            </p>
          )}
          {!isCut && hold_ms > 0 && <p>{t("history-held", { hold })}</p>}
        </div>
      </div>
    </>
  );
}
