import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type * as T from "../types";
import { Button } from "../widgets/Button";
import { hostOf } from "./draft";
import type { Form } from "./form";

function secretOf(auth: T.Auth): string {
  if ("command" in auth) return "what the command prints";
  return auth.method === "password" ? "the stored password" : "the stored sign-in";
}

/** A mistyped host must not be handed the secret of the right one. */
export function HostQuestion({ form, onAgree }: { form: Form; onAgree: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();

  function agree() {
    close();
    onAgree();
  }

  return (
    <dialog
      ref={dialog}
      class="card"
      role="alertdialog"
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-text`}
      onClose={form.dismissQuestion}
    >
      <div class="stack">
        <h2 id={`${id}-title`}>
          Send {secretOf(form.draft.auth)} to <bdi>{hostOf(form.draft)}</bdi>?
        </h2>
        <p id={`${id}-text`}>
          Until now this account has signed in at <bdi>{hostOf(form.base)}</bdi>. Whoever runs the
          new server could read your mail with it.
        </p>
        <div class="row end">
          <Button onClick={close}>Cancel</Button>
          <Button look="danger" onClick={agree}>
            Send it
          </Button>
        </div>
      </div>
    </dialog>
  );
}
