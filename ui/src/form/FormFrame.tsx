import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type * as T from "../types";
import { Button } from "../widgets/Button";
import { Failure } from "./Failure";
import type { Activity, Form } from "./form";

const ACTIVITIES: Record<Activity, string> = {
  discover: "Looking for the mail server…",
  oauth: "Finish signing in in your browser…",
  folders: "Listing the folders…",
  check: "Testing the account…",
  save: "Saving…",
};

const STEPS: Record<T.Step, string> = {
  name: "Looking up the server’s name…",
  connection: "Connecting…",
  certificate: "Checking the certificate…",
  "sign-in": "Signing in…",
  capabilities: "Asking what the server can do…",
  folder: "Opening the folders…",
};

type Props = {
  form: Form;
  /** With `needsPress`, Enter in a field does not submit: consent is never given in passing. */
  submit: { label: string; run: () => void; needsPress?: boolean };
  children: ComponentChildren;
};

/** The fields, then the failure if any, then the bar with the progress and the buttons. */
export function FormFrame({ form, submit, children }: Props) {
  const element = useFocusGuide(form, submit.label);
  const { busy, activity, error } = form;

  function onSubmit(event: Event) {
    event.preventDefault();
    if (!busy && !submit.needsPress) submit.run();
  }

  return (
    <form ref={element} class="account-form" onSubmit={onSubmit}>
      <fieldset disabled={busy}>{children}</fieldset>
      {error && !(error.code === "input" && error.field) && <Failure form={form} error={error} />}
      <div class="form-bar">
        <div class="grow" role="status">
          {busy && activity && <Progress activity={activity} step={form.step} />}
        </div>
        {busy && activity !== "save" && <Button onClick={form.cancel}>Cancel</Button>}
        {activity === "check" && error && error.code !== "input" && (
          <Button onClick={() => form.save()}>Save anyway</Button>
        )}
        {/* It stays while the form is busy, or a double click would end on "Cancel". */}
        {submit.needsPress ? (
          <Button look="primary" busy={busy} onClick={submit.run}>
            {submit.label}
          </Button>
        ) : (
          <button type="submit" class="button primary" aria-disabled={busy}>
            {submit.label}
          </button>
        )}
      </div>
    </form>
  );
}

function Progress({ activity, step }: { activity: Activity; step: T.Step | null }) {
  if (activity !== "check" || !step) return <>{ACTIVITIES[activity]}</>;
  const steps = Object.keys(STEPS);
  return (
    <>
      {STEPS[step]}
      <progress aria-hidden="true" max={steps.length + 1} value={steps.indexOf(step) + 1} />
    </>
  );
}

/** Fields are disabled while a call runs and appear by stages, so the focus has to be led. */
function useFocusGuide({ busy, error, isNew, activity }: Form, stage: string) {
  const element = useRef<HTMLFormElement>(null);
  // An edit starts at the top of the page, where the account's problem is told.
  const untouched = !isNew && activity === null;

  useLayoutEffect(() => {
    if (untouched) return;
    const find = (selector: string) => element.current?.querySelector<HTMLElement>(selector);
    if (busy) return find(".form-bar button")?.focus({ preventScroll: true });
    if (error) {
      const culprit = find("[aria-invalid=true]") ?? find(".failure");
      culprit?.closest("details")?.setAttribute("open", "");
      culprit?.focus();
      return culprit?.scrollIntoView({ block: "center" });
    }
    if (document.activeElement?.matches("input:enabled, select:enabled, textarea:enabled")) return;
    // The first of these that exists is what the user has to deal with next.
    const next =
      find("[name=folder-filter]") ??
      find("[name=host]:placeholder-shown, [name=path]:placeholder-shown, [name=password]") ??
      find(".form-bar [type=submit]") ??
      find("[name=address]");
    next?.focus({ preventScroll: next.matches("button") });
  }, [busy, error, stage, untouched]);

  return element;
}
