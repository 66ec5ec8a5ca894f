import { type Persona, type Quirk, refuse } from "./persona.ts";
import { refusesSignInWith } from "./quirks.ts";
import { readFetch } from "./wire.ts";

// These words are a report without a public source.
const REFUSAL = "NO [AUTHENTICATIONFAILED] Authentication Failed";

/** The subject of a message that the server lists and never sends. */
export const PHANTOM = "Phantom";

export function icloud(): Persona {
  return {
    greeting: "iSCREAM ready to rumble",
    // IDLE is listed only after the sign-in, and MOVE never. From the captures in
    // https://github.com/jstedfast/MailKit, UnitTests/Net/Imap/Resources/icloud.
    capabilities: {
      beforeSignIn: "IMAP4 IMAP4rev1 SASL-IR AUTH=PLAIN",
      afterSignIn:
        "IMAP4 IMAP4rev1 CONDSTORE ENABLE NAMESPACE UIDPLUS CHILDREN UNSELECT SORT ESEARCH SASL-IR ID IDLE LIST-STATUS",
    },
    quirks: [takesOnlyLogin, refusesSignInWith(REFUSAL), neverSendsPhantoms],
  };
}

/** AUTH=PLAIN is listed and refused, while LOGIN works (jstedfast/MailKit#295, thunderbird/thunderbird-android#2650). */
const takesOnlyLogin: Quirk = (command, next) => (command.verb === "AUTHENTICATE" ? refuse(REFUSAL) : next(command));

/** SEARCH lists a UID for which FETCH answers OK and nothing. This is a report without a public source. */
export const neverSendsPhantoms: Quirk = async (command, next, session) => {
  if (command.verb !== "FETCH") return next(command);
  const phantoms = (await session.ask(`UID SEARCH SUBJECT ${PHANTOM}`)).map((uid) => `UID ${uid}`);
  const isPhantom = (line: string) => readFetch(line)?.items.some((item) => phantoms.includes(item));
  const answer = await next(command);
  return { ...answer, untagged: answer.untagged.filter((line) => !isPhantom(line)) };
};
