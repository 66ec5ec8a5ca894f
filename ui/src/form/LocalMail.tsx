import { SelectField, TextField } from "../widgets/Field";
import { Section } from "../widgets/Page";
import type { Form } from "./form";

const FORMATS = { maildir: "A Maildir", mbox: "An mbox file" };

const PATHS = {
  maildir: {
    label: "Directory",
    placeholder: "~/Mail/work",
    hint: "Where mbsync, offlineimap or a delivery agent puts this account’s mail. No password is needed.",
  },
  mbox: {
    label: "File",
    placeholder: "/var/mail/you",
    hint: "Such as the system’s mail spool. Postbell only reads it.",
  },
};

export function LocalMail({ form }: { form: Form }) {
  const format = form.draft.protocol === "mbox" ? "mbox" : "maildir";
  return (
    <Section title="Mail on this computer">
      <SelectField
        label="Kept in"
        name="protocol"
        options={FORMATS}
        value={format}
        onChange={(protocol) => form.change({ protocol })}
      />
      <TextField {...PATHS[format]} {...form.bind("path")} />
    </Section>
  );
}
