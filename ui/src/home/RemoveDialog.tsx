import { useId, useLayoutEffect, useRef } from "preact/hooks";
import * as bridge from "../bridge";
import type * as T from "../types";
import { Button, CallButton } from "../widgets/Button";
import { focusPage } from "../widgets/Page";

export function RemoveDialog({
  account,
  onClose,
}: {
  account: T.AccountStatus;
  onClose: () => void;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();

  async function remove() {
    await bridge.removeAccount(account.id);
    close();
    focusPage();
  }

  return (
    <dialog
      ref={dialog}
      class="card"
      role="alertdialog"
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-text`}
      onClose={onClose}
    >
      <div class="stack">
        <h2 id={`${id}-title`}>
          Remove <bdi>{account.name}</bdi>?
        </h2>
        <p id={`${id}-text`}>
          Postbell forgets its sign-in, its recent mail and its history. The mail on the server
          stays as it is.
        </p>
        <div class="row end">
          <Button onClick={close}>Cancel</Button>
          <CallButton look="danger" call={remove}>
            Remove
          </CallButton>
        </div>
      </div>
    </dialog>
  );
}
