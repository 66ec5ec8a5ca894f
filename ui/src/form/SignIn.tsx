import { useRef } from "preact/hooks";
import type * as T from "../types";
import { SelectField, TextField } from "../widgets/Field";
import { Section } from "../widgets/Page";
import { Advice } from "./Advice";
import type { Form } from "./form";
import { OAuth } from "./OAuth";

type Method = Exclude<T.Auth["method"], "none" | "unknown">;

const METHODS: Record<Method, string> = {
  password: "A password",
  oauth: "The browser (OAuth)",
  "password-command": "A command that prints the password",
  "token-command": "A command that prints an OAuth token",
};

const COMMANDS = {
  "password-command": { label: "Password command", placeholder: "pass show mail/work" },
  "token-command": { label: "Token command", placeholder: "oama access you@example.org" },
};

export function oauthWith(provider: T.OAuthProvider): T.Auth {
  return {
    method: "oauth",
    client: { provider, client_id: "", tenant: "", auth_url: "", token_url: "", scope: "" },
  };
}

export function SignIn({ form, discovery }: { form: Form; discovery: T.Discovery | null }) {
  const { auth } = form.draft;
  // Trying another method loses nothing that was typed for this one.
  const typed = useRef<Partial<Record<T.Auth["method"], T.Auth>>>({});
  const error = form.errorAt("password", "command", "oauth");

  function blank(method: Method): T.Auth {
    if (method === "oauth") return oauthWith(discovery?.oauth ?? "google");
    return method === "password" ? { method } : { method, command: "" };
  }

  function choose(method: Method) {
    typed.current[auth.method] = auth;
    form.change({ auth: typed.current[method] ?? blank(method) });
  }

  return (
    <Section title="Sign-in">
      {discovery?.advice && !form.error?.advice && <Advice advice={discovery.advice} />}
      <SelectField
        label="Sign in with"
        name="method"
        options={METHODS}
        value={auth.method === "none" || auth.method === "unknown" ? "password" : auth.method}
        onChange={choose}
      />
      {auth.method === "password" && (
        <TextField
          label="Password"
          name="password"
          secret
          hint={
            form.isNew
              ? "It is kept in your desktop’s keyring."
              : "Leave it empty to keep the stored one."
          }
          value={form.password}
          error={error}
          onInput={form.setPassword}
        />
      )}
      {auth.method === "oauth" && <OAuth form={form} client={auth.client} error={error} />}
      {"command" in auth && (
        <TextField
          {...COMMANDS[auth.method]}
          name="command"
          hint="The shell runs it, and its first line of output is used."
          value={auth.command}
          error={error}
          onInput={(command) => form.change({ auth: { ...auth, command } })}
        />
      )}
    </Section>
  );
}
