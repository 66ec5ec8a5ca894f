import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import * as bridge from "../bridge";
import { useTask } from "../lib/state/task";
import { inTurn, OnSaved } from "./saving";

/** The account whose settings the controls inside change. Null stands for the general ones. */
export const OfAccount = createContext<number | null>(null);

/** Changes one setting, to a value in the words of `postbellctl settings set`. */
export function useChange(key: string) {
  const account = useContext(OfAccount);
  const onSaved = useContext(OnSaved);
  const task = useTask();

  function change(text: string, onDone?: () => void) {
    const call = () =>
      account === null
        ? bridge.changeSettings([[key, text]])
        : bridge.changeAccountSettings(account, [[key, text]]);
    task.run(inTurn(call), (settings) => {
      onSaved(settings);
      onDone?.();
    });
  }

  return { ...task, change };
}

/** One setting that saves itself. What was entered stays on show until the engine accepts it. */
export function useSetting<Value>(key: string, stored: Value, asText: (value: Value) => string) {
  const [entered, setEntered] = useState<Value | null>(null);
  const { error, change, drop } = useChange(key);

  function enter(value: Value) {
    setEntered(value);
    if (error) drop();
  }

  function save(value: Value) {
    setEntered(value);
    // Typing may have gone on meanwhile.
    change(asText(value), () => setEntered((latest) => (latest === value ? null : latest)));
  }

  function revert() {
    setEntered(null);
    if (error) drop();
  }

  return { value: entered ?? stored, isEntered: entered !== null, error, enter, save, revert };
}
