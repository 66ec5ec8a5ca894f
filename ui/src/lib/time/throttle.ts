import { useEffect, useRef, useState } from "preact/hooks";

/** Follows `value`, but changes no more than once in `periodMs`. */
export function useThrottled<Value>(value: Value, periodMs: number): Value {
  const [shown, show] = useState(value);
  const changedAt = useRef(-Infinity);

  useEffect(() => {
    if (value === shown) return;
    function change() {
      changedAt.current = performance.now();
      show(value);
    }
    const waitMs = changedAt.current + periodMs - performance.now();
    if (waitMs <= 0) return change();
    const timer = setTimeout(change, waitMs);
    return () => clearTimeout(timer);
  }, [value, shown, periodMs]);

  return shown;
}
