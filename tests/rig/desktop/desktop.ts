import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Bus } from "./bus.ts";
import { Child, type Env } from "../system/child.ts";
import { reservePort } from "../network/ports.ts";
import type { Scope } from "../system/scope.ts";

interface Display {
  name: string;
  server: Child;
}

/** A display, a bus and a home folder. The environment is built anew, so nothing leads to the user's own. */
export class Desktop {
  readonly home: string;
  readonly env: Env;
  private readonly tools: string;

  static async start(scope: Scope): Promise<Desktop> {
    const [bus, display] = await Promise.all([Bus.start(scope), startDisplay(scope)]);
    return new Desktop(scope, bus, display);
  }

  private constructor(
    readonly scope: Scope,
    readonly bus: Bus,
    private readonly display: Display,
  ) {
    this.home = scope.folder("home");
    this.tools = scope.folder("tools");
    const runtime = join(this.home, "run");
    mkdirSync(runtime, { mode: 0o700 });
    this.env = {
      PATH: `${this.tools}:/usr/local/bin:/usr/bin:/bin`,
      HOME: this.home,
      XDG_RUNTIME_DIR: runtime,
      DISPLAY: display.name,
      DBUS_SESSION_BUS_ADDRESS: bus.address,
      DBUS_SYSTEM_BUS_ADDRESS: bus.address,
      LANG: "C.UTF-8",
      TZ: "UTC",
      NO_AT_BRIDGE: "1",
    };
    this.script("xdg-open", `printf '%s\\n' "$*" >> ${this.scratch("opened")}`);
  }

  spawn(command: string[], env: Env = {}): Child {
    return new Child(this.scope, command, { env: { ...this.env, ...env }, cwd: this.home });
  }

  /** A path for a test's own file, outside the home folder. */
  scratch(name: string): string {
    return join(this.tools, name);
  }

  /** The whole lines of a scratch file, which need not exist yet. */
  lines(name: string): string[] {
    return existsSync(this.scratch(name)) ? readFileSync(this.scratch(name), "utf8").split("\n").slice(0, -1) : [];
  }

  /** Puts a shell script on the PATH. */
  script(name: string, body: string): string {
    writeFileSync(this.scratch(name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
    return this.scratch(name);
  }

  /** What was handed to xdg-open. */
  opened(): string[] {
    return this.lines("opened");
  }

  async hasWindow(title: string): Promise<boolean> {
    return (await this.spawn(["xdotool", "search", "--onlyvisible", "--name", title]).finish()).status === 0;
  }

  /** Ends the display, and leaves the bus, as a log-out under systemd does. */
  async logOut(): Promise<void> {
    await this.display.server.stop();
  }

  async clipboard(): Promise<string> {
    return (await this.spawn(["xclip", "-out", "-selection", "clipboard"]).finish()).stdout;
  }
}

async function startDisplay(scope: Scope): Promise<Display> {
  // A reserved port's number is unique among the tests, and far above any real display's.
  const number = await reservePort(scope);
  scope.defer(() =>
    [`/tmp/.X${number}-lock`, `/tmp/.X11-unix/X${number}`].forEach((path) => rmSync(path, { force: true })),
  );
  const options = "-displayfd 1 -noreset -nolisten tcp -screen 0 1280x800x24".split(" ");
  const server = new Child(scope, ["Xvfb", `:${number}`, ...options], { env: {} });
  await server.reaches("a display", () => server.stdout);
  return { name: `:${number}`, server };
}
