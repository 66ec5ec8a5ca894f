import * as bridge from "../bridge";
import { useNow } from "../lib/time/clock";
import { t } from "../lib/text/language";
import { useLoaded } from "../lib/state/task";
import type * as T from "../types";
import { CallButton } from "../widgets/Button";
import { ErrorNotice, Notice } from "../widgets/Notice";
import { Page, Section } from "../widgets/Page";
import { AttemptPlot } from "./AttemptPlot";
import { DayStrip } from "./DayStrip";
import { Outages } from "./Outages";
import { stretchesOf } from "./stretches";

/** The record is written a moment after the state changes, and no snapshot tells of that. */
const RELOAD_MS = 2000;

export function HistoryPage({
  account,
  onBack,
}: {
  account?: T.AccountStatus;
  onBack: () => void;
}) {
  return (
    <Page title={t("history-title")} subtitle={account?.name} onBack={onBack}>
      {account ? <History account={account} /> : <Notice title={t("history-removed")} />}
    </Page>
  );
}

function History({ account: { id, state, attempts } }: { account: T.AccountStatus }) {
  async function load() {
    const { spans, attempts } = await bridge.history(id);
    const end = Date.now();
    return { stretches: stretchesOf(spans, end), end, attempts };
  }
  const tick = Math.floor(useNow(RELOAD_MS) / RELOAD_MS);
  const { value: history, error } = useLoaded(load, `${state} ${attempts} ${tick}`);
  // The count outlasts a recovery, until the connection has proved itself.
  const failing = attempts > 0 && state !== "watching";
  return (
    <>
      <ErrorNotice title={t("history-cannot-read")} error={error} />
      {history && (
        <Section title={t("history-day")}>
          <DayStrip stretches={history.stretches} end={history.end} />
        </Section>
      )}
      <div class="row">
        <CallButton call={() => bridge.copyDiagnostics(id)} done={t("history-copied")}>
          {t("history-copy-diagnostics")}
        </CallButton>
      </div>
      {history && (
        <Section title={t("history-outages")}>
          <Outages stretches={history.stretches} />
        </Section>
      )}
      {history && (
        <Section title={failing ? t("history-current-run") : t("history-last-run")}>
          <AttemptPlot attempts={history.attempts} />
        </Section>
      )}
    </>
  );
}
