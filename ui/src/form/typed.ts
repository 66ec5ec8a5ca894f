// What the user has typed into the account forms of the page on show. "Add account" has several: its
// own, and one for each account that it offers to import. It is in this process's memory only.

import { useState } from "preact/hooks";
import type * as bridge from "../bridge";
import type * as T from "../types";
import { fitted, isLocal } from "./draft";

export type Typed = {
  /** Only the fields that differ from the stored, imported or discovered account. */
  changes: Partial<T.Draft>;
  password: string;
  proxyPassword: string;
  clientSecret: string;
  /** What was typed for the ways to sign in that are not chosen now. */
  otherAuths: Partial<Record<T.Auth["method"], T.Auth>>;
  /** The same for the protocols. */
  otherServers: Partial<Record<T.Protocol, Pick<T.Draft, "host" | "port" | "security">>>;
  /** How far a new account has come. */
  stage: "address" | "online-accounts" | "found" | "manual";
  /** The last look-up. At the stage "address" it was for an address that has since been corrected. */
  discovery: T.Discovery | null;
};

const NOTHING: Typed = {
  changes: {},
  password: "",
  proxyPassword: "",
  clientSecret: "",
  otherAuths: {},
  otherServers: {},
  stage: "address",
  discovery: null,
};

const forms = new Map<string, Typed>();

export const recall = (key: string) => forms.get(key) ?? NOTHING;
export const forget = (key: string) => void forms.delete(key);
export const forgetAll = () => forms.clear();
export const someFormHoldsText = () => [...forms.values()].some(holdsText);

export function keep(key: string, more: Partial<Typed>) {
  forms.set(key, { ...recall(key), ...more });
}

/** As `keep`, and draws the component again. */
export function useKeep(key: string) {
  const [, setDrawn] = useState(0);
  return (more: Partial<Typed>) => {
    keep(key, more);
    setDrawn((times) => times + 1);
  };
}

export function holdsText({ changes, password, proxyPassword, clientSecret }: Typed): boolean {
  return Object.keys(changes).length > 0 || password + proxyPassword + clientSecret !== "";
}

export function differences(changes: Partial<T.Draft>, base: T.Draft): Partial<T.Draft> {
  const differs = ([name, value]: [string, unknown]) =>
    JSON.stringify(value) !== JSON.stringify(base[name as keyof T.Draft]);
  return Object.fromEntries(Object.entries(changes).filter(differs));
}

export function submissionOf(id: number | null, base: T.Draft, typed: Typed): bridge.Submission {
  const draft = fitted({ ...base, ...typed.changes });
  return {
    id,
    draft,
    password: draft.auth.method === "password" && !isLocal(draft) ? typed.password : "",
    proxy_password: isLocal(draft) ? "" : typed.proxyPassword,
    sign_in: null,
  };
}
