import { useRef } from "preact/hooks";
import { askToDiscard } from "../lib/closing/unsaved";
import { t } from "../lib/text/language";
import type * as T from "../types";
import { Page } from "../widgets/Page";
import { AccountFields } from "./AccountFields";
import { useForm } from "./form";
import { finish, FormFrame } from "./FormFrame";
import { keyOf, sourceNames } from "./imports";
import { holdsText } from "./typed";

type Props = { account: T.Importable; onSaved: (id: number) => void; onBack: () => void };

/** For an account on this computer that one click cannot add. */
export function ImportedAccountPage({ account, onSaved, onBack }: Props) {
  const form = useForm({ key: keyOf(account), id: null, base: account.draft, onSaved });
  // The list may have given it a password and a proxy, and those stay.
  const fromList = useRef(form.typed).current;

  async function backToList() {
    if (form.typed !== fromList && holdsText(form.typed)) {
      if (!(await askToDiscard())) return;
      form.keep(fromList);
    }
    onBack();
  }

  return (
    <Page
      title={t("add-title")}
      subtitle={t("add-found-source", { source: sourceNames()[account.source] })}
      onBack={() => void backToList()}
    >
      <FormFrame form={form} submit={finish(form)} onLeave={onBack}>
        <AccountFields form={form} advice={account.advice} signInFirst={account.needs !== null} />
      </FormFrame>
    </Page>
  );
}
