import * as bridge from "../bridge";
import type * as T from "../types";
import { Button, CallButton } from "../widgets/Button";
import { Dialog } from "../widgets/Dialog";

type Props = { account: T.AccountStatus; onClosed: () => void };

export function RemoveDialog({ account, onClosed }: Props) {
  const title = (
    <>
      Remove <bdi>{account.name}</bdi>?
    </>
  );
  return (
    <Dialog
      title={title}
      warning="Postbell forgets its sign-in, its list of mail and its history. The mail on the server stays as it is."
      onClosed={onClosed}
    >
      {(close) => (
        <div class="row end">
          <Button onClick={close}>Cancel</Button>
          <CallButton look="danger" call={() => bridge.removeAccount(account.id).then(close)}>
            Remove
          </CallButton>
        </div>
      )}
    </Dialog>
  );
}
