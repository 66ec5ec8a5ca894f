import * as bridge from "../bridge";
import { moment } from "../lib/text/format";
import { t } from "../lib/text/language";
import { useTask } from "../lib/state/task";
import { Button } from "../widgets/Button";
import { ErrorText } from "../widgets/Notice";
import { inTurn } from "./saving";

const lengths = () => [
  { words: t("settings-snooze-half-hour"), call: () => bridge.snooze(30) },
  { words: t("settings-snooze-hour"), call: () => bridge.snooze(60) },
  { words: t("settings-snooze-four-hours"), call: () => bridge.snooze(4 * 60) },
  { words: t("settings-snooze-tomorrow"), call: bridge.snoozeUntilTomorrow },
];

export function Snooze({ until }: { until: string | null }) {
  const task = useTask();
  return (
    <>
      <div class="row">
        {lengths().map(({ words, call }) => (
          <Button key={words} onClick={() => task.run(inTurn(call))}>
            {words}
          </Button>
        ))}
      </div>
      <div class="row">
        <Button busy={!until} onClick={() => task.run(inTurn(() => bridge.snooze(0)))}>
          {t("settings-snooze-end")}
        </Button>
        <span class="muted" role="status">
          {until ? t("settings-snoozed-until", { time: moment(until) }) : t("settings-not-snoozed")}
        </span>
      </div>
      <ErrorText error={task.error} />
    </>
  );
}
