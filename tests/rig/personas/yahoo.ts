import { type Command, isOk, isSignIn, type Persona, type Quirk, refuse } from "./persona.ts";
import { neverPushes, refusesSignInWith } from "./quirks.ts";
import { words } from "./wire.ts";

const MESSAGE_LIMIT = 1000;

/** Yahoo and AOL. */
export function yahoo(): Persona {
  return {
    greeting: "Welcome! IMAP Server up and ready to accept your request",
    // MESSAGELIMIT is from djc/imap-proto#198, and the rest is a report without a public source.
    // UIDONLY and PARTIAL are left out, as Dovecot cannot play them.
    capabilities: {
      beforeSignIn: "IMAP4rev1 SASL-IR AUTH=PLAIN AUTH=XOAUTH2 ID MOVE NAMESPACE UIDPLUS LITERAL+ CHILDREN",
      afterSignIn:
        "IMAP4rev1 ID MOVE NAMESPACE UIDPLUS LITERAL+ CHILDREN UNSELECT IDLE ENABLE LIST-EXTENDED LIST-STATUS " +
        `SPECIAL-USE MESSAGELIMIT=${MESSAGE_LIMIT}`,
    },
    quirks: [
      limitsSignIns(),
      // These words are a report without a public source.
      refusesSignInWith("NO [AUTHENTICATIONFAILED] LOGIN Invalid credentials"),
      // IDLE tells of no deletion. This is a report without a public source.
      neverPushes("EXPUNGE"),
      refusesLongCommands,
      takesUidBounds,
      looksAtTheNewestOnly,
    ],
  };
}

/** About ten sign-ins are allowed in eight minutes, which no test outlasts. This is a report without a public source. */
function limitsSignIns(): Quirk {
  let signIns = 0;
  return (command, next) =>
    isSignIn(command) && ++signIns > 10 ? refuse("NO [LIMIT] LOGIN Rate limit hit.") : next(command);
}

/** A command has to stay under 1,000 bytes: https://github.com/jstedfast/MailKit, MailKit/Net/Imap/ImapEngine.cs. */
const refusesLongCommands: Quirk = (command, next) =>
  command.args.join(" ").length >= 1000 ? refuse("BAD Command line too long") : next(command);

/** MESSAGELIMIT brings the search keys UIDAFTER and UIDBEFORE: https://www.rfc-editor.org/rfc/rfc9738 */
const takesUidBounds: Quirk = (command, next) => {
  if (command.verb !== "SEARCH") return next(command);
  const criteria = command.args
    .join(" ")
    .replace(/UIDAFTER (\d+)/gi, (_, uid: string) => `UID ${Number(uid) + 1}:${2 ** 32 - 2}`)
    .replace(/UIDBEFORE (\d+)/gi, (_, uid: string) => (Number(uid) > 1 ? `UID 1:${Number(uid) - 1}` : "NOT ALL"));
  return next({ ...command, args: words(criteria) });
};

/**
 * The limit is on the messages that are looked at, not on those that match. The newest are taken, and the
 * tagged reply names the lowest UID among them: https://www.rfc-editor.org/rfc/rfc9738
 */
const looksAtTheNewestOnly: Quirk = async (command, next, session) => {
  if (command.verb !== "SEARCH" && command.verb !== "FETCH") return next(command);
  const range = rangeOf(command);
  const uids = await session.ask(`UID SEARCH ${range}`);
  if (uids.length <= MESSAGE_LIMIT) return next(command);

  const lowest = uids.at(-MESSAGE_LIMIT);
  const newest = `UID ${lowest}:*`;
  const numbers = () => session.ask(`${command.byUid ? "UID " : ""}SEARCH ${range} ${newest}`);
  const args =
    command.verb === "SEARCH" ? [...command.args, newest] : [(await numbers()).join(), ...command.args.slice(1)];
  const answer = await next({ ...command, args });
  return isOk(answer) ? { ...answer, result: `OK [MESSAGELIMIT ${MESSAGE_LIMIT} ${lowest}] Partial result` } : answer;
};

/** The search keys for the messages that a command names by number or UID. */
function rangeOf({ verb, byUid, args }: Command): string {
  if (verb === "FETCH") return `${byUid ? "UID " : ""}${args[0]}`;
  const sets = args.join(" ").match(/(?<=^| )(NOT )?(UID )?[\d*][\d*:,]*(?= |$)/gi);
  return sets?.join(" ") ?? "ALL";
}
