import { t } from "../lib/text/language";
import type * as T from "../types";
import { Section } from "../widgets/Page";
import { AddressField } from "./AddressField";
import { isLocal } from "./draft";
import type { Form } from "./form";
import { LocalMail } from "./LocalMail";
import { MoreOptions } from "./MoreOptions";
import { KeptByGnome } from "./OnlineAccounts";
import { ServerFields } from "./Server";
import { SignIn } from "./SignIn";

type Props = { form: Form; advice?: T.Advice | null; signInFirst?: boolean };

/** The fields of an account that is known already, because it is stored or imported. */
export function AccountFields({ form, advice = null, signInFirst = false }: Props) {
  const { draft } = form;
  const address = (
    <div class="card">
      <AddressField form={form} isLate />
    </div>
  );
  const signIn = <SignIn form={form} advice={advice} />;
  return (
    <>
      {draft.auth.method === "gnome" ? (
        <KeptByGnome draft={draft} />
      ) : isLocal(draft) ? (
        <>
          {address}
          <LocalMail form={form} />
        </>
      ) : (
        <>
          {signInFirst && signIn}
          {address}
          <Section title={t("form-server")}>
            <ServerFields form={form} />
          </Section>
          {!signInFirst && signIn}
        </>
      )}
      <MoreOptions form={form} />
    </>
  );
}
