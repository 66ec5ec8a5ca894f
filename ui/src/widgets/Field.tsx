import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type * as T from "../types";
import { ErrorText } from "./Notice";

type Labelled = {
  label: string;
  name: string;
  hint?: ComponentChildren;
  error?: T.Error | null;
  /** The id of an element outside the field that shows its hint and its error. */
  noteId?: string;
};

/** The attributes that tie a control to its label, hint and error, and the frame that holds them. */
function useFrame({ label, name, hint, error, noteId }: Labelled, layout = "") {
  const id = useId();
  const attributes = {
    id,
    name,
    "aria-invalid": Boolean(error),
    "aria-describedby": noteId ?? (error ? `${id}-error` : hint ? `${id}-hint` : undefined),
  };
  const frame = (control: ComponentChildren) => (
    <div class={`field ${layout}`}>
      <label for={id}>{label}</label>
      {control}
      {hint && (
        <p class="hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
      {!noteId && <ErrorText error={error} id={`${id}-error`} />}
    </div>
  );
  return { attributes, frame };
}

type TextProps = Labelled & {
  value: string;
  onInput: (value: string) => void;
  /** Called on Enter and on leaving the field, if the text changed. */
  onCommit?: (value: string) => void;
  placeholder?: string;
  secret?: boolean;
  autofocus?: boolean;
};

export function TextField(props: TextProps) {
  const { attributes, frame } = useFrame(props);
  return frame(
    <input
      {...attributes}
      type={props.secret ? "password" : "text"}
      value={props.value}
      placeholder={props.placeholder}
      autofocus={props.autofocus}
      autocomplete="off"
      spellcheck={false}
      onInput={(event) => props.onInput(event.currentTarget.value)}
      onChange={(event) => props.onCommit?.(event.currentTarget.value)}
    />,
  );
}

type Choice<Value> = Labelled & { value: Value; onChange: (value: Value) => void };

/** A list of texts, one a line. */
export function LinesField(props: Choice<string[]> & { placeholder: string }) {
  const { attributes, frame } = useFrame(props);
  return frame(
    <textarea
      {...attributes}
      value={props.value.join("\n")}
      placeholder={props.placeholder}
      rows={Math.min(Math.max(props.value.length, 2), 8)}
      spellcheck={false}
      onInput={(event) => props.onChange(event.currentTarget.value.split("\n"))}
    />,
  );
}

export function SelectField<Value extends string>(
  props: Choice<Value> & { options: Record<Value, string> },
) {
  const { attributes, frame } = useFrame(props);
  const select = useRef<HTMLSelectElement>(null);
  const shown = useRef(props.value);

  // WebKit reports a choice only if it differs from the user's last one, until it is focused anew.
  useLayoutEffect(() => {
    if (shown.current !== props.value && document.activeElement === select.current) {
      select.current?.blur();
      select.current?.focus({ preventScroll: true });
    }
    shown.current = props.value;
  });

  function choose(value: Value) {
    shown.current = value;
    props.onChange(value);
  }

  return frame(
    <select
      {...attributes}
      ref={select}
      value={props.value}
      onChange={(event) => choose(event.currentTarget.value as Value)}
    >
      {Object.entries<string>(props.options).map(([value, words]) => (
        <option key={value} value={value}>
          {words}
        </option>
      ))}
    </select>,
  );
}

export function SwitchField(props: Choice<boolean>) {
  const { attributes, frame } = useFrame(props, "switch");
  return frame(
    <input
      {...attributes}
      type="checkbox"
      role="switch"
      checked={props.value}
      onChange={(event) => props.onChange(event.currentTarget.checked)}
    />,
  );
}
