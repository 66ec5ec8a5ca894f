import * as bridge from "../bridge";
import { useNow } from "../lib/clock";
import { useLoaded } from "../lib/task";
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
    <Page title="History" subtitle={account?.name} onBack={onBack}>
      {account ? <History account={account} /> : <Notice title="This account has been removed" />}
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
      <ErrorNotice title="The history cannot be read" error={error} />
      {history && (
        <Section title="Last 24 hours">
          <DayStrip stretches={history.stretches} end={history.end} />
        </Section>
      )}
      <div class="row">
        <CallButton
          call={() => bridge.copyDiagnostics(id)}
          done="Copied, with no secret and no mail text."
        >
          Copy diagnostics
        </CallButton>
      </div>
      {history && (
        <Section title="Outages">
          <Outages stretches={history.stretches} />
        </Section>
      )}
      {history && (
        <Section title={failing ? "Current run of attempts" : "Last run of attempts"}>
          <AttemptPlot attempts={history.attempts} />
        </Section>
      )}
    </>
  );
}
