// Shows Postbell on the user's own desktop, with two throw-away mail servers and a temporary data directory.

import { Authority } from "../rig/network/certificates.ts";
import { Dovecot } from "../rig/servers/dovecot.ts";
import { Mailbox } from "../rig/mail/mailbox.ts";
import { Postbell, program } from "../rig/app/postbell.ts";
import { Scope } from "../rig/system/scope.ts";
import { sleep, until } from "../rig/system/wait.ts";
import { OLD_MAIL } from "./old-mail.ts";

const scope = new Scope();
const app = new Postbell(scope, process.env);
const identity = new Authority(scope).selfSigned();

/** A password command and a pin leave the user's keyring and trust store out of it. */
async function addAccount(mailbox: Mailbox): Promise<void> {
  for (const folder of ["Trash", "Junk"]) await mailbox.phone.createFolder(folder);
  for (const { minutesAgo, ...letter } of OLD_MAIL[mailbox.name] ?? []) {
    const at = new Date(Date.now() - minutesAgo * 60_000);
    await mailbox.phone.save({ ...letter, headers: { ...letter.headers, Date: at.toUTCString() } }, "INBOX", at);
  }
  await app.run(...mailbox.addCommand(), "--password-command", `echo ${mailbox.password}`, "--pin", identity.sha256);
}

async function send(mailbox: Mailbox, from: string, subject: string, body: string): Promise<void> {
  console.log(`Mail for ${mailbox.name}: ${subject}`);
  await mailbox.deliver({ from, subject, body });
}

const work = await Mailbox.create(await Dovecot.start(scope, identity), "Work");
const home = await Mailbox.create(await Dovecot.start(scope, identity), "Home");
const mailboxes = [work, home, await Mailbox.create(home.server, "Club")];
for (const mailbox of mailboxes) await addAccount(mailbox);
const owner = await app.hidden();
// The scope closes at exit, whatever the cause.
owner.process.on("exit", (status) => {
  if (status !== 0) console.error(owner.report());
  process.exit(status ?? 1);
});
for (const { name } of mailboxes) await app.account(name, "watching");
app.spawn([program("postbell")]);
console.log("Postbell is watching three made-up accounts. End the demo with Ctrl-C, or Quit in the tray.");

for (;;) {
  await sleep(4);
  await send(work, "Book Club <club@example.test>", "Lunch?", "There is a new place by the river. Half past twelve?");
  await sleep(8);
  await send(home, "Example Bank <bank@example.test>", "Your sign-in code", "Your verification code is 482913.");
  await sleep(6);

  console.log("Work's server goes away. See its retry window widen.");
  await work.server.stop();
  await sleep(20);
  await send(
    work,
    "Design Team <design@example.test>",
    "Sent during the outage",
    "It waited on the server, and was not lost.",
  );
  await sleep(15);
  console.log("Work's server is back. Postbell finds it at its next try, or at once with Retry now.");
  await work.server.resume();
  // The user may have paused or removed the account meanwhile.
  await until(
    "the reconnect",
    async () => (await app.status()).accounts.every(({ state }) => state !== "waiting"),
    Infinity,
    1000,
  );
  // Long enough for the connection to prove itself, so that the next outage starts from the first window.
  await sleep(35);
}
