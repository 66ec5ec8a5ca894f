import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { useUnsaved } from "../lib/closing/unsaved";
import { t } from "../lib/text/language";
import type * as T from "../types";
import { Button } from "../widgets/Button";
import { Icon } from "../widgets/Icon";
import { ErrorText } from "../widgets/Notice";
import { OfAccount, useChange } from "./setting";
import { isEdited, type Row, SpanRow } from "./SpanRow";
import { asText, editable, EVERY_NIGHT, isSame, type Span, tidied } from "./spans";

let lastId = 0;

const newRow = (typed: Span, saved: Span | null): Row => ({
  id: ++lastId,
  typed,
  saved,
  isRemoved: false,
});

const inForce = (rows: Row[]) =>
  rows.flatMap((row) => (row.saved && !row.isRemoved ? [row.saved] : []));

/** The rows for what is stored. What was typed stays, unless its span has gone. */
function following(stored: Span[], rows: Row[]): Row[] {
  if (asText(stored) === asText(inForce(rows))) return rows;
  const unused = new Set(rows.filter((row) => !row.isRemoved));
  const followed = stored.map((span) => {
    const row = [...unused].find(({ saved }) => isSame(span, saved)) ?? newRow(span, span);
    unused.delete(row);
    return row;
  });
  return [...followed, ...[...unused].filter(({ saved }) => saved === null)];
}

function withTypedSaved(row: Row): Row {
  const span = tidied(row.typed);
  return span && !row.isRemoved ? { ...row, typed: span, saved: span } : row;
}

/**
 * A span is saved only by its button, since a step on the way could end the quiet and release the
 * digest.
 */
export function QuietHours({ stored }: { stored: T.QuietSpan[] }) {
  const [rows, setRows] = useState<Row[]>([]);
  const { busy, error, change } = useChange("quiet-hours");

  useLayoutEffect(() => {
    if (!busy) setRows((rows) => following(stored.map(editable), rows));
  }, [stored, busy]);

  function show(next: Row[]) {
    setRows(next);
    const text = asText(inForce(next));
    if (text !== asText(inForce(rows))) change(text);
  }
  const replace = (row: Row) => show(rows.map((old) => (old.id === row.id ? row : old)));

  const part = useContext(OfAccount) === null ? undefined : "account";
  useUnsaved(() => rows.some(isEdited), part);

  return (
    <>
      <div class="row">
        <Button onClick={() => show([...rows, newRow(EVERY_NIGHT, null)])}>
          <Icon name="add" />
          {t("quiet-add")}
        </Button>
        <span class="hint">{inForce(rows).length === 0 && t("quiet-none")}</span>
      </div>
      {rows.map((row, index) => (
        <SpanRow
          key={row.id}
          label={t("quiet-row", { number: index + 1 })}
          row={row}
          onChange={replace}
          onSave={() => replace(withTypedSaved(row))}
        />
      ))}
      <ErrorText error={error} />
    </>
  );
}
