import type * as T from "../types";

export const EFFECTS: Record<T.Effect, string> = { mute: "Mute", vip: "VIP" };

export const SUBJECTS: Record<T.Subject, string> = {
  sender: "Sender",
  domain: "Domain",
  subject: "Subject",
  list: "Mailing list",
  folder: "Folder",
  account: "Account",
};

/** No two rules have the same words. */
export const ruleWords = (rule: T.Rule) =>
  `${EFFECTS[rule.effect]} ${SUBJECTS[rule.on]} ${rule.value}`;
