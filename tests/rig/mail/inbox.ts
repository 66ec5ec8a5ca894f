import type { Mailbox } from "./mailbox.ts";
import type { Letter } from "./message.ts";
import { until } from "../system/wait.ts";

/** Stores unread mail a minute apart, so that the list shows it in this order. */
export async function leaveUnread({ phone }: Mailbox, newestFirst: (Letter | string)[], minutesAgo = 1): Promise<void> {
  for (const [index, letter] of [...newestFirst.entries()].reverse()) {
    await phone.save(letter, "INBOX", new Date(Date.now() - (minutesAgo + index) * 60_000));
  }
}

/** Waits until the server's folder holds just these, each as its subject and flags: "Lunch \Seen". */
export async function holds({ phone }: Mailbox, folder: string, ...expected: string[]): Promise<void> {
  const wanted = expected.sort().join(", ");
  await until(`${folder} to hold: ${wanted}`, async () => {
    const stored = (await phone.messages(folder)).map(({ subject, flags }) =>
      [subject, ...flags.filter((flag) => flag !== "\\Recent").sort()].join(" "),
    );
    return stored.sort().join(", ") === wanted;
  });
}
