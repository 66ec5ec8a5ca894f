import { useEffect } from "preact/hooks";
import * as bridge from "../bridge";
import { rich, t } from "../lib/text/language";
import type * as T from "../types";
import { Button, CallButton } from "../widgets/Button";
import { Section } from "../widgets/Page";
import { placeOf } from "./draft";
import { ImportList } from "./ImportList";
import type { Imports } from "./imports";

const LOOK_AGAIN_MS = 2000;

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
      <Section title={t("add-gnome")}>
        {isThere ? (
          <ImportList imports={imports} />
        ) : (
          <>
            <p>{t("add-gnome-offer")}</p>
            <div class="row">
              <CallButton look="primary" call={bridge.openOnlineAccounts}>
                {t("add-gnome-open")}
              </CallButton>
            </div>
            <p class="hint">{t("add-gnome-hint")}</p>
          </>
        )}
      </Section>
      <div>
        <Button look="link" busy={imports.busy} onClick={onDecline}>
          {t("add-gnome-decline")}
        </Button>
      </div>
    </>
  );
}

/** In place of the fields for the server and the sign-in. */
export function KeptByGnome({ draft }: { draft: T.Draft }) {
  return (
    <Section title={t("add-gnome")}>
      <div>
        <strong>
          <bdi>{draft.address}</bdi>
        </strong>
        <p class="hint">{rich("form-place-sentence", { place: <bdi>{placeOf(draft)}</bdi> })}</p>
      </div>
      <p>{t("form-kept-by-gnome")}</p>
      <div class="row gnome-settings">
        <CallButton call={bridge.openOnlineAccounts}>{t("add-gnome-open")}</CallButton>
      </div>
    </Section>
  );
}
