export type View =
  | { page: "home"; offerLogIn?: boolean }
  | { page: "add" | "settings" }
  | { page: "history"; id: number }
  /** With `toMend` the form goes straight to the cure of the account's problem. */
  | { page: "edit"; id: number; toMend?: boolean };
