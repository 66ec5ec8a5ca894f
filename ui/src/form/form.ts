// What the account form holds, and the one call to the shell that it may have running.

import { useEffect, useRef, useState } from "preact/hooks";
import * as bridge from "../bridge";
import { useTask } from "../lib/task";
import type * as T from "../types";

export const BLANK: T.Draft = {
  address: "",
  name: "",
  protocol: "imap",
  path: "",
  user: "",
  host: "",
  port: "",
  security: null,
  auth: { method: "password" },
  folders: ["INBOX"],
  poll_interval: "",
  pin: "",
  webmail: "",
  archive_folder: "",
  only: "all",
  proxy: "",
};

export type Activity = "discover" | "oauth" | "folders" | "check" | "save";
export type Form = ReturnType<typeof useForm>;

type TextKey = Exclude<keyof T.Draft, "protocol" | "security" | "auth" | "folders" | "only">;

export function useForm(id: number | null, initial: T.Draft, onSaved: (id: number) => void) {
  const [draft, setDraft] = useState(initial);
  const [password, setPassword] = useState("");
  const [proxyPassword, setProxyPassword] = useState("");
  const [activity, setActivity] = useState<Activity | null>(null);
  const [step, setStep] = useState<T.Step | null>(null);
  const task = useTask();
  const { busy, error } = task;

  // A browser sign-in or a slow server must not outlive the form.
  const running = useRef(false);
  running.current = busy;
  useEffect(() => () => running.current && cancelInShell(), []);

  function start<Result>(what: Activity, call: Promise<Result>, onDone: (result: Result) => void) {
    setActivity(what);
    task.run(call, onDone);
  }

  function cancel() {
    task.drop();
    cancelInShell();
  }

  function change(changes: Partial<T.Draft>) {
    setDraft((old) => ({ ...old, ...changes }));
    // A failure stays for its advice, unless it may be about another server or account by now.
    if (error?.certificate || error?.field || "address" in changes) task.drop();
  }

  function submission(of = draft): bridge.Submission {
    return {
      id,
      draft: { ...of, folders: of.folders.filter((line) => line !== "") },
      password: of.auth.method === "password" ? password : "",
      proxy_password: of.protocol === "maildir" ? "" : proxyPassword,
    };
  }

  const save = (of = draft) => start("save", bridge.saveAccount(submission(of)), onSaved);

  function checkAndSave(of = draft) {
    setStep(null);
    start("check", bridge.checkAccount(submission(of), setStep), () => save(of));
  }

  const errorAt = (...fields: T.Field[]) =>
    error?.code === "input" && error.field && fields.includes(error.field) ? error : null;

  const bind = (name: TextKey) => ({
    name,
    value: draft[name],
    error: errorAt(name),
    onInput: (value: string) => change({ [name]: value }),
  });

  return {
    isNew: id === null,
    draft,
    password,
    setPassword,
    proxyPassword,
    setProxyPassword,
    activity,
    step,
    busy,
    error,
    start,
    cancel,
    change,
    submission,
    save,
    checkAndSave,
    errorAt,
    bind,
  };
}

/** The form has already dropped the call, so it does not matter if this fails. */
function cancelInShell() {
  bridge.cancel().catch(() => undefined);
}
