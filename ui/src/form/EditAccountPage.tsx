import { useState } from "preact/hooks";
import * as bridge from "../bridge";
import { t } from "../lib/text/language";
import { useLoaded } from "../lib/state/task";
import type * as T from "../types";
import { Cause, ErrorNotice, Notice } from "../widgets/Notice";
import { Page } from "../widgets/Page";
import { AccountFields } from "./AccountFields";
import { BLANK } from "./draft";
import { useForm } from "./form";
import { finish, FormFrame } from "./FormFrame";

type Props = { id: number; onSaved: () => void; onBack: () => void };

export function EditAccountPage({ status, ...props }: Props & { status?: T.AccountStatus }) {
  const { value: draft, error } = useLoaded(() => bridge.draftOf(props.id));
  // An alert leads straight here. Kept as it was then, or the fields would jump with each attempt.
  const [problem] = useState(status?.state === "needs-attention" ? status.problem : null);
  return (
    <Page title={t("form-edit-title")} subtitle={draft?.name} onBack={props.onBack}>
      <ErrorNotice title={t("form-unreadable")} error={error} />
      {problem && (
        <Notice tone="warning" title={t("form-needs-attention")}>
          <Cause of={problem} />
          {problem.kind === "tls" && <p>{t("form-test-shows-certificate")}</p>}
        </Notice>
      )}
      {draft && <EditForm {...props} stored={draft} problem={problem} />}
    </Page>
  );
}

type FormProps = Props & { stored: T.Draft; problem: T.Problem | null };

function EditForm({ id, stored, problem, onSaved, onBack }: FormProps) {
  // A way to sign in that this version does not know has to be chosen anew.
  const isUnknown = stored.auth.method === "unknown";
  const base = isUnknown ? { ...stored, auth: BLANK.auth } : stored;
  const isRefused = problem?.kind === "credentials";
  const mendsSignIn = isRefused || isUnknown || problem?.kind === "keyring";
  const form = useForm({ key: `account ${id}`, id, base, isRefused, onSaved });
  return (
    <FormFrame form={form} submit={finish(form)} startsAtSignIn={mendsSignIn} onLeave={onBack}>
      <AccountFields form={form} signInFirst={mendsSignIn} />
    </FormFrame>
  );
}
