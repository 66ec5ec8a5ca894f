import { useState } from "preact/hooks";
import * as bridge from "../bridge";
import { useLoaded } from "../lib/task";
import type * as T from "../types";
import { Button } from "../widgets/Button";
import { SelectField, TextField } from "../widgets/Field";
import { ErrorText, Notice } from "../widgets/Notice";
import type { Form } from "./form";
import { OAuthGuide } from "./OAuthGuide";

const PROVIDERS: Record<T.OAuthProvider, string> = {
  google: "Google",
  microsoft: "Microsoft",
  other: "Another provider",
};

export function OAuth({
  form,
  client,
  error,
}: {
  form: Form;
  client: T.OAuthClient;
  error: T.Error | null;
}) {
  const { provider } = client;
  const [secret, setSecret] = useState("");
  const [signedInAs, setSignedInAs] = useState("");
  const builtIn = useLoaded(bridge.desktop).value?.built_in_oauth.includes(provider);
  // A sign-in holds for one address and one client.
  const identity = JSON.stringify([form.draft.address, client]);

  const change = (changes: Partial<T.OAuthClient>) =>
    form.change({ auth: { method: "oauth", client: { ...client, ...changes } } });
  const bind = (name: keyof T.OAuthClient) => ({
    name,
    value: client[name],
    onInput: (value: string) => change({ [name]: value }),
  });
  const signIn = () =>
    form.start("oauth", bridge.oauthSignIn(client, secret, form.submission()), () =>
      setSignedInAs(identity),
    );

  return (
    <>
      <SelectField
        label="Provider"
        name="provider"
        options={PROVIDERS}
        value={provider}
        onChange={(provider) => change({ provider })}
      />
      {provider !== "other" && builtIn === false && (
        <Notice title={`This build has no client id for ${PROVIDERS[provider]}`}>
          <p>Register one of your own, once, and enter it below.</p>
          <OAuthGuide provider={provider} />
        </Notice>
      )}
      <div class="columns">
        <TextField
          label="Client id"
          placeholder={builtIn ? "The one built in" : ""}
          {...bind("client_id")}
        />
        <TextField
          label="Client secret"
          name="client_secret"
          secret
          placeholder="If the client has one"
          value={secret}
          onInput={setSecret}
        />
      </div>
      {provider === "microsoft" && (
        <TextField
          label="Tenant"
          placeholder="Only for a client of one organisation"
          {...bind("tenant")}
        />
      )}
      {provider === "other" && (
        <>
          <TextField label="Authorisation address" placeholder="https://" {...bind("auth_url")} />
          <TextField label="Token address" placeholder="https://" {...bind("token_url")} />
          <TextField label="Scope" {...bind("scope")} />
        </>
      )}
      <div class="row" tabIndex={-1} aria-invalid={error !== null}>
        <Button onClick={signIn}>Sign in with the browser</Button>
        <span class="success" role="status">
          {signedInAs === identity && "Signed in"}
        </span>
        <ErrorText error={error} />
      </div>
    </>
  );
}
