import type * as T from "../types";
import { Button, IconButton } from "../widgets/Button";
import { Icon } from "../widgets/Icon";
import { ErrorText } from "../widgets/Notice";
import { useSetting } from "./setting";

const DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const short = (day: string) => day.slice(0, 3);

/** A span as it is edited: days by name, times as typed. */
type Span = { days: string[]; from: string; to: string };

const EVERY_NIGHT: Span = { days: DAYS, from: "22:00", to: "07:00" };

function editable({ days, from, to }: T.QuietSpan): Span {
  const clock = (minutes: number) =>
    [Math.floor(minutes / 60), minutes % 60].map((n) => String(n).padStart(2, "0")).join(":");
  return {
    days: DAYS.filter((_, index) => days.length === 0 || days.includes(index + 1)),
    from: clock(from),
    to: clock(to),
  };
}

function asText(spans: Span[]): string {
  const texts = spans.map(
    ({ days, from, to }) => `${days.map(short).join(",").toLowerCase()} ${from}-${to}`,
  );
  return texts.join("; ") || "off";
}

export function QuietHours({ stored }: { stored: T.QuietSpan[] }) {
  const {
    value: spans,
    error,
    enter,
    save,
  } = useSetting("quiet-hours", stored.map(editable), asText);
  const replaced = (index: number, span: Span) =>
    spans.map((old, at) => (at === index ? span : old));

  return (
    <>
      <p class="hint">
        VIPs come through, and the rest comes as one digest at the end. The days are those on which
        the quiet starts.
      </p>
      {spans.map((span, index) => (
        <div
          key={index}
          class="row quiet-span"
          role="group"
          aria-label={`Quiet hours ${index + 1}`}
        >
          <DayToggles
            days={span.days}
            onChange={(days) => save(replaced(index, { ...span, days }))}
          />
          {(["from", "to"] as const).map((end) => (
            <label key={end} class="row">
              {end}
              <input
                type="text"
                name={`quiet-${end}`}
                value={span[end]}
                onInput={(event) =>
                  enter(replaced(index, { ...span, [end]: event.currentTarget.value }))
                }
                onChange={(event) =>
                  save(replaced(index, { ...span, [end]: event.currentTarget.value }))
                }
              />
            </label>
          ))}
          <IconButton
            icon="close"
            label="Remove these quiet hours"
            onClick={() => save(spans.filter((_, at) => at !== index))}
          />
        </div>
      ))}
      <ErrorText error={error} />
      <div class="row">
        <Button onClick={() => save([...spans, EVERY_NIGHT])}>
          <Icon name="add" />
          Add quiet hours
        </Button>
      </div>
    </>
  );
}

function DayToggles({ days, onChange }: { days: string[]; onChange: (days: string[]) => void }) {
  function toggle(toggled: string) {
    const next = DAYS.filter((day) => days.includes(day) !== (day === toggled));
    // No days would mean every day, the opposite of what the click asks for.
    if (next.length > 0) onChange(next);
  }
  return (
    <div class="days">
      {DAYS.map((day) => (
        <button
          key={day}
          type="button"
          aria-label={day}
          aria-pressed={days.includes(day)}
          onClick={() => toggle(day)}
        >
          {short(day)}
        </button>
      ))}
    </div>
  );
}
