// The actions that a server has yet to carry out.

import type { Pending } from "./contract.ts";
import type { Postbell } from "./postbell.ts";
import { until } from "../system/wait.ts";

export function pending(app: Postbell): Promise<Pending[]> {
  return app.json("mail", "pending");
}

/** Waits until this many actions are waiting, in all accounts together. */
export async function waitingActions(app: Postbell, count: number): Promise<void> {
  const look = async () => (await app.status()).accounts.reduce((sum, account) => sum + account.pending, 0) === count;
  await until(`${count} waiting actions`, look, 60);
}

/** Has each account that is down try at once, and waits until no action is left. */
export async function catchUp(app: Postbell): Promise<void> {
  const look = async () => {
    const { accounts } = await app.status();
    if (accounts.some(({ state }) => state === "waiting")) await app.run("retry");
    return accounts.every(({ state, pending }) => state === "watching" && !pending);
  };
  await until("every account to be watched, with no action waiting", look, 60, 200);
}
