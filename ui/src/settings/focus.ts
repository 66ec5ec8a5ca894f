import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * For a row whose buttons take each other's place. When the focused one has gone, the focus moves
 * to the first element in the row that matches `selector`, or else to the row.
 */
export function useKeptFocus<Row extends HTMLElement>(selector: string) {
  const row = useRef<Row>(null);
  // This is read before the page changes.
  const hadFocus = row.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (!hadFocus || !row.current) return;
    const focused = document.activeElement;
    if (row.current.contains(focused) && !focused?.matches(":disabled")) return;
    (row.current.querySelector<HTMLElement>(selector) ?? row.current).focus({
      preventScroll: true,
    });
  });
  return row;
}
