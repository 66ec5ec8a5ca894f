// A refused switch or choice goes back to what is stored. Refused text stays, to be corrected.

import type { ComponentChildren } from "preact";
import { SelectField, SwitchField, TextField } from "../widgets/Field";
import { useSetting } from "./setting";

/** `name` is the setting's key. */
type Props<Value> = { name: string; label: string; hint?: ComponentChildren; stored: Value };

export function SwitchSetting({ stored, ...field }: Props<boolean>) {
  const { value, error, save } = useSetting(field.name, stored, (on) => (on ? "on" : "off"));
  return <SwitchField {...field} value={error ? stored : value} error={error} onChange={save} />;
}

export function ChoiceSetting<Value extends string>({
  stored,
  ...field
}: Props<Value> & { options: Record<Value, string> }) {
  const { value, error, save } = useSetting(field.name, stored, String);
  return <SelectField {...field} value={error ? stored : value} error={error} onChange={save} />;
}

export function TextSetting({
  stored,
  whenEmpty = "",
  ...field
}: Props<string> & { placeholder: string; whenEmpty?: string }) {
  const { value, error, enter, save } = useSetting(field.name, stored, (text) => text || whenEmpty);
  return <TextField {...field} value={value} error={error} onInput={enter} onCommit={save} />;
}
