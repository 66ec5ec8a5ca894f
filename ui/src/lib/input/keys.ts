import { useLayoutEffect, useRef } from "preact/hooks";
import { Queue } from "../state/queue";

/** A key as the help sheet writes it: "j", "#", "Enter", "Shift+I", "Ctrl+W". */
export function keyName(event: KeyboardEvent): string {
  // On a Cyrillic or Greek layout a letter counts as the Latin one in its place.
  const typed = /^(?![a-z])\p{L}$/iu.test(event.key) ? event.code.replace(/^Key/, "") : event.key;
  const isLetter = /^[a-z]$/i.test(typed);
  const held = [
    (event.ctrlKey || event.metaKey) && "Ctrl",
    event.altKey && "Alt",
    event.shiftKey && isLetter && "Shift",
  ].filter(Boolean);
  if (!isLetter) return [...held, typed].join("+");
  return held.length > 0 ? [...held, typed.toUpperCase()].join("+") : typed.toLowerCase();
}

export type Keys = Partial<Record<string, (event: KeyboardEvent) => unknown>>;

/** Runs the handler of the pressed key, if it has one, in place of what the key would do. */
export function dispatch(keys: Keys, event: KeyboardEvent) {
  const handler = keys[keyName(event)];
  if (!handler || event.isComposing) return;
  event.preventDefault();
  handler(event);
}

const presses = new Queue();

/** Handles a press after those before it. If `handle` gives a promise, later ones wait for that. */
export function inTurn(handle: () => unknown) {
  // Preact draws in a microtask, so the next press meets the page as this one has left it.
  void presses.add(async () => await handle());
}

/** Keys for the whole page. They leave a text field and a dialog alone, and Enter to a control. */
export function useKeys(keys: Keys) {
  const latest = useRef(keys);
  latest.current = keys;

  useLayoutEffect(() => {
    const isTaken = (by: string) =>
      document.querySelector("dialog[open]") !== null || document.activeElement?.matches(by);

    function onKey(event: KeyboardEvent) {
      const owners = event.key === "Enter" ? "input, button, summary" : "input";
      if (event.defaultPrevented || event.isComposing || isTaken(owners)) return;
      if (!latest.current[keyName(event)]) return;
      event.preventDefault();
      // A key before this one may have led to a field or a dialog by then.
      inTurn(() => isTaken("input") || latest.current[keyName(event)]?.(event));
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
