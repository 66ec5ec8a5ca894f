import { opensFolder, type Persona, type Quirk, refuse } from "./persona.ts";
import { refusesSignInWith, rewrites } from "./quirks.ts";

// There is no IDLE and no MOVE (pimalaya/himalaya#651), and SASL-IR is listed (pimalaya/himalaya#729).
const CAPABILITIES = "IMAP4rev1 SPECIAL-USE ID LITERAL+ UIDPLUS SASL-IR AUTH=PLAIN";

/** 163.com and 126.com. */
export function netease(): Persona {
  return {
    greeting: "Coremail System IMap Server Ready",
    capabilities: { beforeSignIn: CAPABILITIES, afterSignIn: CAPABILITIES },
    quirks: [
      refusesInlineResponses,
      // See modern-email/defects#25.
      refusesSignInWith("NO LOGIN Login error or password error"),
      wantsIdFirst,
      // A folder is opened without UIDNEXT, and STATUS comes back empty.
      // See https://github.com/chatmail/core, src/imap/select_folder.rs.
      rewrites(["SELECT", "EXAMINE"], (line) => (line.includes("[UIDNEXT ") ? [] : line)),
      rewrites(["STATUS"], (line) => line.replace(/^(\* STATUS .*)\(.*\)$/s, "$1()")),
    ],
  };
}

/** Despite SASL-IR, a response on the line of AUTHENTICATE is a syntax error (pimalaya/himalaya#729). */
const refusesInlineResponses: Quirk = (command, next) =>
  command.verb === "AUTHENTICATE" && command.args.length > 1 ? refuse("BAD Request not ending with") : next(command);

/** No folder opens until the client has sent ID after its sign-in (pimalaya/himalaya#651). */
const wantsIdFirst: Quirk = (command, next, session) =>
  opensFolder(command) && !session.verbs.includes("ID")
    ? refuse(`NO ${command.verb} Unsafe Login. Please contact kefu@188.com for help`)
    : next(command);
