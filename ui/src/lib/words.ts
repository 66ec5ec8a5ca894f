import type * as T from "../types";

export const STATE_WORDS: Record<T.State, string> = {
  connecting: "Connecting",
  watching: "Watching",
  waiting: "Waiting",
  "needs-attention": "Needs attention",
  paused: "Paused",
  stopped: "Not running",
};
