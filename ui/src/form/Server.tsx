import { useLayoutEffect } from "preact/hooks";
import type * as T from "../types";
import { Button } from "../widgets/Button";
import { SelectField, TextField } from "../widgets/Field";
import { Notice } from "../widgets/Notice";
import { Section } from "../widgets/Page";
import { GRAPH_HOST, hostOf, oauthWith, PROTOCOLS } from "./draft";
import type { Form } from "./form";
import { chooseAuth } from "./SignIn";

const SECURITY: Record<T.Security | "auto", string> = {
  auto: "By the port",
  tls: "TLS",
  starttls: "STARTTLS",
  none: "None (this computer only)",
};

const USUAL = {
  imap: { host: "imap.example.org", tlsPort: "993", plainPort: "143" },
  pop3: { host: "pop.example.org", tlsPort: "995", plainPort: "110" },
  graph: { host: GRAPH_HOST, tlsPort: "443", plainPort: "443" },
};

const HINTS: Partial<Record<T.Protocol, string>> = {
  pop3: "POP3 has only the inbox. Postbell changes nothing there, and remembers what you have read.",
  graph: "For Microsoft accounts. It works also where IMAP is switched off.",
};

/** The server of a new account: what discovery found, or the fields to enter it. */
export function Server({ form, lacksConsent }: { form: Form; lacksConsent: boolean }) {
  const { stage, discovery } = form.typed;
  const found = discovery?.found;
  const refused = form.errorAt("host", "port", "security", "user") !== null;
  const openFields = () => form.keep({ stage: "manual" });
  // The fields have to stay open while the refused one is corrected.
  useLayoutEffect(() => {
    if (refused && stage !== "manual") openFields();
  });

  return (
    <Section title="Server">
      {discovery && !found && (
        <p role="status">
          No mail server was found for this address. Enter it as your provider gives it.
        </p>
      )}
      {found && stage === "found" && !refused ? (
        <>
          <div class="row" role="status">
            <Summary draft={form.draft} found={found} />
            <Button onClick={openFields}>Change</Button>
          </div>
          {discovery.oauth === "microsoft" && <Protocol form={form} among={["imap", "graph"]} />}
          {found.asks_for_user && (
            <TextField
              label="User name"
              placeholder="The address"
              hint="For a domain of your own, your provider may want the address that it gave you."
              {...form.bind("user")}
            />
          )}
        </>
      ) : (
        <ServerFields form={form} />
      )}
      {lacksConsent && (
        <Notice
          tone="warning"
          title="Is this your provider’s server?"
          actions={
            <Button onClick={() => form.setAgreedHost(hostOf(form.draft))}>Use this server</Button>
          }
        >
          <p>
            It lies outside your address’s domain, and the DNS answer that named it could be forged.
            Your sign-in will be sent there, so go on only if you recognise it.
          </p>
        </Notice>
      )}
    </Section>
  );
}

function Summary({ draft, found }: { draft: T.Draft; found: T.Found }) {
  return (
    <div class="grow">
      <strong>
        <bdi>{hostOf(draft)}</bdi>
      </strong>
      {draft.protocol === found.protocol && (
        <p class="hint">
          {PROTOCOLS[found.protocol]}, port {found.port}, {SECURITY[found.security]}. From{" "}
          <bdi>{found.origin}</bdi>.
        </p>
      )}
    </div>
  );
}

export function ServerFields({ form }: { form: Form }) {
  const { protocol, security } = form.draft;
  const usual = USUAL[protocol === "pop3" || protocol === "graph" ? protocol : "imap"];
  const isPlain = security === "starttls" || security === "none";
  return (
    <>
      <Protocol form={form} among={["imap", "pop3", "graph"]} />
      <TextField label="Host" placeholder={usual.host} {...form.bind("host")} />
      <div class="columns">
        <TextField
          label="Port"
          placeholder={isPlain ? usual.plainPort : usual.tlsPort}
          {...form.bind("port")}
        />
        {protocol !== "graph" && (
          <SelectField
            label="Security"
            name="security"
            options={SECURITY}
            value={security ?? "auto"}
            error={form.errorAt("security")}
            onChange={(choice) => form.change({ security: choice === "auto" ? null : choice })}
          />
        )}
      </div>
      {protocol !== "graph" && (
        <TextField label="User name" placeholder="The address" {...form.bind("user")} />
      )}
    </>
  );
}

function Protocol({ form, among }: { form: Form; among: T.Protocol[] }) {
  const options = Object.fromEntries(among.map((protocol) => [protocol, PROTOCOLS[protocol]]));
  return (
    <SelectField<string>
      label="Protocol"
      name="protocol"
      options={options}
      value={form.draft.protocol}
      hint={HINTS[form.draft.protocol]}
      onChange={(protocol) => chooseProtocol(form, protocol as T.Protocol)}
    />
  );
}

/** One protocol's port is wrong for the next, but it comes back with its own. */
function chooseProtocol(form: Form, next: T.Protocol) {
  const { protocol, host, port, security, auth } = form.draft;
  const otherServers = { ...form.typed.otherServers, [protocol]: { host, port, security } };
  const sharesHost = protocol !== "graph" && next !== "graph";
  const fresh = sharesHost ? { host, port: "", security } : { host: "", port: "", security: null };
  form.keep({ otherServers });
  form.change({ protocol: next, ...(otherServers[next] ?? fresh) });
  if (next === "graph" && auth.method.startsWith("password")) {
    chooseAuth(form, oauthWith("microsoft"));
  }
}
