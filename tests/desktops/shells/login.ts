import { Message, Variant } from "@jellybrick/dbus-next";
import type { Bus } from "../../rig/desktop/bus.ts";

const LOGIND = "org.freedesktop.login1";
const GDM = "org.gnome.DisplayManager";
const SESSION = "/org/freedesktop/login1/session/test";

/** As much of logind and GDM as a lock screen needs. It locks and unlocks as `loginctl` does, with no password. */
export class Login {
  static async start(bus: Bus): Promise<Login> {
    bus.connection.addMethodHandler((call) => {
      const reply = answer(call);
      if (reply) bus.connection.send(reply);
      return reply !== undefined;
    });
    for (const name of [LOGIND, GDM]) await bus.connection.requestName(name, 0);
    return new Login(bus);
  }

  private constructor(private readonly bus: Bus) {}

  setLocked(on: boolean): void {
    this.bus.connection.send(Message.newSignal(SESSION, `${LOGIND}.Session`, on ? "Lock" : "Unlock"));
  }
}

function answer(call: Message): Message | undefined {
  if (call.member.startsWith("GetSession")) return Message.newMethodReturn(call, "o", [SESSION]);
  if (call.member === "Get" && call.body[0] === `${GDM}.Manager`) {
    return Message.newMethodReturn(call, "v", [new Variant("s", "43.0")]);
  }
  if (call.member === "GetAll" && call.path === SESSION) {
    return Message.newMethodReturn(call, "a{sv}", [{ Active: new Variant("b", true) }]);
  }
  return undefined;
}
