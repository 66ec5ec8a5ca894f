import { TextField } from "../widgets/Field";
import { Section } from "../widgets/Page";
import type { Form } from "./form";

export function Maildir({ form }: { form: Form }) {
  return (
    <Section title="Maildir">
      <TextField
        label="Directory"
        placeholder="~/Mail/work"
        hint="Where mbsync, offlineimap or a delivery agent puts this account’s mail. No password is needed."
        {...form.bind("path")}
      />
    </Section>
  );
}
