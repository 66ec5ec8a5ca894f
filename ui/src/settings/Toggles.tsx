type Props<Value extends string> = {
  label: string;
  noteId?: string;
  options: Record<Value, string>;
  /** What the buttons show, where there is no room for the whole of each option. */
  shortened?: Record<Value, string>;
  chosen: Value[];
  onChange: (chosen: Value[]) => void;
};

/** A row of buttons, any of which can be on. One that is switched on goes to the end of `chosen`. */
export function Toggles<Value extends string>(props: Props<Value>) {
  const { label, noteId, options, shortened = options, chosen, onChange } = props;
  const toggled = (value: Value) =>
    chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value];
  return (
    <div class="toggles" role="group" aria-label={label} aria-describedby={noteId}>
      {(Object.keys(options) as Value[]).map((value) => (
        <button
          key={value}
          type="button"
          title={options[value]}
          aria-pressed={chosen.includes(value)}
          onClick={() => onChange(toggled(value))}
        >
          {shortened[value]}
        </button>
      ))}
    </div>
  );
}
