import { Fragment } from "preact";
import { useContext, useState } from "preact/hooks";
import * as bridge from "../bridge";
import { length, MINUTE, SECOND } from "../lib/format";
import { useLoaded } from "../lib/task";
import type * as T from "../types";
import { Button, CallButton } from "../widgets/Button";
import { TextField } from "../widgets/Field";
import { ErrorText } from "../widgets/Notice";
import { WindowBar } from "../widgets/WindowBar";
import { OnSaved } from "./setting";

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
  const policy = typed ?? {
    "backoff-first": lengthAsTyped(settings.backoff_first_ms),
    "backoff-factor": String(settings.backoff_factor),
    "backoff-ceiling": lengthAsTyped(settings.backoff_ceiling_ms),
  };
  const changes = Object.entries(policy);
  const preview = useLoaded(() => bridge.previewBackoff(changes), JSON.stringify(policy));
  const bind = (name: keyof Policy) => ({
    name,
    value: policy[name],
    onInput: (value: string) => setTyped({ ...policy, [name]: value }),
  });

  async function apply() {
    onSaved(await bridge.changeSettings(changes));
    setTyped(null);
  }

  return (
    <div class="card stack">
      <p class="hint">
        After each failure Postbell waits a random time within a window. The window grows by the
        factor until it reaches the ceiling.
      </p>
      <div class="columns">
        <TextField label="First window" {...bind("backoff-first")} />
        <TextField label="Factor" {...bind("backoff-factor")} />
        <TextField label="Ceiling" {...bind("backoff-ceiling")} />
      </div>
      <ErrorText error={preview.error} />
      {preview.value && <Preview windows={preview.value} stale={preview.error !== null} />}
      <div class="row">
        <CallButton look="primary" call={apply} busy={preview.error !== null}>
          Apply
        </CallButton>
        <Button onClick={() => setTyped(DEFAULTS)}>Fill in the defaults</Button>
        <span class="muted" role="status">
          {typed && "Not applied yet"}
        </span>
      </div>
    </div>
  );
}

function Preview({ windows, stale }: { windows: number[]; stale: boolean }) {
  const scaleMs = Math.max(...windows);
  return (
    <figure class={`window-rows ${stale ? "stale" : ""}`} aria-label="Preview of the windows">
      {windows.map((windowMs, index) => (
        <Fragment key={index}>
          <span>Failure {index + 1}</span>
          <WindowBar windowMs={windowMs} scaleMs={scaleMs} />
          <span>{length(windowMs)}</span>
        </Fragment>
      ))}
    </figure>
  );
}
