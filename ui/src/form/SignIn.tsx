import { t } from "../lib/text/language";
import type * as T from "../types";
import { SelectField, TextField } from "../widgets/Field";
import { Section } from "../widgets/Page";
import { Advice } from "./Advice";
import { oauthWith } from "./draft";
import type { Form } from "./form";
import { OAuth } from "./OAuth";

type Method = keyof ReturnType<typeof methodNames>;

const tokenMethodNames = () => ({
  oauth: t("form-method-oauth"),
  "token-command": t("form-method-token-command"),
});

const methodNames = () => ({
  password: t("form-method-password"),
  oauth: t("form-method-oauth"),
  "password-command": t("form-method-password-command"),
  "token-command": t("form-method-token-command"),
});

const commandFields = () => ({
  "password-command": { label: t("form-password-command"), placeholder: "pass show mail/work" },
  "token-command": { label: t("form-token-command"), placeholder: "oama access you@example.org" },
});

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

  function blank(method: Method): T.Auth {
    if (method === "password") return { method };
    if (method !== "oauth") return { method, command: "" };
    return oauthWith(isGraph ? "microsoft" : (form.typed.discovery?.oauth ?? "google"));
  }

  return (
    <Section title={t("form-sign-in")}>
      {advice && !needsNoAdvice && !form.error?.advice && <Advice advice={advice} />}
      <SelectField<string>
        label={t("form-method")}
        name="method"
        options={isGraph ? tokenMethodNames() : methodNames()}
        value={auth.method}
        onChange={(method) => chooseAuth(form, blank(method as Method))}
      />
      {auth.method === "password" && (
        <TextField
          label={t("form-password")}
          name="password"
          hint={
            form.isNew || form.isRefused || form.base.auth.method !== "password"
              ? t("form-password-new-hint")
              : t("form-password-stored-hint")
          }
          error={error}
          {...form.bindSecret("password")}
        />
      )}
      {auth.method === "oauth" && <OAuth form={form} client={auth.client} error={error} />}
      {"command" in auth && (
        <TextField
          {...commandFields()[auth.method]}
          name="command"
          hint={t("form-command-hint")}
          value={auth.command}
          error={error}
          onInput={(command) => form.change({ auth: { ...auth, command } })}
        />
      )}
    </Section>
  );
}
