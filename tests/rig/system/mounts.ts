import { spawnSync } from "node:child_process";
import { userInfo } from "node:os";
import { test } from "node:test";
import type { Child } from "./child.ts";
import { type Postbell, program } from "../app/postbell.ts";
import { scenario } from "../scenario.ts";
import type { World } from "../world.ts";

const UNSHARE = ["--user", "--map-root-user", "--mount"];

/** Some containers and distributions forbid user namespaces. */
export function canMount(): boolean {
  return spawnSync("unshare", [...UNSHARE, "mount", "--bind", "/tmp", "/tmp"]).status === 0;
}

/** A mount namespace of the test's own: what is mounted in it needs no privilege, and nothing outside sees it. */
export class Mounts {
  /** With "--net" it also has a network of its own, which leads nowhere. */
  static async start(app: Postbell, ...more: "--net"[]): Promise<Mounts> {
    const holder = app.spawn(["unshare", ...UNSHARE, ...more, "sh", "-c", "echo ready; exec cat"]);
    await holder.reaches("a mount namespace", () => holder.stdout);
    const enter = ["nsenter", `--target=${holder.pid}`, "--user", "--mount", ...more, "--preserve-credentials"];
    return new Mounts(app, enter);
  }

  private constructor(
    private readonly app: Postbell,
    private readonly enter: string[],
  ) {}

  async run(...command: string[]): Promise<void> {
    (await this.spawn(command).finish()).output();
  }

  /** Starts an owner that sees these mounts. */
  watch(): Promise<Child> {
    return this.app.owning(this.app.spawn([...this.launcher(), program("postbellctl"), "watch", "--json"]));
  }

  /** Runs a program among these mounts. It gets the user's own id back, or the bus would turn it away. */
  launcher(): string[] {
    const { uid, gid } = userInfo();
    return [...this.enter, "unshare", `--map-user=${uid}`, `--map-group=${gid}`];
  }

  spawn(command: string[]): Child {
    return this.app.spawn([...this.enter, ...command]);
  }
}

/** A scenario that needs namespaces of its own, and is skipped where there are none. */
export function scenarioWithMounts(name: string, body: (world: World) => Promise<void>): void {
  if (canMount()) scenario(name, body);
  else void test(name, { skip: "user namespaces are not allowed here" });
}
