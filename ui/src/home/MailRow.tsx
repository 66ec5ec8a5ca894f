import { useState } from "preact/hooks";
import * as bridge from "../bridge";
import { moment, timeOrDay } from "../lib/format";
import { useTask } from "../lib/task";
import type * as T from "../types";
import { CallButton, IconButton } from "../widgets/Button";
import { ErrorText } from "../widgets/Notice";

export function MailRow({ mail }: { mail: T.Mail }) {
  const [ruling, setRuling] = useState(false);
  const [archived, setArchived] = useState(false);
  const opening = useTask();
  const changing = useTask();
  const sender = mail.from || mail.from_address || "Unknown sender";
  const subject = mail.subject || "(no subject)";
  const change = (action: T.Action) => ({
    busy: changing.busy || archived,
    onClick: () =>
      changing.run(bridge.act(mail.id, action), () => setArchived(action === "archive")),
  });

  return (
    <li class="mail" data-unread={String(mail.unread)}>
      <button
        type="button"
        class="mail-open"
        aria-label={`Open ${mail.unread ? "unread " : ""}message from ${sender}: ${subject}`}
        onClick={() => opening.run(bridge.act(mail.id, "open"))}
      >
        <bdi class="mail-sender clip" title={mail.from_address}>
          {sender}
        </bdi>
        <bdi class="clip" title={subject}>
          {subject}
        </bdi>
      </button>
      <p class="mail-origin hint">
        <span role="status">{archived && "Archived"}</span>
        {mail.muted && <span>Muted</span>}
        <bdi class="clip" title={mail.folder}>
          {mail.account}
        </bdi>
        <time dateTime={mail.at} title={moment(mail.at)}>
          {timeOrDay(mail.at)}
        </time>
      </p>
      <div class="icon-buttons" role="group" aria-label={subject}>
        {mail.unread && <IconButton icon="check" label="Mark as read" {...change("mark-read")} />}
        <IconButton icon="archive" label="Archive" {...change("archive")} />
        <IconButton
          icon="rule"
          label="Make a rule"
          expanded={ruling}
          onClick={() => setRuling(!ruling)}
        />
      </div>
      <div class="mail-more">
        {changing.busy && (
          <p class="hint" role="status">
            Waiting for the server…
          </p>
        )}
        <ErrorText error={changing.error} />
        <ErrorText error={opening.error} />
        {ruling &&
          rulesFor(mail).map(([words, rule]) => (
            <div key={words} class="row">
              <CallButton look="link" call={() => bridge.addRule(rule)} done="Rule added">
                {words} <bdi>{rule.value}</bdi>
              </CallButton>
            </div>
          ))}
      </div>
    </li>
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
