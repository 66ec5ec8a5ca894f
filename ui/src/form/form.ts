// What the account form holds, and the one call to the shell that it may have running.

import { useEffect, useRef, useState } from "preact/hooks";
import * as bridge from "../bridge";
import { asError, useTask } from "../lib/state/task";
import type * as T from "../types";
import { hostOf, isLocal } from "./draft";
import { differences, forget, recall, submissionOf, useKeep } from "./typed";

export type Activity = "address" | "discover" | "oauth" | "folders" | "check" | "save";
export type Form = ReturnType<typeof useForm>;

type TextKey = Exclude<keyof T.Draft, "protocol" | "security" | "auth" | "folders" | "only">;
type Action = (submission: bridge.Submission) => void;

type Options = {
  /** Names what is typed here, apart from other forms. */
  key: string;
  /** Null for a new account. */
  id: number | null;
  /** The account before anything is typed. */
  base: T.Draft;
  /** The stored sign-in no longer works. */
  isRefused?: boolean;
  onSaved: (id: number) => void;
};

export function useForm({ key, id, base, isRefused = false, onSaved }: Options) {
  const typed = recall(key);
  const keep = useKeep(key);
  const draft = { ...base, ...typed.changes };
  const [activity, setActivity] = useState<Activity | null>(null);
  const [step, setStep] = useState<T.SetupStep | null>(null);
  // Unlike typed text these two end with the form, so that no later edit uses them unawares.
  const [signIn, setSignIn] = useState<{ handle: number; identity: string } | null>(null);
  const [agreedHost, setAgreedHost] = useState<string | null>(null);
  const [question, setQuestion] = useState<{ goOn: () => void } | null>(null);
  const task = useTask();
  const { busy, error } = task;
  useCancelOnLeaving(busy);

  const identity = identityOf(draft);
  const handle = signIn?.identity === identity ? signIn.handle : null;
  const hasStoredGrant = id !== null && !isRefused && identityOf(base) === identity;
  const needsBrowser =
    draft.auth.method === "oauth" && !isLocal(draft) && handle === null && !hasStoredGrant;

  function start<Result>(what: Activity, call: Promise<Result>, onDone: (result: Result) => void) {
    setActivity(what);
    task.run(call, onDone);
  }

  function cancel() {
    task.drop();
    cancelInShell();
  }

  function change(changes: Partial<T.Draft>) {
    keep({ changes: differences({ ...recall(key).changes, ...changes }, base) });
    // A failure stays for its advice, unless it may be about another server or account by now.
    const isAnother = ["address", "protocol", "auth"].some((name) => name in changes);
    if (error?.certificate || error?.field || isAnother) task.drop();
  }

  function discard() {
    forget(key);
    setSignIn(null);
    setAgreedHost(null);
    task.drop();
  }

  const submission = () => ({ ...submissionOf(id, base, recall(key)), sign_in: handle });

  function checkAddress(onGood: () => void) {
    start("address", bridge.checkAddress(id, draft.address), onGood);
  }

  function inBrowser(action: Action) {
    if (draft.auth.method !== "oauth") return;
    const { client } = draft.auth;
    checkAddress(() =>
      start("oauth", bridge.oauthSignIn(client, typed.clientSecret, submission()), (handle) => {
        setSignIn({ handle, identity });
        action({ ...submission(), sign_in: handle });
      }),
    );
  }

  /** Everything that connects or saves goes through here, to get the sign-in or leave that it needs. */
  function connect(action: Action) {
    const wanted = submission();
    const host = hostOf(wanted.draft);
    const isOtherHost = id !== null && host !== "" && host !== hostOf(base) && host !== agreedHost;
    if (needsBrowser) return inBrowser(action);
    if (!isOtherHost || !usesOldSecret(wanted, base)) return action(wanted);
    setQuestion({
      goOn() {
        setAgreedHost(host);
        action(wanted);
      },
    });
  }

  const save: Action = (wanted) => start("save", saveAndForget(key, wanted), onSaved);

  const checkAndSave: Action = (wanted) => {
    setStep(null);
    start("check", bridge.checkAccount(wanted, setStep), () => save(wanted));
  };

  const errorAt = (...fields: T.Field[]) =>
    error?.code === "input" && error.field && fields.includes(error.field) ? error : null;

  const bind = (name: TextKey) => ({
    name,
    value: draft[name],
    error: errorAt(name),
    onInput: (value: string) => change({ [name]: value }),
  });

  const bindSecret = (name: "password" | "proxyPassword" | "clientSecret") => ({
    secret: true,
    value: typed[name],
    onInput: (value: string) => keep({ [name]: value }),
  });

  return {
    id,
    isNew: id === null,
    base,
    draft,
    typed,
    activity,
    step,
    busy,
    error,
    needsBrowser,
    agreedHost,
    setAgreedHost,
    question,
    dismissQuestion: () => setQuestion(null),
    keep,
    change,
    discard,
    start,
    cancel,
    submission,
    checkAddress,
    connect,
    saveAnyway: () => connect(save),
    checkAndSave: () => connect(checkAndSave),
    signInAgain: () => inBrowser(checkAndSave),
    errorAt,
    bind,
    bindSecret,
  };
}

/** What was typed is forgotten even if its form has been left by the time that it is saved. */
export async function saveAndForget(key: string, submission: bridge.Submission): Promise<number> {
  try {
    const id = await bridge.saveAccount(submission);
    forget(key);
    return id;
  } catch (thrown) {
    if (asError(thrown).is_saved) forget(key);
    throw thrown;
  }
}

/** A browser sign-in holds for one address, protocol and client. */
function identityOf({ address, protocol, auth }: T.Draft): string {
  return JSON.stringify([address.trim().toLowerCase(), protocol, auth]);
}

/** Whether the server would get a secret that the user has not just given for it. */
function usesOldSecret({ draft, password, sign_in }: bridge.Submission, stored: T.Draft): boolean {
  if ("command" in draft.auth) return true;
  return draft.auth.method === stored.auth.method && password === "" && sign_in === null;
}

/** A browser sign-in or a slow server must not outlive the page. */
export function useCancelOnLeaving(busy: boolean) {
  const running = useRef(false);
  running.current = busy;
  useEffect(() => () => running.current && cancelInShell(), []);
}

/** The page has already dropped the call, so it does not matter if this fails. */
export function cancelInShell() {
  bridge.cancel().catch(() => undefined);
}
