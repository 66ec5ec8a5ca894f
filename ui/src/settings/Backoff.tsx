import { Fragment } from "preact";
import { useContext, useId, useState } from "preact/hooks";
import * as bridge from "../bridge";
import { withPlainDigits } from "../form/digits";
import { useUnsaved } from "../lib/closing/unsaved";
import { length, MINUTE, SECOND } from "../lib/text/format";
import { t, wordsOf } from "../lib/text/language";
import { useLoaded, useTask } from "../lib/state/task";
import type * as T from "../types";
import { Button } from "../widgets/Button";
import { TextField } from "../widgets/Field";
import { WindowBar } from "../widgets/WindowBar";
import { Note } from "./Note";
import { inTurn, OnSaved } from "./saving";

const DEFAULTS = { "backoff-first": "1s", "backoff-factor": "2", "backoff-ceiling": "5m" };
type Policy = typeof DEFAULTS;

function lengthAsTyped(ms: number): string {
  if (ms % MINUTE === 0) return `${ms / MINUTE}m`;
  return ms % SECOND === 0 ? `${ms / SECOND}s` : `${ms}ms`;
}

/** The three values are only valid together, so they are saved together. */
export function Backoff({ settings }: { settings: T.Settings }) {
  const onSaved = useContext(OnSaved);
  const [typed, setTyped] = useState<Policy | null>(null);
  const stored: Policy = {
    "backoff-first": lengthAsTyped(settings.backoff_first_ms),
    "backoff-factor": String(settings.backoff_factor),
    "backoff-ceiling": lengthAsTyped(settings.backoff_ceiling_ms),
  };
  const policy = typed ?? stored;
  const isEdited = JSON.stringify(policy) !== JSON.stringify(stored);
  const changes = Object.entries(policy).map(([key, text]): [string, string] => [
    key,
    withPlainDigits(text),
  ]);
  const preview = useLoaded(() => bridge.previewBackoff(changes), JSON.stringify(policy));
  const saving = useTask();
  const error = preview.error ?? saving.error;
  const noteId = useId();
  const bind = (name: keyof Policy) => ({
    name,
    noteId,
    value: policy[name],
    error: error?.setting === name ? error : null,
    onInput: (value: string) => edit({ ...policy, [name]: value }),
  });

  function apply(event: Event) {
    event.preventDefault();
    if (!typed) return;
    saving.run(
      inTurn(() => bridge.changeSettings(changes)),
      (saved) => {
        onSaved(saved);
        setTyped((latest) => (latest === typed ? null : latest));
      },
    );
  }
  useUnsaved(() => isEdited && !saving.busy);

  function edit(next: Policy) {
    setTyped(next);
    if (saving.error) saving.drop();
  }

  return (
    <form class="card stack" aria-label={t("settings-retries")} onSubmit={apply}>
      <div>
        <div class="columns">
          <TextField label={t("settings-retries-first")} {...bind("backoff-first")} />
          <TextField label={t("settings-retries-factor")} {...bind("backoff-factor")} />
          <TextField label={t("settings-retries-ceiling")} {...bind("backoff-ceiling")} />
        </div>
        <Note id={noteId} problem={error && wordsOf(error)}>
          {t("settings-retries-hint")}
        </Note>
      </div>
      <div class="row">
        <button class="button primary">{t("settings-retries-apply")}</button>
        <Button onClick={() => edit(DEFAULTS)}>{t("settings-retries-defaults")}</Button>
        <span class="muted" role="status">
          {isEdited && t("settings-retries-not-applied")}
        </span>
      </div>
      {preview.value && <Preview windows={preview.value} stale={preview.error !== null} />}
    </form>
  );
}

function Preview({ windows, stale }: { windows: number[]; stale: boolean }) {
  const scaleMs = Math.max(...windows);
  return (
    <figure
      class={`window-rows ${stale ? "stale" : ""}`}
      aria-label={t("settings-retries-preview")}
    >
      {windows.map((windowMs, index) => (
        <Fragment key={index}>
          <span>{t("settings-retries-failure", { number: index + 1 })}</span>
          <WindowBar windowMs={windowMs} scaleMs={scaleMs} />
          <span>{length(windowMs)}</span>
        </Fragment>
      ))}
    </figure>
  );
}
