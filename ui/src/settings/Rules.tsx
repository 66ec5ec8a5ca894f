import { useContext, useState } from "preact/hooks";
import * as bridge from "../bridge";
import { useTask } from "../lib/task";
import type * as T from "../types";
import { Button, IconButton } from "../widgets/Button";
import { ErrorText } from "../widgets/Notice";
import { useKeptFocus } from "./focus";
import { EFFECTS, ruleWords, SUBJECTS } from "./ruleWords";
import { inTurn, OnSaved } from "./saving";
import { useAddRule } from "./useAddRule";

/** A removed rule keeps its row, with Undo, until the page is left. */
export function Rules({ rules }: { rules: T.Rule[] }) {
  const [seen] = useState(() => new Map<string, T.Rule>());
  for (const rule of rules) seen.set(ruleWords(rule), rule);
  const stored = new Set(rules.map(ruleWords));
  if (seen.size === 0) return null;
  return (
    <ul class="divided">
      {[...seen].map(([words, rule]) => (
        <RuleRow key={words} rule={rule} isRemoved={!stored.has(words)} />
      ))}
    </ul>
  );
}

function RuleRow({ rule, isRemoved }: { rule: T.Rule; isRemoved: boolean }) {
  const onSaved = useContext(OnSaved);
  const removing = useTask();
  const adding = useAddRule();
  const row = useKeptFocus<HTMLLIElement>("button");
  const remove = () =>
    removing.run(
      inTurn(() => bridge.removeRule(rule)),
      onSaved,
    );

  return (
    <li ref={row} class={`rule ${isRemoved ? "removed" : ""}`} tabIndex={-1}>
      <strong>{EFFECTS[rule.effect]}</strong>
      <span class="muted">{SUBJECTS[rule.on]}</span>
      <bdi class="clip" title={rule.value}>
        {rule.value}
      </bdi>
      <div class="row">
        <span class="hint" role="status">
          {isRemoved && "Removed."}
        </span>
        {isRemoved ? (
          <Button onClick={() => adding.add(rule, onSaved)}>
            Undo<span class="visually-hidden"> the removal of {ruleWords(rule)}</span>
          </Button>
        ) : (
          <IconButton
            icon="close"
            label={`Remove rule: ${ruleWords(rule)}`}
            busy={removing.busy}
            onClick={remove}
          />
        )}
      </div>
      <ErrorText error={isRemoved ? adding.error : removing.error} />
      {adding.dialog}
    </li>
  );
}
