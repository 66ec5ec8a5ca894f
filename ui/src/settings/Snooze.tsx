import * as bridge from "../bridge";
import { moment } from "../lib/format";
import { useTask } from "../lib/task";
import { Button } from "../widgets/Button";
import { ErrorText } from "../widgets/Notice";
import { inTurn } from "./saving";

const LENGTHS = {
  "30 minutes": () => bridge.snooze(30),
  "1 hour": () => bridge.snooze(60),
  "4 hours": () => bridge.snooze(4 * 60),
  "Until tomorrow": bridge.snoozeUntilTomorrow,
};

export function Snooze({ until }: { until: string | null }) {
  const task = useTask();
  return (
    <>
      <div class="row">
        {Object.entries(LENGTHS).map(([words, call]) => (
          <Button key={words} onClick={() => task.run(inTurn(call))}>
            {words}
          </Button>
        ))}
      </div>
      <div class="row">
        <Button busy={!until} onClick={() => task.run(inTurn(() => bridge.snooze(0)))}>
          End snooze
        </Button>
        <span class="muted" role="status">
          {until ? `Snoozed until ${moment(until)}` : "Not snoozed"}
        </span>
      </div>
      <ErrorText error={task.error} />
    </>
  );
}
