import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Child, Env } from "../rig/system/child.ts";
import type { Desktop } from "../rig/desktop/desktop.ts";

/** scripts/test-windows makes the prefix for this user. */
const USER = "Ada Lovelace";
export const PROFILE = `C:\\users\\${USER}`;

export function fromScript(variable: string): string {
  const value = process.env[variable];
  assert(value, `${variable} is not set: run scripts/test-windows`);
  return value;
}

export interface Credential {
  name: string;
  persistence: "session" | "local machine" | "roaming" | undefined;
  secret: string;
}

/** The Windows of a throw-away prefix, on a display of its own. */
export class Wine {
  readonly env: Env;
  private readonly prefix = fromScript("POSTBELL_WINE_PREFIX");

  static async start(desktop: Desktop): Promise<Wine> {
    const wine = new Wine(desktop);
    desktop.scope.defer(() => ["-k", "-w"].forEach((option) => spawnSync("wineserver", [option], { env: wine.env })));
    // Wine's services and its desktop live on, and would hold the output of whichever program had started them.
    const shell = wine.inBackground(["notepad"]);
    await shell.reaches("Wine's desktop", () => desktop.hasWindow("Notepad"), 120);
    return wine;
  }

  private constructor(private readonly desktop: Desktop) {
    const { WINEDEBUG, WINEDLLOVERRIDES } = process.env;
    this.env = { ...desktop.env, USER, WINEPREFIX: this.prefix, WINEDEBUG, WINEDLLOVERRIDES };
  }

  /** Where a path on drive C is on this machine. */
  path(windowsPath: string): string {
    return join(this.prefix, "drive_c", ...windowsPath.split("\\").slice(1));
  }

  has(windowsPath: string): boolean {
    return existsSync(this.path(windowsPath));
  }

  spawn(command: string[], env: Env = {}): Child {
    return this.desktop.spawn(["wine", ...command], { ...this.env, ...env });
  }

  /** Starts a command line letter for letter. Its status is that of the program. */
  startAsWritten(line: string, env: Env = {}): Child {
    return this.inBackground(["run-as-written"], { COMMAND_LINE: line, ...env });
  }

  async runAsWritten(line: string, env?: Env): Promise<Child["status"]> {
    return (await this.startAsWritten(line, env).ended(180)).status;
  }

  /** The values of a key under their names, or nothing if there is no such key. */
  async registry(key: string): Promise<Record<string, string> | undefined> {
    const query = await this.spawn(["reg", "query", key]).finish();
    if (query.status === 1) return undefined;
    const values = [...query.output().matchAll(/^ {4}(.+?) {4}REG_\w+ {4}(.*)$/gm)];
    return Object.fromEntries(values.map(([, name = "", value = ""]) => [name, value]));
  }

  async setRegistry(key: string, name: string, value: string): Promise<void> {
    (await this.spawn(["reg", "add", key, ...(name ? ["/v", name] : ["/ve"]), "/d", value, "/f"]).finish()).output();
  }

  async credentials(): Promise<Credential[]> {
    const lines = (await this.spawn(["list-credentials"]).finish()).output().split("\r\n").slice(0, -1);
    return lines.map((line) => {
      const [name = "", persist, secret = ""] = line.split("\t");
      return { name, persistence: (["session", "local machine", "roaming"] as const)[Number(persist) - 1], secret };
    });
  }

  /** The processes in this prefix that run a program of this name. */
  processes(program: string): { pid: number; command: string }[] {
    return readdirSync("/proc").flatMap((pid) => {
      const words = (file: string) => readFileSync(`/proc/${pid}/${file}`, "utf8").split("\0").filter(Boolean);
      try {
        const command = words("cmdline");
        const isWanted = command[0]?.endsWith(`\\${program}`) && words("environ").includes(`WINEPREFIX=${this.prefix}`);
        return isWanted ? [{ pid: Number(pid), command: command.join(" ") }] : [];
      } catch {
        // No process, one that has ended, or another user's.
        return [];
      }
    });
  }

  /** With no output, which a program that it leaves running would otherwise keep open. */
  private inBackground(command: string[], env: Env = {}): Child {
    const quietly = 'exec wine "$@" </dev/null >/dev/null 2>&1';
    return this.desktop.spawn(["sh", "-c", quietly, "sh", ...command], { ...this.env, ...env });
  }
}
