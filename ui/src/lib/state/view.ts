export type View =
  | { page: "home"; offerLogIn?: boolean }
  | { page: "add" | "settings" }
  | { page: "edit" | "history"; id: number };
