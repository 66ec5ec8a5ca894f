import type * as T from "../../types";
import { t } from "./language";

export const STATE_WORDS: Record<T.State, () => string> = {
  connecting: () => t("state-connecting"),
  watching: () => t("state-watching"),
  waiting: () => t("state-waiting"),
  "needs-attention": () => t("state-needs-attention"),
  paused: () => t("state-paused"),
  stopped: () => t("state-stopped"),
};
