// Hooks that turn calls to the shell into state.

import { useEffect, useRef, useState } from "preact/hooks";
import type * as T from "../../types";

/** Tauri itself rejects with a plain string, for one when a command is not allowed. */
export function asError(thrown: unknown): T.Error {
  if (typeof thrown === "object" && thrown !== null && "code" in thrown) return thrown as T.Error;
  return {
    code: "other",
    message: { id: "verbatim", args: { text: String(thrown) } },
    field: null,
    remedy: null,
    setting: null,
    step: null,
    server_said: null,
    certificate: null,
    advice: null,
    is_saved: false,
  };
}

/** Runs one call at a time. The result of a call that was overtaken or dropped is ignored. */
export function useTask() {
  const [state, setState] = useState<{ busy: boolean; error: T.Error | null }>({
    busy: false,
    error: null,
  });
  const latest = useRef<Promise<unknown> | null>(null);
  useEffect(() => () => (latest.current = null), []);

  function run<Result>(call: Promise<Result>, onDone?: (result: Result) => void) {
    latest.current = call;
    setState({ busy: true, error: null });
    call.then(
      (result) => {
        if (latest.current !== call) return;
        setState({ busy: false, error: null });
        onDone?.(result);
      },
      (thrown) => {
        if (latest.current !== call) return;
        const error = asError(thrown);
        setState({ busy: false, error: error.code === "cancelled" ? null : error });
      },
    );
  }

  function drop() {
    latest.current = null;
    setState({ busy: false, error: null });
  }

  return { ...state, run, drop };
}

/** Loads a value, and again whenever `key` changes. The old value stays until the new one comes. */
export function useLoaded<Value>(load: () => Promise<Value>, key?: string | number) {
  const [value, set] = useState<Value | null>(null);
  const [error, setError] = useState<T.Error | null>(null);
  const latestLoad = useRef(load);
  latestLoad.current = load;

  useEffect(() => {
    let wanted = true;
    latestLoad.current().then(
      (loaded) => {
        if (!wanted) return;
        set(loaded);
        setError(null);
      },
      (thrown) => wanted && setError(asError(thrown)),
    );
    return () => (wanted = false);
  }, [key]);

  return { value, error, set };
}
