import { createCipheriv, getDiffieHellman, hkdfSync, randomBytes } from "node:crypto";
import { Message, Variant } from "@jellybrick/dbus-next";
import type { Desktop } from "./desktop.ts";
import { SECRET_SERVICE } from "./keyring.ts";

const COLLECTION = `${SECRET_SERVICE.path}/collection/wallet`;
const SESSIONS = `${SECRET_SERVICE.path}/session/`;

/** A Secret Service with one secret, which its first session cannot decrypt. KWallet has some like that. */
export async function startFaultyWallet(desktop: Desktop, secret: string): Promise<void> {
  const keys: Buffer[] = [];

  function answer({ member, body }: Message): [signature: string, body: unknown[]] {
    switch (member) {
      case "OpenSession": {
        const exchange = getDiffieHellman("modp2");
        const ours = exchange.generateKeys();
        const shared = exchange.computeSecret((body[1] as Variant<Buffer>).value);
        keys.push(Buffer.from(hkdfSync("sha256", shared, "", "", 16)));
        return ["vo", [new Variant("ay", ours), `${SESSIONS}${keys.length - 1}`]];
      }
      case "Get":
        return ["v", [body[1] === "Collections" ? new Variant("ao", [COLLECTION]) : new Variant("b", false)]];
      case "GetAll":
        return ["a{sv}", [{ Collections: new Variant("ao", [COLLECTION]), Locked: new Variant("b", false) }]];
      case "SearchItems":
        return ["aoao", [[`${COLLECTION}/1`], []]];
      case "GetSecret": {
        const [session, vector] = [body[0] as string, randomBytes(16)];
        const number = Number(session.slice(SESSIONS.length));
        // Without its padding, it cannot be mistaken for a secret by chance.
        const cipher = createCipheriv("aes-128-cbc", keys[number] ?? "", vector).setAutoPadding(number > 0);
        const value = Buffer.concat([cipher.update(number > 0 ? secret : "x".repeat(16)), cipher.final()]);
        return ["(oayays)", [[session, vector, value, "text/plain"]]];
      }
      default:
        return ["o", [COLLECTION]];
    }
  }

  const connection = await desktop.bus.connect();
  connection.addMethodHandler((call) => {
    connection.send(Message.newMethodReturn(call, ...answer(call)));
    return true;
  });
  await connection.requestName(SECRET_SERVICE.destination, 0);
}
