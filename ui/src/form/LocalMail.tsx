import { t } from "../lib/text/language";
import { SelectField, TextField } from "../widgets/Field";
import { Section } from "../widgets/Page";
import type { Form } from "./form";

const formats = () => ({ maildir: t("form-local-maildir"), mbox: t("form-local-mbox") });

const pathFields = () => ({
  maildir: {
    label: t("form-local-directory"),
    placeholder: "~/Mail/work",
    hint: t("form-local-directory-hint"),
  },
  mbox: {
    label: t("form-local-file"),
    placeholder: "/var/mail/you",
    hint: t("form-local-file-hint"),
  },
});

export function LocalMail({ form }: { form: Form }) {
  const format = form.draft.protocol === "mbox" ? "mbox" : "maildir";
  return (
    <Section title={t("form-local")}>
      <SelectField
        label={t("form-local-format")}
        name="protocol"
        options={formats()}
        value={format}
        onChange={(protocol) => form.change({ protocol })}
      />
      <TextField {...pathFields()[format]} {...form.bind("path")} />
    </Section>
  );
}
