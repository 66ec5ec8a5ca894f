import { useEffect } from "preact/hooks";
import * as bridge from "../bridge";
import type * as T from "../types";
import { Button, CallButton } from "../widgets/Button";
import { Section } from "../widgets/Page";
import { placeOf } from "./draft";
import { ImportList } from "./ImportList";
import { type Imports, SOURCES } from "./imports";

const LOOK_AGAIN_MS = 2000;
const OPEN = "Open Online Accounts";

type OfferProps = { imports: Imports; onDecline: () => void };

export function OnlineAccountsOffer({ imports, onDecline }: OfferProps) {
  const isThere = imports.accounts.length > 0;
  const { replace } = imports;

  useEffect(() => {
    if (isThere) return;
    // A failure needs no words here, since the next look follows.
    const look = () => void bridge.findImports().then(replace, () => undefined);
    const timer = setInterval(look, LOOK_AGAIN_MS);
    addEventListener("focus", look);
    return () => {
      clearInterval(timer);
      removeEventListener("focus", look);
    };
  }, [isThere, replace]);

  return (
    <>
      <Section title={SOURCES.gnome}>
        {isThere ? (
          <ImportList imports={imports} />
        ) : (
          <>
            <p>
              The quickest way is to add this address to GNOME’s Online Accounts, with Mail switched
              on. It needs no app password and no client id.
            </p>
            <div class="row">
              <CallButton look="primary" call={bridge.openOnlineAccounts}>
                {OPEN}
              </CallButton>
            </div>
            <p class="hint">The account appears here as soon as you have signed in there.</p>
          </>
        )}
      </Section>
      <div>
        <Button look="link" busy={imports.busy} onClick={onDecline}>
          Sign in another way
        </Button>
      </div>
    </>
  );
}

/** In place of the fields for the server and the sign-in. */
export function KeptByGnome({ draft }: { draft: T.Draft }) {
  return (
    <Section title={SOURCES.gnome}>
      <div>
        <strong>
          <bdi>{draft.address}</bdi>
        </strong>
        <p class="hint">
          <bdi>{placeOf(draft)}</bdi>.
        </p>
      </div>
      <p>GNOME keeps this account’s server and sign-in, so change them there.</p>
      <div class="row gnome-settings">
        <CallButton call={bridge.openOnlineAccounts}>{OPEN}</CallButton>
      </div>
    </Section>
  );
}
