import type { AccountStatus } from "./contract.ts";
import { Mailbox } from "../mail/mailbox.ts";
import type { Postbell } from "./postbell.ts";
import { until } from "../system/wait.ts";
import type { World } from "../world.ts";

/** Adds the accounts "User1", "User2" and so on. */
export async function addCrowd({ add, server }: World, count: number): Promise<Mailbox[]> {
  const mailboxes = [];
  for (let number = 1; number <= count; number++) {
    const mailbox = await Mailbox.create(server, `User${number}`);
    await add(mailbox, ["--no-check"]);
    mailboxes.push(mailbox);
  }
  return mailboxes;
}

/** Waits until the status of every account passes this test. */
export function everyAccount(
  app: Postbell,
  passes: (account: AccountStatus) => unknown,
  seconds?: number,
): Promise<AccountStatus[]> {
  const look = async () => {
    const { accounts } = await app.status();
    return accounts.length > 0 && accounts.every(passes) && accounts;
  };
  return until(`every account: ${String(passes)}`, look, seconds, 250);
}
