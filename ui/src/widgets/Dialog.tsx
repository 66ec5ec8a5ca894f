import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

type Props = {
  title: ComponentChildren;
  /** Makes it a question that has to be answered, and is read out with the title. */
  warning?: ComponentChildren;
  onClosed: () => void;
  children: (close: () => void) => ComponentChildren;
};

/** Closing it gives the focus back to where it was. */
export function Dialog({ title, warning, onClosed, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="card"
      role={warning ? "alertdialog" : undefined}
      aria-labelledby={`${id}-title`}
      aria-describedby={warning ? `${id}-warning` : undefined}
      onClose={onClosed}
    >
      <div class="stack">
        <h2 id={`${id}-title`}>{title}</h2>
        {warning && <p id={`${id}-warning`}>{warning}</p>}
        {children(() => dialog.current?.close())}
      </div>
    </dialog>
  );
}
