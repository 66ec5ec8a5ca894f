import * as bridge from "../bridge";
import { t } from "../lib/text/language";
import { useLoaded, useTask } from "../lib/state/task";
import { SwitchField } from "../widgets/Field";
import { inTurn } from "./saving";

export function StartAtLogIn({ revision }: { revision: number }) {
  const stored = useLoaded(bridge.startsAtLogIn, revision);
  const line = useLoaded(bridge.desktop).value?.autostart_line;
  const task = useTask();
  const on = stored.value ?? false;
  return (
    <div>
      <SwitchField
        name="start-at-login"
        label={t("settings-start-at-log-in")}
        value={task.busy ? !on : on}
        error={task.error ?? stored.error}
        onChange={(wanted) =>
          task.run(
            inTurn(() => bridge.setStartAtLogIn(wanted)),
            () => stored.set(wanted),
          )
        }
      />
      {line && <AutostartLine line={line} />}
    </div>
  );
}

export function AutostartLine({ line }: { line: string }) {
  return (
    <>
      <p class="hint">{t("settings-autostart-line")}</p>
      <code class="copyable">{line}</code>
    </>
  );
}
