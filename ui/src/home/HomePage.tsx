import type { View } from "../lib/view";
import type * as T from "../types";
import { Button, IconButton } from "../widgets/Button";
import { Icon } from "../widgets/Icon";
import { Page } from "../widgets/Page";
import { AccountCard } from "./AccountCard";
import { Banners } from "./Banners";
import { LogInOffer } from "./LogInOffer";
import { RecentMail } from "./RecentMail";

type Props = { snapshot: T.Snapshot; offerLogIn: boolean; show: (view: View) => void };

export function HomePage({ snapshot, offerLogIn, show }: Props) {
  const empty = snapshot.accounts.length === 0;
  // Then the accounts are unknown, not none.
  const unreadable = !snapshot.running && snapshot.warnings.length > 0;
  const addAccount = () => show({ page: "add" });
  const actions = (
    <>
      {!empty && (
        <Button onClick={addAccount}>
          <Icon name="add" />
          Add account
        </Button>
      )}
      <IconButton icon="settings" label="Settings" onClick={() => show({ page: "settings" })} />
    </>
  );
  return (
    <Page title="Postbell" subtitle={summary(snapshot)} actions={actions}>
      <Banners snapshot={snapshot} />
      {offerLogIn && <LogInOffer onAnswered={() => show({ page: "home" })} />}
      {empty ? (
        !unreadable && <Welcome onAdd={addAccount} />
      ) : (
        <>
          <section class="stack" aria-label="Accounts">
            {snapshot.accounts.map((account) => (
              <AccountCard key={account.id} account={account} show={show} />
            ))}
          </section>
          <RecentMail revision={snapshot.revision} />
        </>
      )}
    </Page>
  );
}

/** Screen readers announce this line, so it stays the same from one attempt to the next. */
function summary({ accounts, running }: T.Snapshot): string {
  if (!running) return "Not running";
  const tally = (words: string, ...states: T.State[]) => {
    const n = accounts.filter((account) => states.includes(account.state)).length;
    return n > 0 ? [`${n} ${words}`] : [];
  };
  return [
    ...tally("in need of attention", "needs-attention"),
    ...tally("watching", "watching"),
    ...tally(
      accounts.some(({ state, attempts }) => state !== "watching" && attempts > 0)
        ? "reconnecting"
        : "connecting",
      "connecting",
      "waiting",
    ),
    ...tally("paused", "paused"),
  ].join(" · ");
}

function Welcome({ onAdd }: { onAdd: () => void }) {
  return (
    <div class="welcome">
      <Icon name="bell" />
      <h2>Know when mail arrives</h2>
      <p class="muted">
        Postbell watches your mailboxes and tells you of new messages, also when this window is
        closed.
      </p>
      <Button look="primary" onClick={onAdd}>
        Add account
      </Button>
    </div>
  );
}
