// Whether an edit would send a secret to another host than the one that it was given for.

import type * as bridge from "../bridge";
import type * as T from "../types";
import { hostOf } from "./draft";

export type Handover = {
  secret: "stored-password" | "typed-password" | "command-output" | "sign-in";
  from: string;
  to: string;
};

/** `opened` is the account as it was when its form was opened, and `stored` as it is now. */
export function handoverOf(
  { draft, password, sign_in }: bridge.Submission,
  stored: T.Draft,
  opened: T.Draft,
): Handover | null {
  const [from, to] = [hostOf(stored), hostOf(draft)];
  if (to === "") return null;
  if (to === from) {
    // The host was changed from elsewhere, which the user may not have noticed.
    const isUnseen = password !== "" && to !== hostOf(opened) && hostOf(opened) !== "";
    return isUnseen ? { secret: "typed-password", from: hostOf(opened), to } : null;
  }
  if ("command" in draft.auth) return { secret: "command-output", from, to };
  if (draft.auth.method !== stored.auth.method || password !== "" || sign_in !== null) return null;
  return { secret: draft.auth.method === "password" ? "stored-password" : "sign-in", from, to };
}
