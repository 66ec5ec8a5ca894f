import { useLayoutEffect } from "preact/hooks";
import type * as T from "../types";
import { Button } from "../widgets/Button";
import { SelectField, TextField } from "../widgets/Field";
import { Notice } from "../widgets/Notice";
import { Section } from "../widgets/Page";
import type { Form } from "./form";

const SECURITY: Record<T.Security | "auto", string> = {
  auto: "By the port",
  tls: "TLS",
  starttls: "STARTTLS",
  none: "None (this computer only)",
};

type Props = {
  form: Form;
  discovery: T.Discovery | null;
  lacksConsent: boolean;
  manual: boolean;
  onManual: () => void;
};

/** The server of a new account: what discovery found, or the fields to enter it. */
export function Server({ form, discovery, lacksConsent, manual, onManual }: Props) {
  const found = discovery?.found;
  const refused = form.errorAt("host", "port", "security", "user") !== null;
  // The fields have to stay open while the refused one is corrected.
  useLayoutEffect(() => {
    if (refused) onManual();
  });

  return (
    <Section title="Server">
      {discovery && !found && (
        <p role="status">
          No mail server was found for this address. Enter it as your provider gives it.
        </p>
      )}
      {found && !manual && !refused ? (
        <div class="row" role="status">
          <div class="grow">
            <strong>
              <bdi>{found.host}</bdi>
            </strong>
            <p class="hint">
              Port {found.port}, {SECURITY[found.security]}. From <bdi>{found.origin}</bdi>.
            </p>
          </div>
          <Button onClick={onManual}>Change</Button>
        </div>
      ) : (
        <ServerFields form={form} />
      )}
      {lacksConsent && (
        <Notice tone="warning" title="Is this your provider’s server?">
          <p>
            It lies outside your address’s domain, and the DNS answer that named it could be forged.
            Your sign-in will be sent there, so go on only if you recognise it.
          </p>
        </Notice>
      )}
    </Section>
  );
}

export function ServerFields({ form }: { form: Form }) {
  return (
    <>
      <TextField label="Host" placeholder="imap.example.org" {...form.bind("host")} />
      <div class="columns">
        <TextField
          label="Port"
          placeholder={form.draft.security === "starttls" ? "143" : "993"}
          {...form.bind("port")}
        />
        <SelectField
          label="Security"
          name="security"
          options={SECURITY}
          value={form.draft.security ?? "auto"}
          error={form.errorAt("security")}
          onChange={(choice) => form.change({ security: choice === "auto" ? null : choice })}
        />
      </div>
      <TextField label="User name" placeholder="The address" {...form.bind("user")} />
    </>
  );
}
