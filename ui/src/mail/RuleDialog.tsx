import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { rich, t } from "../lib/text/language";
import { useAddRule } from "../settings/useAddRule";
import type * as T from "../types";
import { Button } from "../widgets/Button";
import { Dialog } from "../widgets/Dialog";
import { ErrorText } from "../widgets/Notice";

export function RuleDialog({ mail, onClosed }: { mail: T.Mail; onClosed: () => void }) {
  return (
    <Dialog title={t("mail-make-rule")} onClosed={onClosed}>
      {(close) => (
        <>
          <div>
            {rulesFor(mail).map(([words, rule]) => (
              <Offer key={`${rule.effect} ${rule.on}`} words={words} rule={rule} />
            ))}
          </div>
          <div class="row end">
            <Button onClick={close}>{t("window-close")}</Button>
          </div>
        </>
      )}
    </Dialog>
  );
}

function Offer({ words, rule }: { words: ComponentChildren; rule: T.Rule }) {
  const [isAdded, setAdded] = useState(false);
  const { add, error, dialog } = useAddRule();
  return (
    <div class="row">
      <Button look="link" onClick={() => add(rule, () => setAdded(true))}>
        {words}
      </Button>
      <span class="muted" role="status">
        {isAdded && t("mail-rule-added")}
      </span>
      <ErrorText error={error} />
      {dialog}
    </div>
  );
}

function rulesFor({
  from_address,
  list,
  subject,
}: T.Mail): [words: ComponentChildren, rule: T.Rule][] {
  const domain = /@([^@]+)$/.exec(from_address)?.[1] ?? "";
  const rules: [ComponentChildren, T.Rule][] = [
    [
      rich("mail-rule-vip", { address: <bdi>{from_address}</bdi> }),
      { effect: "vip", on: "sender", value: from_address },
    ],
    [
      rich("mail-rule-mute-sender", { address: <bdi>{from_address}</bdi> }),
      { effect: "mute", on: "sender", value: from_address },
    ],
    [
      rich("mail-rule-mute-domain", { domain: <bdi>{domain}</bdi> }),
      { effect: "mute", on: "domain", value: domain },
    ],
    [
      rich("mail-rule-mute-list", { list: <bdi>{list}</bdi> }),
      { effect: "mute", on: "list", value: list ?? "" },
    ],
    [
      rich("mail-rule-mute-subject", { subject: <bdi>{subject}</bdi> }),
      { effect: "mute", on: "subject", value: subject },
    ],
  ];
  return rules.filter(([, rule]) => rule.value !== "");
}
