import { useEffect, useState } from "preact/hooks";
import * as bridge from "./bridge";
import { EditAccountPage } from "./form/EditAccountPage";
import { NewAccountPage } from "./form/NewAccountPage";
import { HistoryPage } from "./history/HistoryPage";
import { HomePage } from "./home/HomePage";
import { useLanguage } from "./lib/text/followLanguage";
import { t } from "./lib/text/language";
import { latestSnapshot } from "./lib/state/snapshot";
import { useStore } from "./lib/state/store";
import { asError } from "./lib/state/task";
import type { View } from "./lib/state/view";
import { Unfinished } from "./mail/Unfinished";
import { SettingsPage } from "./settings/SettingsPage";
import type * as T from "./types";
import { ErrorNotice } from "./widgets/Notice";
import { Page } from "./widgets/Page";

const HOME: View = { page: "home" };
const START_AGAIN_MS = 5000;
/** Lets the page draw one state before it takes the next. */
const BETWEEN_SNAPSHOTS_MS = 50;

/** Nothing is drawn before `hasWords`, but the first snapshot is fetched meanwhile. */
export function App({ hasWords }: { hasWords: Promise<unknown> }) {
  const snapshot = useStore(latestSnapshot);
  const [error, setError] = useState<T.Error | null>(null);
  const [view, show] = useState(HOME);

  useEffect(() => {
    async function follow() {
      let latest = await bridge.follow((id) => show({ page: "edit", id }));
      await hasWords;
      for (;;) {
        latestSnapshot.set(latest);
        await new Promise((resolve) => setTimeout(resolve, BETWEEN_SNAPSHOTS_MS));
        latest = await bridge.nextSnapshot();
      }
    }
    function start() {
      follow().catch(async (thrown) => {
        await hasWords;
        latestSnapshot.set(null);
        setError(asError(thrown));
        setTimeout(start, START_AGAIN_MS);
      });
    }
    start();
  }, [hasWords]);

  if (snapshot) return <Pages view={view} snapshot={snapshot} show={show} />;
  return (
    error && (
      <Page title="Postbell">
        <ErrorNotice title={t("window-cannot-start")} error={error} />
        <p class="muted">{t("window-cannot-start-text")}</p>
      </Page>
    )
  );
}

type Props = { view: View; snapshot: T.Snapshot; show: (view: View) => void };

function Pages(props: Props) {
  useLanguage(props.snapshot);
  return (
    <>
      <CurrentPage {...props} />
      <Unfinished snapshot={props.snapshot} />
    </>
  );
}

function CurrentPage({ view, snapshot, show }: Props) {
  const goHome = () => show(HOME);
  const statusOf = (id: number) => snapshot.accounts.find((account) => account.id === id);
  switch (view.page) {
    case "settings":
      return <SettingsPage snapshot={snapshot} onBack={goHome} />;
    case "add": {
      const onSaved = (ids: number[]) =>
        show({ page: "home", offerLogIn: snapshot.accounts.every(({ id }) => ids.includes(id)) });
      return <NewAccountPage onSaved={onSaved} onBack={goHome} />;
    }
    case "edit":
      return (
        <EditAccountPage
          key={view.id}
          id={view.id}
          status={statusOf(view.id)}
          onSaved={goHome}
          onBack={goHome}
        />
      );
    case "history":
      return <HistoryPage account={statusOf(view.id)} onBack={goHome} />;
    case "home":
      return <HomePage snapshot={snapshot} offerLogIn={view.offerLogIn ?? false} show={show} />;
  }
}
