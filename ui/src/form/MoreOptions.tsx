import { t } from "../lib/text/language";
import type * as T from "../types";
import { Button } from "../widgets/Button";
import { SelectField, TextField } from "../widgets/Field";
import { fitted, hasFolders, isLocal } from "./draft";
import { Folders } from "./Folders";
import type { Form } from "./form";
import { ProxyFields } from "./Proxy";

const onlyChoices = () => ({ all: t("form-only-all"), people: t("form-only-people") });
const onlyChoicesOnImap = (): Record<T.Only, string> => ({
  ...onlyChoices(),
  primary: t("form-only-primary"),
});

export function MoreOptions({ form }: { form: Form }) {
  const { draft } = form;
  return (
    <details>
      <summary>{hasFolders(draft) ? t("form-folders-and-more") : t("form-more")}</summary>
      <div class="card stack">
        <TextField
          label={t("form-name")}
          placeholder={t("form-same-as-address")}
          {...form.bind("name")}
        />
        {hasFolders(draft) && <Folders key={draft.protocol} form={form} />}
        <TextField
          label={t("form-webmail")}
          placeholder={t("form-webmail-none")}
          hint={t("form-webmail-hint", {
            message_id: "{message_id}",
            uid: "{uid}",
            folder: "{folder}",
            address: "{address}",
            subject: "{subject}",
          })}
          {...form.bind("webmail")}
        />
        <SelectField<string>
          label={t("form-only")}
          name="only"
          hint={t("form-only-hint")}
          options={draft.protocol === "imap" ? onlyChoicesOnImap() : onlyChoices()}
          value={fitted(draft).only}
          error={form.errorAt("only")}
          onChange={(only) => form.change({ only: only as T.Only })}
        />
        {!isLocal(draft) && <ServerOptions form={form} />}
      </div>
    </details>
  );
}

function ServerOptions({ form }: { form: Form }) {
  const { protocol } = form.draft;
  return (
    <>
      <TextField
        label={t("form-poll")}
        placeholder={protocol === "graph" ? "30" : "60"}
        hint={protocol === "imap" && t("form-poll-hint")}
        {...form.bind("poll_interval")}
      />
      {protocol !== "graph" && <Pin form={form} />}
      <ProxyFields form={form} />
    </>
  );
}

function Pin({ form }: { form: Form }) {
  return (
    <>
      <TextField
        label={t("form-pin")}
        placeholder={t("form-pin-none")}
        hint={t("form-pin-hint")}
        {...form.bind("pin")}
      />
      {form.draft.pin !== "" && (
        <div>
          <Button onClick={() => form.change({ pin: "" })}>{t("form-pin-remove")}</Button>
        </div>
      )}
    </>
  );
}
