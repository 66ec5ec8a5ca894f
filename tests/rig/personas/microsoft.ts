import { type Persona, type Quirk, refuse } from "./persona.ts";
import { limitsConnections, refusesSignInWith } from "./quirks.ts";

// What outlook.office365.com is widely quoted as listing. This is a report without a public source of its own;
// https://github.com/jstedfast/MailKit has older captures in UnitTests/Net/Imap/Resources.
const CAPABILITIES = "IMAP4 IMAP4rev1 SASL-IR UIDPLUS MOVE ID UNSELECT CHILDREN IDLE NAMESPACE LITERAL+";

/** Outlook.com and Microsoft 365. The Dovecot behind it has to take OAuth tokens. */
export function microsoft(): Persona {
  return {
    greeting: "The Microsoft Exchange IMAP4 service is ready.",
    capabilities: { beforeSignIn: `${CAPABILITIES} AUTH=XOAUTH2 LOGINDISABLED`, afterSignIn: CAPABILITIES },
    quirks: [
      takesNoPassword,
      // The words are from mscdex/node-imap#523. The number is a report without a public source.
      limitsConnections(20, "BAD User is authenticated but not connected."),
      // See https://github.com/MicrosoftDocs/office-developer-exchange-docs, docs/legacy-protocols.
      refusesSignInWith("NO AUTHENTICATE failed."),
      tellsBeforeIdling,
    ],
  };
}

/** Only OAuth is taken. The words are a report without a public source. */
const takesNoPassword: Quirk = (command, next) => {
  if (command.verb === "LOGIN") return refuse("NO LOGIN failed.");
  const isOtherMechanism = command.verb === "AUTHENTICATE" && command.args[0]?.toUpperCase() !== "XOAUTH2";
  return isOtherMechanism ? refuse("NO Basic authentication is disabled.") : next(command);
};

/** Mail that came since the last command is told of before the "+" that begins IDLE (Webklex/php-imap#258). */
const tellsBeforeIdling: Quirk = async (command, next, session) => {
  if (command.verb === "IDLE") await session.ask("NOOP");
  return next(command);
};
