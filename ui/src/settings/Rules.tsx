import { useContext, useState } from "preact/hooks";
import * as bridge from "../bridge";
import { t } from "../lib/text/language";
import { useTask } from "../lib/state/task";
import type * as T from "../types";
import { IconButton } from "../widgets/Button";
import { ErrorText } from "../widgets/Notice";
import { useKeptFocus } from "./focus";
import { effectNames, subjectNames } from "./ruleWords";
import { inTurn, OnSaved } from "./saving";
import { useAddRule } from "./useAddRule";

const keyOf = ({ effect, on, value }: T.Rule) => JSON.stringify([effect, on, value]);

/** A removed rule keeps its row, with Undo, until the page is left. */
export function Rules({ rules }: { rules: T.Rule[] }) {
  const [seen] = useState(() => new Map<string, T.Rule>());
  for (const rule of rules) seen.set(keyOf(rule), rule);
  const stored = new Set(rules.map(keyOf));
  if (seen.size === 0) return null;
  return (
    <ul class="divided">
      {[...seen].map(([key, rule]) => (
        <RuleRow key={key} rule={rule} isRemoved={!stored.has(key)} />
      ))}
    </ul>
  );
}

function RuleRow({ rule, isRemoved }: { rule: T.Rule; isRemoved: boolean }) {
  const onSaved = useContext(OnSaved);
  const removing = useTask();
  const adding = useAddRule();
  const row = useKeptFocus<HTMLLIElement>("button");
  const effect = effectNames()[rule.effect];
  const on = subjectNames()[rule.on];
  const { value } = rule;
  const remove = () =>
    removing.run(
      inTurn(() => bridge.removeRule(rule)),
      onSaved,
    );

  return (
    <li ref={row} class={`rule ${isRemoved ? "removed" : ""}`} tabIndex={-1}>
      <strong>{effect}</strong>
      <span class="muted">{on}</span>
      <bdi class="clip" title={value}>
        {value}
      </bdi>
      <div class="row">
        <span class="hint" role="status">
          {isRemoved && t("rules-removed")}
        </span>
        {isRemoved ? (
          <button
            type="button"
            class="button"
            aria-label={t("rules-undo-removal", { effect, on, value })}
            onClick={() => adding.add(rule, onSaved)}
          >
            {t("action-undo")}
          </button>
        ) : (
          <IconButton
            icon="close"
            label={t("rules-remove", { effect, on, value })}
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
