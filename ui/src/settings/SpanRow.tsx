import { useId, useState } from "preact/hooks";
import { length, MINUTE } from "../lib/format";
import { Button, IconButton } from "../widgets/Button";
import { useKeptFocus } from "./focus";
import { Note } from "./Note";
import { DAYS, isSame, minutesOf, type Span, tidied } from "./spans";
import { Toggles } from "./Toggles";

/** `saved` is null for a new span. A removed one keeps its place, with Undo. */
export type Row = { id: number; typed: Span; saved: Span | null; isRemoved: boolean };

type Props = { label: string; row: Row; onChange: (row: Row) => void; onSave: () => void };

export function SpanRow({ label, row, onChange, onSave }: Props) {
  const { typed, saved, isRemoved } = row;
  const [isRefused, setRefused] = useState(false);
  const form = useKeptFocus<HTMLFormElement>(".undo button");
  const noteId = useId();
  const isEdited = !isRemoved && !isSame(typed, saved);
  const showsProblem = isEdited && isRefused;
  const edit = (change: Partial<Span>) => onChange({ ...row, typed: { ...typed, ...change } });

  function submit(event: Event) {
    event.preventDefault();
    setRefused(tidied(typed) === null);
    onSave();
  }

  return (
    <form ref={form} class="quiet-span" aria-label={label} tabIndex={-1} onSubmit={submit}>
      <fieldset class="row" disabled={isRemoved}>
        <Toggles
          label="Days on which the quiet starts"
          options={DAYS}
          letters={3}
          chosen={typed.days}
          onChange={(days) => edit({ days })}
        />
        {(["from", "to"] as const).map((end) => (
          <label key={end} class="row">
            {end}
            <input
              type="text"
              name={`quiet-${end}`}
              value={typed[end]}
              autocomplete="off"
              aria-invalid={showsProblem && minutesOf(typed[end]) === null}
              aria-describedby={noteId}
              onInput={(event) => edit({ [end]: event.currentTarget.value })}
            />
          </label>
        ))}
        <IconButton
          icon="close"
          label="Remove these quiet hours"
          onClick={() => onChange({ ...row, isRemoved: true })}
        />
      </fieldset>
      <div class="span-state">
        <Note id={noteId} problem={showsProblem ? problemOf(typed) : null}>
          <span role="status">
            {isRemoved ? "Removed." : isEdited ? "Not saved yet." : extent(typed)}
          </span>
        </Note>
        {isRemoved && (
          <span class="undo">
            <Button onClick={() => onChange({ ...row, isRemoved: false })}>Undo</Button>
          </span>
        )}
        {isEdited && saved && <Button onClick={() => edit(saved)}>Discard</Button>}
        {isEdited && <button class="button primary">Save</button>}
      </div>
    </form>
  );
}

function problemOf(span: Span): string | null {
  if (span.days.length === 0) return "Pick at least one day.";
  if (minutesOf(span.from) === null) return "Enter the start as a time, such as 22:00.";
  return minutesOf(span.to) === null ? "Enter the end as a time, such as 07:00." : null;
}

function extent(span: Span): string {
  const [from, to] = [minutesOf(span.from) ?? 0, minutesOf(span.to) ?? 0];
  if (to > from) return `Quiet for ${length((to - from) * MINUTE)}.`;
  const minutes = 24 * 60 - from + to;
  return `Quiet for ${length(minutes * MINUTE)}${to > 0 ? ", into the next day" : ""}.`;
}
