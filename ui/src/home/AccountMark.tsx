import type * as T from "../types";
import { Icon, type IconName } from "../widgets/Icon";

const ICONS: Record<T.State, IconName> = {
  connecting: "dots",
  watching: "check",
  waiting: "dots",
  "needs-attention": "alert",
  paused: "pause",
  stopped: "close",
};

/** A disc in the account's colour, with a sign for its state. */
export function AccountMark({ state, colour }: { state: T.State; colour: T.Colour | undefined }) {
  return (
    <span class="account-mark" data-colour={colour}>
      <Icon name={ICONS[state]} />
    </span>
  );
}
