import { useContext, useState } from "preact/hooks";
import * as bridge from "../bridge";
import { useTask } from "../lib/task";
import type * as T from "../types";
import { IconButton } from "../widgets/Button";
import { SelectField, TextField } from "../widgets/Field";
import { ErrorText } from "../widgets/Notice";
import { OnSaved } from "./setting";

const EFFECTS: Record<T.Effect, string> = { mute: "Mute", vip: "VIP" };
const SUBJECTS: Record<T.Subject, string> = {
  sender: "Sender",
  domain: "Domain",
  subject: "Subject",
  list: "Mailing list",
  folder: "Folder",
  account: "Account",
};

export function Rules({ rules }: { rules: T.Rule[] }) {
  const onSaved = useContext(OnSaved);
  const [typed, setTyped] = useState<T.Rule>({ effect: "mute", on: "sender", value: "" });
  const task = useTask();

  function add(event: Event) {
    event.preventDefault();
    task.run(bridge.addRule(typed), (settings) => {
      onSaved(settings);
      setTyped({ ...typed, value: "" });
    });
  }

  return (
    <>
      {rules.length > 0 && (
        <ul class="divided">
          {rules.map((rule) => {
            const words = `${EFFECTS[rule.effect]} ${SUBJECTS[rule.on]} ${rule.value}`;
            return (
              <li key={words} class="rule">
                <strong>{EFFECTS[rule.effect]}</strong>
                <span class="muted">{SUBJECTS[rule.on]}</span>
                <bdi class="clip" title={rule.value}>
                  {rule.value}
                </bdi>
                <IconButton
                  icon="close"
                  label={`Remove rule: ${words}`}
                  onClick={() => task.run(bridge.removeRule(rule), onSaved)}
                />
              </li>
            );
          })}
        </ul>
      )}
      <form class="new-rule divided" aria-label="New rule" onSubmit={add}>
        <SelectField
          name="rule-effect"
          label="Effect"
          options={EFFECTS}
          value={typed.effect}
          onChange={(effect) => setTyped({ ...typed, effect })}
        />
        <SelectField
          name="rule-on"
          label="By"
          options={SUBJECTS}
          value={typed.on}
          onChange={(on) => setTyped({ ...typed, on })}
        />
        <TextField
          name="rule-value"
          label="Matching"
          value={typed.value}
          onInput={(value) => setTyped({ ...typed, value })}
        />
        <button class="button">Add rule</button>
      </form>
      <ErrorText error={task.error} />
      <p class="hint">Muted mail makes no notification, and still counts as unread.</p>
    </>
  );
}
