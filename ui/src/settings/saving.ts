// When and in which order the settings are read and written.

import { createContext } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { finishBeforeClosing, onClosing } from "../lib/closing/closing";
import type * as T from "../types";

/** Hears the settings as they are after each change. */
export const OnSaved = createContext<(settings: T.Settings) => void>(() => undefined);

let last: Promise<unknown> = Promise.resolve();

/** The shell runs calls side by side, so an older value could otherwise overtake a newer one. */
export function inTurn<Result>(call: () => Promise<Result>): Promise<Result> {
  const result = last.then(call);
  last = result.catch(() => undefined);
  return finishBeforeClosing(result);
}

/** Calls `save` when the component goes away or the window closes. */
export function useSaveOnLeaving(save: () => void) {
  const latest = useRef(save);
  latest.current = save;
  useLayoutEffect(() => {
    const saveLatest = () => latest.current();
    const forget = onClosing(saveLatest);
    return () => {
      forget();
      saveLatest();
    };
  }, []);
}
