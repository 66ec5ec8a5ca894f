import { useEffect, useState } from "preact/hooks";

/** The present time. The component is drawn again every `periodMs` while the window is visible. */
export function useNow(periodMs: number): number {
  const [, redraw] = useState(0);

  useEffect(() => {
    let timer: number | undefined;
    function tick() {
      clearTimeout(timer);
      if (document.hidden) return;
      redraw(Date.now());
      // Ticks fall on the same instants for every component, so a hundred countdowns paint once.
      timer = setTimeout(tick, periodMs - (Date.now() % periodMs));
    }
    tick();
    document.addEventListener("visibilitychange", tick);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", tick);
    };
  }, [periodMs]);

  return Date.now();
}
