import { useState } from "preact/hooks";
import { useAddRule } from "../settings/useAddRule";
import type * as T from "../types";
import { Button } from "../widgets/Button";
import { Dialog } from "../widgets/Dialog";
import { ErrorText } from "../widgets/Notice";

export function RuleDialog({ mail, onClosed }: { mail: T.Mail; onClosed: () => void }) {
  return (
    <Dialog title="Make a rule" onClosed={onClosed}>
      {(close) => (
        <>
          <div>
            {rulesFor(mail).map(([words, rule]) => (
              <Offer key={words} words={words} rule={rule} />
            ))}
          </div>
          <div class="row end">
            <Button onClick={close}>Close</Button>
          </div>
        </>
      )}
    </Dialog>
  );
}

function Offer({ words, rule }: { words: string; rule: T.Rule }) {
  const [isAdded, setAdded] = useState(false);
  const { add, error, dialog } = useAddRule();
  return (
    <div class="row">
      <Button look="link" onClick={() => add(rule, () => setAdded(true))}>
        {words} <bdi>{rule.value}</bdi>
      </Button>
      <span class="muted" role="status">
        {isAdded && "Rule added"}
      </span>
      <ErrorText error={error} />
      {dialog}
    </div>
  );
}

function rulesFor({ from_address, list, subject }: T.Mail): [words: string, rule: T.Rule][] {
  const domain = /@([^@]+)$/.exec(from_address)?.[1] ?? "";
  const rules: [string, T.Rule][] = [
    ["Make a VIP of", { effect: "vip", on: "sender", value: from_address }],
    ["Mute", { effect: "mute", on: "sender", value: from_address }],
    ["Mute everyone at", { effect: "mute", on: "domain", value: domain }],
    ["Mute the list", { effect: "mute", on: "list", value: list ?? "" }],
    ["Mute the subject", { effect: "mute", on: "subject", value: subject }],
  ];
  return rules.filter(([, rule]) => rule.value !== "");
}
