import * as bridge from "../bridge";
import { useLoaded } from "../lib/task";
import type * as T from "../types";
import { CallButton } from "../widgets/Button";
import { ErrorNotice, Notice } from "../widgets/Notice";
import { Page, Section } from "../widgets/Page";
import { AttemptPlot } from "./AttemptPlot";
import { DayStrip } from "./DayStrip";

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
  const load = async () => ({ ...(await bridge.history(id)), loadedAt: Date.now() });
  const { value: history, error } = useLoaded(load, `${state} ${attempts}`);
  // The count outlasts a recovery, until the connection has proved itself.
  const failing = attempts > 0 && state !== "watching";
  return (
    <>
      <ErrorNotice title="The history cannot be read" error={error} />
      {history && (
        <Section title="Last 24 hours">
          <DayStrip spans={history.spans} end={history.loadedAt} />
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
        <Section title={failing ? "Current run of attempts" : "Last run of attempts"}>
          <AttemptPlot attempts={history.attempts} />
        </Section>
      )}
    </>
  );
}
