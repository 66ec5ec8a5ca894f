import { useState } from "preact/hooks";
import * as bridge from "../bridge";
import { useLoaded } from "../lib/task";
import type * as T from "../types";
import { Button } from "../widgets/Button";
import { TextField } from "../widgets/Field";
import { Cause, ErrorNotice, Notice } from "../widgets/Notice";
import { Page, Section } from "../widgets/Page";
import { BLANK, useForm } from "./form";
import { FormFrame } from "./FormFrame";
import { Maildir } from "./Maildir";
import { MoreOptions } from "./MoreOptions";
import { ProxyFields } from "./Proxy";
import { Server, ServerFields } from "./Server";
import { oauthWith, SignIn } from "./SignIn";

type Props = { onSaved: (id: number) => void; onBack: () => void };

export function NewAccountPage({ onSaved, onBack }: Props) {
  const form = useForm(null, BLANK, onSaved);
  const [discovery, setDiscovery] = useState<T.Discovery | null>(null);
  const [manual, setManual] = useState(false);
  const [agreed, setAgreed] = useState(false);
  const [asksForProxy, setAsksForProxy] = useState(false);
  const found = discovery?.found;
  const isMaildir = form.draft.protocol === "maildir";
  const atAddress = !discovery && !manual && !isMaildir;
  const showsProxy = asksForProxy || form.draft.proxy !== "";
  const hasServer = !atAddress && !isMaildir;
  const lacksConsent = found?.needs_consent === true && found.host === form.draft.host && !agreed;

  function lookUp() {
    form.start("discover", bridge.discover(form.submission()), (result) => {
      form.change(discovered(result));
      setDiscovery(result);
      setManual(!result.found);
      setAgreed(false);
    });
  }

  function typeAddress(address: string) {
    // A mistyped address finds nothing, and the corrected one deserves a look-up of its own.
    if (discovery && (!manual || form.draft.host === "")) {
      // What was found belongs to the old address, and must not get the new one's password.
      const { host, port, security, user, webmail, pin, auth } = BLANK;
      form.change({ host, port, security, user, webmail, pin, auth });
      setDiscovery(null);
      setManual(false);
    }
    form.change({ address });
  }

  const submit = atAddress
    ? { label: "Continue", run: lookUp }
    : lacksConsent
      ? { label: "Use this server", run: () => setAgreed(true), needsPress: true }
      : { label: "Test and save", run: form.checkAndSave };

  return (
    <Page title="Add account" onBack={onBack}>
      <FormFrame form={form} submit={submit}>
        <div class="card stack">
          <TextField
            label="Email address"
            autofocus
            placeholder="you@example.org"
            hint={
              atAddress &&
              "Postbell looks up the mail server, and shows it to you before you sign in."
            }
            {...form.bind("address")}
            onInput={typeAddress}
          />
          {atAddress && showsProxy && <ProxyFields form={form} />}
          {atAddress && (
            <div class="row other-ways">
              <Button look="link" onClick={() => setManual(true)}>
                Enter the server manually
              </Button>
              <Button look="link" onClick={() => form.change({ protocol: "maildir", only: "all" })}>
                Watch a Maildir on this computer
              </Button>
              {!showsProxy && (
                <Button look="link" onClick={() => setAsksForProxy(true)}>
                  Use a proxy
                </Button>
              )}
            </div>
          )}
        </div>
        {isMaildir && (
          <>
            <Maildir form={form} />
            <MoreOptions form={form} />
            <div>
              <Button look="link" onClick={() => form.change({ protocol: "imap" })}>
                Use a mail server instead
              </Button>
            </div>
          </>
        )}
        {hasServer && (
          <Server
            form={form}
            discovery={discovery}
            lacksConsent={lacksConsent}
            manual={manual}
            onManual={() => setManual(true)}
          />
        )}
        {hasServer && !lacksConsent && (
          <>
            <SignIn form={form} discovery={discovery} />
            <MoreOptions form={form} />
          </>
        )}
      </FormFrame>
    </Page>
  );
}

function discovered({ address, found, oauth, oauth_only, webmail }: T.Discovery): Partial<T.Draft> {
  return {
    address,
    webmail: webmail ?? "",
    ...(found && {
      host: found.host,
      port: String(found.port),
      security: found.security,
      user: found.user === address ? "" : found.user,
    }),
    ...(oauth && oauth_only && { auth: oauthWith(oauth) }),
  };
}

type EditProps = Props & { id: number; status?: T.AccountStatus };

export function EditAccountPage({ id, status, onSaved, onBack }: EditProps) {
  const { value: draft, error } = useLoaded(() => bridge.draftOf(id));
  // An alert leads straight here. Kept as it was then, or the fields would jump with each attempt.
  const [problem] = useState(status?.state === "needs-attention" ? status.problem : null);
  return (
    <Page title="Edit account" subtitle={draft?.name} onBack={onBack}>
      <ErrorNotice title="The account cannot be read" error={error} />
      {problem && (
        <Notice tone="warning" title="This account needs attention">
          <Cause of={problem} />
          {problem.kind === "tls" && <p>“Test and save” shows the server’s certificate.</p>}
        </Notice>
      )}
      {draft && <EditForm id={id} draft={draft} onSaved={onSaved} />}
    </Page>
  );
}

function EditForm({
  id,
  draft,
  onSaved,
}: {
  id: number;
  draft: T.Draft;
  onSaved: Props["onSaved"];
}) {
  // A way to sign in that this version does not know has to be chosen anew.
  const initial = draft.auth.method === "unknown" ? { ...draft, auth: BLANK.auth } : draft;
  const form = useForm(id, initial, onSaved);
  return (
    <FormFrame form={form} submit={{ label: "Test and save", run: form.checkAndSave }}>
      <div class="card">
        <TextField label="Email address" {...form.bind("address")} />
      </div>
      {draft.protocol === "maildir" ? (
        <Maildir form={form} />
      ) : (
        <>
          <Section title="Server">
            <ServerFields form={form} />
          </Section>
          <SignIn form={form} discovery={null} />
        </>
      )}
      <MoreOptions form={form} />
    </FormFrame>
  );
}
