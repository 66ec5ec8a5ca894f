// What a backup would add, or has added.

import { count, list } from "../lib/text/format";
import { rich, t } from "../lib/text/language";
import type * as T from "../types";
import { Button } from "../widgets/Button";
import { Dialog } from "../widgets/Dialog";
import { Cause } from "../widgets/Notice";

export const isEmpty = ({ accounts, rules, settings, commands }: T.Restoration) =>
  accounts.length + rules + settings.length + commands.length === 0;

type Props = { plan: T.Restoration; onAgree: () => void; onClosed: () => void };

export function RestoreDialog({ plan, onAgree, onClosed }: Props) {
  const hasCommands = plan.commands.length > 0;
  return (
    <Dialog title={t("settings-backup-question")} onClosed={onClosed}>
      {(close) => (
        <>
          {/* It takes the focus, so that a long plan is read from its start and Enter agrees to nothing. */}
          <div class="stack restoration" tabIndex={-1} autofocus>
            <dl>
              <Added term={t("settings-backup-accounts")} words={list(plan.accounts)} />
              <Added term={t("rules-title")} words={plan.rules > 0 ? count(plan.rules) : ""} />
              <Added term={t("settings-title")} words={list(plan.settings)} />
            </dl>
            <LeftToDo restoration={plan} />
            {hasCommands && <Commands commands={plan.commands} />}
          </div>
          <div class="row end">
            <Button onClick={close}>{t("window-cancel")}</Button>
            <Button
              look={hasCommands ? "danger" : "primary"}
              onClick={() => {
                close();
                onAgree();
              }}
            >
              {hasCommands ? t("settings-backup-agree-to-commands") : t("settings-backup-agree")}
            </Button>
          </div>
        </>
      )}
    </Dialog>
  );
}

function Added({ term, words }: { term: string; words: string }) {
  if (words === "") return null;
  return (
    <>
      <dt class="muted">{term}</dt>
      <dd>
        <bdi>{words}</bdi>
      </dd>
    </>
  );
}

function Commands({ commands }: { commands: string[] }) {
  return (
    <div>
      <strong>{t("settings-backup-commands")}</strong>
      {commands.map((command, index) => (
        <code key={index} class="copyable command">
          {command}
        </code>
      ))}
    </div>
  );
}

/** The accounts that still need a secret, and what was left out. */
export function LeftToDo({ restoration }: { restoration: T.Restoration }) {
  const { lack_secrets, skipped } = restoration;
  return (
    <>
      {lack_secrets.length > 0 && (
        <p>{rich("settings-backup-lack-secrets", { accounts: <bdi>{list(lack_secrets)}</bdi> })}</p>
      )}
      {skipped.length > 0 && (
        <div>
          <p class="muted">{t("settings-backup-skipped")}</p>
          {skipped.map((message, index) => (
            <Cause key={index} of={{ message, server_said: null }} />
          ))}
        </div>
      )}
    </>
  );
}
