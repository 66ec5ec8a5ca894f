// A refused switch or choice goes back to what is stored. Refused text stays, to be corrected.

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { withPlainDigits } from "../form/digits";
import { dispatch } from "../lib/input/keys";
import { t, wordsOf } from "../lib/text/language";
import { SelectField, SwitchField, TextField } from "../widgets/Field";
import { Note } from "./Note";
import { useSaveOnLeaving } from "./saving";
import { useSetting } from "./setting";

/** `name` is the field's name, and the setting's key too unless `setting` gives that. */
type Props<Value> = {
  name: string;
  setting?: string;
  label: string;
  hint?: ComponentChildren;
  stored: Value;
};

export function SwitchSetting({ stored, setting, ...field }: Props<boolean>) {
  const asText = (on: boolean) => (on ? "on" : "off");
  const { value, error, save } = useSetting(setting ?? field.name, stored, asText);
  return <SwitchField {...field} value={error ? stored : value} error={error} onChange={save} />;
}

export function ChoiceSetting<Value extends string>({
  stored,
  setting,
  ...field
}: Props<Value> & { options: Record<Value, string> }) {
  const { value, error, save } = useSetting(setting ?? field.name, stored, String);
  return <SelectField {...field} value={error ? stored : value} error={error} onChange={save} />;
}

type TextProps = Omit<Props<string>, "setting"> & {
  placeholder: string;
  /** Said in place of the engine's refusal, which is worded for the command line. */
  refusal?: string;
  tidy?: (typed: string) => string;
};

export function TextSetting({ stored, hint, refusal, tidy = String, ...field }: TextProps) {
  const asText = (text: string) => tidy(text).trim() || "off";
  const { value, isEntered, error, enter, save, revert } = useSetting(field.name, stored, asText);
  const noteId = useId();
  useSaveOnLeaving(() => isEntered && save(value));
  // Escape would otherwise leave the page, and so save the text that it is meant to take back.
  const keys = isEntered ? { Escape: revert } : {};
  return (
    <div onKeyDown={(event) => dispatch(keys, event)}>
      <TextField
        {...field}
        value={value}
        error={error}
        noteId={noteId}
        onInput={enter}
        onCommit={save}
      />
      <Note id={noteId} problem={(error?.code === "input" && refusal) || (error && wordsOf(error))}>
        {hint}
      </Note>
    </div>
  );
}

export function MinutesSetting({
  stored,
  ...field
}: Omit<TextProps, "stored"> & { stored: number }) {
  return (
    <TextSetting
      {...field}
      refusal={t("settings-minutes-refused")}
      tidy={withPlainDigits}
      stored={stored > 0 ? String(stored) : ""}
    />
  );
}
