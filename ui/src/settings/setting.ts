import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import * as bridge from "../bridge";
import { useTask } from "../lib/task";
import type * as T from "../types";

/** Hears the settings as they are after each change. */
export const OnSaved = createContext<(settings: T.Settings) => void>(() => undefined);

/** One setting that saves itself. What was entered stays on show until the engine accepts it. */
export function useSetting<Value>(key: string, stored: Value, asText: (value: Value) => string) {
  const [entered, enter] = useState<Value | null>(null);
  const onSaved = useContext(OnSaved);
  const task = useTask();

  function save(value: Value) {
    enter(value);
    task.run(bridge.changeSettings([[key, asText(value)]]), (settings) => {
      onSaved(settings);
      // Typing may have gone on meanwhile.
      enter((latest) => (latest === value ? null : latest));
    });
  }

  // The engine names the key, for the command line. Here the error stands under its field.
  const error = task.error && {
    ...task.error,
    message: task.error.message.replace(`${key}: `, ""),
  };
  return { value: entered ?? stored, error, enter, save };
}
