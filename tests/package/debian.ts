// Postbell runs inside Debian 13, on that system's libraries alone. The display, the bus, the keyring and the mail
// server stay outside, so that nothing installed for them can make up for a dependency that the package forgot.

import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { User } from "../rig/window/user.ts";
import type { World } from "../rig/world.ts";
import { SYSTEM } from "./built.ts";

/** Its mounts are in a namespace of its own. The display's socket is in /tmp whatever TMPDIR says. */
const ENTER = [
  ...["bwrap", "--bind", SYSTEM, "/", "--dev", "/dev", "--proc", "/proc", "--ro-bind", "/sys", "/sys"],
  ...["--bind", "/tmp", "/tmp", "--bind", tmpdir(), tmpdir()],
];

/** Makes the world's Postbell the one that is installed in Debian 13. */
export function useInstalled({ app }: World): void {
  process.env.POSTBELL_BIN = "/usr/bin";
  app.launcher = ENTER;
}

export function has(path: string): boolean {
  return existsSync(join(SYSTEM, path));
}

/** Runs a command there, which must succeed. */
export async function asRoot(command: string[], mounts: string[] = []): Promise<string> {
  const environment = ["DEBIAN_FRONTEND=noninteractive", "LC_ALL=C", "PATH=/usr/sbin:/usr/bin"];
  const words = [...ENTER, ...mounts, "/usr/bin/env", ...environment, ...command];
  const [program = "", ...args] = userInfo().uid === 0 ? words : ["sudo", ...words];
  return (await promisify(execFile)(program, args, { maxBuffer: Infinity })).stdout;
}

/** Installs a .deb, or a package of Debian's, with what it depends on and nothing that it recommends. */
export async function install(name: string): Promise<void> {
  const mounts = name.endsWith(".deb") ? ["--ro-bind", dirname(name), dirname(name)] : [];
  await asRoot(["apt-get", "install", "--yes", "--no-install-recommends", name], mounts);
}

/** `data` is put in a user's usual place meanwhile, where the package's scripts could find it. */
export async function purge(data?: string): Promise<void> {
  if (!has("/var/lib/dpkg/info/postbell.list")) return;
  await asRoot(["dpkg", "--purge", "postbell"], data ? ["--bind", data, "/home/user/.local/share/postbell"] : []);
}

/** Opens the window under the WebDriver of Debian 13, which has to be of the same version as its WebKit. */
export async function userAtWindow(world: World): Promise<User> {
  await install("webkit2gtk-driver");
  const enter = ENTER.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");
  const driver = world.desktop.script("WebKitWebDriver", `exec ${enter} /usr/bin/WebKitWebDriver "$@"`);
  const { PATH } = process.env;
  process.env.PATH = dirname(driver) + delimiter + PATH;
  return User.at(world).finally(() => (process.env.PATH = PATH));
}
