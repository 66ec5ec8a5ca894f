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

type Props = { form: Form; client: T.OAuthClient };

export function OAuth({ form, client, error }: Props & { error: T.Error | null }) {
  const { auth } = form.base;
  // Such a provider registers Postbell by itself at each sign-in.
  const needsNoClient =
    auth.method === "oauth" && auth.client.provider === "other" && auth.client.client_id === "";
  const [hasOwnClient] = useState(client.client_id !== "" || client.provider !== "other");
  const fields = <ClientFields form={form} client={client} />;
  return (
    <>
      {needsNoClient ? (
        <>
          <p class="hint">You sign in on your provider’s own page. There is nothing to register.</p>
          <details class="guide" open={hasOwnClient}>
            <summary>Use a client of your own</summary>
            <div class="stack">{fields}</div>
          </details>
        </>
      ) : (
        fields
      )}
      {!form.needsBrowser && (
        <div>
          <Button onClick={form.signInAgain}>Sign in again and save</Button>
        </div>
      )}
      {error && (
        <div tabIndex={-1} aria-invalid="true">
          <ErrorText error={error} />
        </div>
      )}
    </>
  );
}

function ClientFields({ form, client }: Props) {
  const { provider } = client;
  const builtIn = useLoaded(bridge.desktop).value?.built_in_oauth.includes(provider);

  const change = (changes: Partial<T.OAuthClient>) =>
    form.change({ auth: { method: "oauth", client: { ...client, ...changes } } });
  const bind = (name: keyof T.OAuthClient) => ({
    name,
    value: client[name],
    onInput: (value: string) => change({ [name]: value }),
  });

  return (
    <>
      <SelectField
        label="Provider"
        name="provider"
        options={PROVIDERS}
        value={provider}
        hint={
          provider === "other" &&
          "With the fields below empty, Postbell asks the provider to register it."
        }
        onChange={(provider) => change({ provider })}
      />
      {provider !== "other" && builtIn === false && (
        <Notice title={`${PROVIDERS[provider]} needs a client id`}>
          <p>
            This build has none. Register one of your own, once, and enter it below. An account in
            GNOME Online Accounts needs none.
          </p>
          <OAuthGuide provider={provider} protocol={form.draft.protocol} />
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
          placeholder="If the client has one"
          {...form.bindSecret("clientSecret")}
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
    </>
  );
}
