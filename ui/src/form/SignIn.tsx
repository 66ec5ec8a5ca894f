import type * as T from "../types";
import { SelectField, TextField } from "../widgets/Field";
import { Section } from "../widgets/Page";
import { Advice } from "./Advice";
import { oauthWith } from "./draft";
import type { Form } from "./form";
import { OAuth } from "./OAuth";

const TOKEN_METHODS = {
  oauth: "The browser (OAuth)",
  "token-command": "A command that prints an OAuth token",
};

const METHODS = {
  password: "A password",
  oauth: TOKEN_METHODS.oauth,
  "password-command": "A command that prints the password",
  "token-command": TOKEN_METHODS["token-command"],
};

const COMMANDS = {
  "password-command": { label: "Password command", placeholder: "pass show mail/work" },
  "token-command": { label: "Token command", placeholder: "oama access you@example.org" },
};

/** Trying another method loses nothing that was typed for this one. `blank` serves the first time. */
export function chooseAuth(form: Form, blank: T.Auth) {
  const otherAuths = { ...form.typed.otherAuths, [form.draft.auth.method]: form.draft.auth };
  form.keep({ otherAuths });
  form.change({ auth: otherAuths[blank.method] ?? blank });
}

export function SignIn({ form, advice }: { form: Form; advice: T.Advice | null }) {
  const { auth, protocol } = form.draft;
  const error = form.errorAt("password", "command", "oauth");
  const isGraph = protocol === "graph";
  // Advice is about app passwords and switching IMAP on, and these two need neither.
  const needsNoAdvice = isGraph || (auth.method === "oauth" && auth.client.provider === "other");

  function blank(method: keyof typeof METHODS): T.Auth {
    if (method === "password") return { method };
    if (method !== "oauth") return { method, command: "" };
    return oauthWith(isGraph ? "microsoft" : (form.typed.discovery?.oauth ?? "google"));
  }

  return (
    <Section title="Sign-in">
      {advice && !needsNoAdvice && !form.error?.advice && <Advice advice={advice} />}
      <SelectField<string>
        label="Sign in with"
        name="method"
        options={isGraph ? TOKEN_METHODS : METHODS}
        value={auth.method}
        onChange={(method) => chooseAuth(form, blank(method as keyof typeof METHODS))}
      />
      {auth.method === "password" && (
        <TextField
          label="Password"
          name="password"
          hint={
            form.isNew || form.base.auth.method !== "password"
              ? "It is kept in your desktop’s keyring."
              : "Leave it empty to keep the stored one."
          }
          error={error}
          {...form.bindSecret("password")}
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
