import { Message, Variant } from "@jellybrick/dbus-next";
import type { Bus } from "./bus.ts";

const SETTINGS = "org.freedesktop.portal.Settings";
const SCHEME = ["org.freedesktop.appearance", "color-scheme"];

/** Stands in for the portal through which GNOME and KDE tell of dark mode. */
export class Portal {
  static async start(bus: Bus, dark: boolean): Promise<Portal> {
    const portal = new Portal(bus, dark);
    bus.connection.addMethodHandler((call) => {
      if (call.interface !== SETTINGS || call.body.join() !== SCHEME.join()) return false;
      // The real one wraps the value twice.
      bus.connection.send(Message.newMethodReturn(call, "v", [new Variant("v", portal.scheme())]));
      return true;
    });
    await bus.connection.requestName("org.freedesktop.portal.Desktop", 0);
    return portal;
  }

  private constructor(
    private readonly bus: Bus,
    private dark: boolean,
  ) {}

  setDark(dark: boolean): void {
    this.dark = dark;
    const body = [...SCHEME, this.scheme()];
    this.bus.connection.send(
      Message.newSignal("/org/freedesktop/portal/desktop", SETTINGS, "SettingChanged", "ssv", body),
    );
  }

  private scheme(): Variant {
    return new Variant("u", this.dark ? 1 : 0);
  }
}
