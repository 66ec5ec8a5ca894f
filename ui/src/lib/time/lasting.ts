import { useEffect, useState } from "preact/hooks";

const NOTICEABLE_MS = 700;

/** Whether something has been so for a moment. Words about a shorter state would only flicker. */
export function useLasting(isSo: boolean): boolean {
  const [hasLasted, setLasted] = useState(false);
  useEffect(() => {
    if (!isSo) return setLasted(false);
    const timer = setTimeout(() => setLasted(true), NOTICEABLE_MS);
    return () => clearTimeout(timer);
  }, [isSo]);
  return isSo && hasLasted;
}
