import type * as T from "../../types";
import { Store } from "./store";

/** The engine's latest state. Null until the first has come, and while the shell gives none. */
export const latestSnapshot = new Store<T.Snapshot | null>(null);
