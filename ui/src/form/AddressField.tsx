import { useState } from "preact/hooks";
import * as bridge from "../bridge";
import { t } from "../lib/text/language";
import { asError } from "../lib/state/task";
import type * as T from "../types";
import { TextField } from "../widgets/Field";
import type { Form } from "./form";

type Props = {
  form: Form;
  /** The rest of the form is shown already, so no "Continue" will check the address. */
  isLate: boolean;
  label?: string;
  hint?: string;
  onInput?: (address: string) => void;
};

export function AddressField({ form, isLate, label, hint, onInput }: Props) {
  const field = form.bind("address");
  const [refused, setRefused] = useState<{ address: string; error: T.Error } | null>(null);

  function check(address: string) {
    if (address === "") return;
    bridge
      .checkAddress(form.id, address)
      .catch((thrown) => setRefused({ address, error: asError(thrown) }));
  }

  return (
    <TextField
      {...field}
      label={label ?? t("form-address")}
      autofocus={!isLate}
      placeholder={t("form-address-example")}
      hint={hint}
      error={field.error ?? (refused?.address === field.value ? refused.error : null)}
      onInput={onInput ?? field.onInput}
      onCommit={isLate ? check : undefined}
    />
  );
}
