import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import type { Variant } from "@jellybrick/dbus-next";
import type { Child, Env } from "../../rig/system/child.ts";
import type { Desktop } from "../../rig/desktop/desktop.ts";
import { Pointer } from "./pointer.ts";
import { type Entry, NOTIFICATIONS, type Shell, startService, TRAY, withoutMarkup } from "./shell.ts";

const MAKO = { destination: NOTIFICATIONS, path: "/fr/emersion/Mako", interface: "fr.emersion.Mako" };
const WATCHER = { destination: TRAY, path: "/StatusNotifierWatcher", interface: "org.freedesktop.DBus.Properties" };

// In tabs, one window covers another.
const SWAY_CONFIG = "output * resolution 1280x800\nworkspace_layout tabbed\nxwayland disable\n";
const MAKO_CONFIG = "[mode=do-not-disturb]\ninvisible=1\n";
const WAYBAR_CONFIG = { height: 30, "modules-left": ["tray"], tray: { "icon-size": 24 } };

interface Node {
  name: string;
  focused: boolean;
  nodes: Node[];
  floating_nodes: Node[];
}

type Listed = Record<"summary" | "body" | "app-icon", Variant<string>> & {
  id: Variant<number>;
  actions: Variant<Record<string, string>>;
};

/** Sway, nested in the X display, with mako and Waybar. */
export class Sway implements Shell {
  private readonly pointer: Pointer;

  static async start(desktop: Desktop): Promise<Sway> {
    const env = await startCompositor(desktop);
    const configured = (program: string, config: string) => {
      writeFileSync(desktop.scratch(`${program}.conf`), config);
      return [program, "--config", desktop.scratch(`${program}.conf`)];
    };
    const mako = await startService(desktop, NOTIFICATIONS, configured("mako", MAKO_CONFIG), env);
    const waybar = configured("waybar", JSON.stringify(WAYBAR_CONFIG));
    await startService(desktop, TRAY, waybar, env);
    return new Sway(desktop, env, mako);
  }

  private constructor(
    private readonly desktop: Desktop,
    readonly env: Env,
    readonly service: Child,
  ) {
    this.pointer = new Pointer(desktop);
  }

  async entries(): Promise<Entry[]> {
    const [modes] = await this.desktop.bus.call<[string[]]>(MAKO, "ListModes");
    return (await this.listed()).map((listed) => ({
      id: listed.id.value,
      title: listed.summary.value,
      body: withoutMarkup(listed.body.value),
      // Mako does not find an icon by its name in a theme.
      hasIcon: listed["app-icon"].value.startsWith("/"),
      onScreen: !modes.includes("do-not-disturb"),
    }));
  }

  async clear(): Promise<void> {
    await this.run("makoctl", "dismiss", "--all");
  }

  /** The newest is in the top right corner. */
  async click({ id }: Entry): Promise<void> {
    assert.equal((await this.listed())[0]?.id.value, id);
    await this.pointer.click("the pop-up", () => Promise.resolve([1150, 60]));
  }

  /** Mako draws no buttons. It offers them through a menu program, and ours picks the label. */
  async press({ id }: Entry, label: string): Promise<void> {
    await this.run("makoctl", "menu", "-n", String(id), "grep", "-Fx", label);
  }

  /** Pop-ups stay on the screen, so they are the list. */
  openList(): Promise<void> {
    return Promise.resolve();
  }

  pressInList(): never {
    assert.fail("mako has no list besides the screen");
  }

  timeOut(): never {
    assert.fail("mako's pop-ups do not time out");
  }

  /** The icon is the only thing on the bar. */
  clickTray(): Promise<void> {
    return this.pointer.click("the tray icon", async () => {
      const [items] = await this.desktop.bus.call<[Variant<string[]>]>(
        WATCHER,
        "Get",
        "ss",
        TRAY,
        "RegisteredStatusNotifierItems",
      );
      return items.value.length > 0 ? [22, 15] : null;
    });
  }

  async setDoNotDisturb(on: boolean): Promise<void> {
    await this.run("makoctl", "mode", on ? "-a" : "-r", "do-not-disturb");
  }

  setLocked(): never {
    assert.fail("sway has no lock screen of its own");
  }

  async frontWindow(): Promise<string> {
    const below = (node: Node): Node[] => [node, ...[...node.nodes, ...node.floating_nodes].flatMap(below)];
    const tree = JSON.parse(await this.run("swaymsg", "-t", "get_tree")) as Node;
    return below(tree).find(({ focused }) => focused)?.name ?? "";
  }

  async clipboard(): Promise<string> {
    return (await this.desktop.spawn(["wl-paste", "--no-newline"], this.env).finish()).stdout;
  }

  private async listed(): Promise<Listed[]> {
    return (await this.desktop.bus.call<[Listed[]]>(MAKO, "ListNotifications"))[0];
  }

  private async run(...command: string[]): Promise<string> {
    return (await this.desktop.spawn(command, this.env).finish()).output();
  }
}

async function startCompositor(desktop: Desktop): Promise<Env> {
  const folder = desktop.scope.folder("sway");
  writeFileSync(join(folder, "config"), SWAY_CONFIG);
  const command = ["sway", "--config", join(folder, "config")];
  // Sway does not run as root.
  if (userInfo().uid === 0) {
    execFileSync("chown", ["-R", "nobody", folder]);
    command.unshift("setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups");
  }
  const sway = desktop.spawn(command, { XDG_RUNTIME_DIR: folder, WLR_BACKENDS: "x11", WLR_RENDERER: "pixman" });
  const socket = async (name: RegExp) =>
    join(folder, await sway.reaches("sway's socket", () => readdirSync(folder).find((file) => name.test(file))));
  return {
    XDG_CURRENT_DESKTOP: "sway",
    XDG_SESSION_TYPE: "wayland",
    WAYLAND_DISPLAY: await socket(/^wayland-\d+$/),
    SWAYSOCK: await socket(/^sway-ipc/),
    DISPLAY: undefined,
  };
}
