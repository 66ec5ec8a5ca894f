import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { rich, t } from "../lib/text/language";
import type * as T from "../types";
import { Button } from "../widgets/Button";
import { hostOf } from "./draft";
import type { Form } from "./form";

function questionOf(draft: T.Draft) {
  const host = <bdi>{hostOf(draft)}</bdi>;
  if ("command" in draft.auth) return rich("form-send-command-output", { host });
  if (draft.auth.method === "password") return rich("form-send-password", { host });
  return rich("form-send-sign-in", { host });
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
        <h2 id={`${id}-title`}>{questionOf(form.draft)}</h2>
        <p id={`${id}-text`}>
          {rich("form-send-warning", { host: <bdi>{hostOf(form.base)}</bdi> })}
        </p>
        <div class="row end">
          <Button onClick={close}>{t("window-cancel")}</Button>
          <Button look="danger" onClick={agree}>
            {t("form-send")}
          </Button>
        </div>
      </div>
    </dialog>
  );
}
