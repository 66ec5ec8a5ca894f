import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Child, type Env, kill } from "../system/child.ts";
import type { Account, AccountStatus, Event, Mail, Recent, State, Status } from "./contract.ts";
import type { Scope } from "../system/scope.ts";
import { until } from "../system/wait.ts";

export const REPOSITORY = fileURLToPath(new URL("../../..", import.meta.url));
export const TARGET = resolve(REPOSITORY, process.env.CARGO_TARGET_DIR ?? "target");

export function program(name: "postbell" | "postbellctl"): string {
  return resolve(process.env.POSTBELL_BIN ?? join(TARGET, "debug"), name);
}

/** The two programs, on a data directory of their own. */
export class Postbell {
  readonly home: string;
  readonly env: Env;
  /** A command through which `start` and `hidden` run the programs, such as one that sets a limit. */
  launcher: string[] = [];

  constructor(
    private readonly scope: Scope,
    env: Env,
  ) {
    this.home = join(scope.folder("data"), "postbell");
    this.env = { ...env, POSTBELL_HOME: this.home };
    // A window starts its owner detached, outside any process group of ours.
    scope.defer(() => this.processes().forEach((pid) => kill(pid)));
  }

  spawn(command: string[], env: Env = {}): Child {
    return new Child(this.scope, command, { env: { ...this.env, ...env }, cwd: this.env.HOME });
  }

  /** Starts postbellctl. */
  start(args: string[], env?: Env): Child {
    return this.spawn([...this.launcher, program("postbellctl"), ...args], env);
  }

  /** Runs postbellctl to its end, whatever its status. */
  attempt(args: string[], input = "", env?: Env): Promise<Child> {
    return this.start(args, env).finish(input);
  }

  /** Runs postbellctl, which must succeed. */
  async run(...args: string[]): Promise<string> {
    return (await this.attempt(args)).output();
  }

  async json<T>(...args: string[]): Promise<T> {
    return JSON.parse(await this.run(...args, "--json")) as T;
  }

  /** Starts postbellctl on a terminal. Everything that the terminal shows is in `stdout`. */
  onTerminal(args: string[], env?: Env): Child {
    const words = [program("postbellctl"), ...args].map((word) => `'${word.replaceAll("'", "'\\''")}'`);
    return this.spawn(["script", "-qefc", words.join(" "), "/dev/null"], { TERM: "xterm", ...env });
  }

  async set(key: string, value: string): Promise<void> {
    await this.run("settings", "set", key, value);
  }

  /** For the programs that are started from now on. */
  setClockAhead(seconds: number): void {
    Object.assign(this.env, {
      LD_PRELOAD: "/usr/$LIB/faketime/libfaketimeMT.so.1",
      FAKETIME: `+${seconds}`,
      FAKETIME_DONT_FAKE_MONOTONIC: "1",
    });
  }

  /** Runs SQL on the database, for a state that no command of this version leads to. */
  async sql(statements: string): Promise<string> {
    const sqlite = this.spawn(["sqlite3", "-bail", join(this.home, "postbell.db")]);
    return (await sqlite.finish(statements)).output().trim();
  }

  status(): Promise<Status> {
    return this.json("status");
  }

  accounts(): Promise<Account[]> {
    return this.json("account", "list");
  }

  recent(): Promise<Recent[]> {
    return this.json("recent");
  }

  /** Waits until an account's status is in this state, or passes this test. */
  account(
    name: string,
    wanted: State | ((account: AccountStatus) => unknown),
    seconds?: number,
  ): Promise<AccountStatus> {
    const passes = typeof wanted === "string" ? (account: AccountStatus) => account.state === wanted : wanted;
    const look = async () => (await this.status()).accounts.find((account) => account.name === name && passes(account));
    return until(`${name}: ${String(wanted)}`, look, seconds, 200);
  }

  /** Starts the owner with no tray. */
  watch(env?: Env): Promise<Child> {
    return this.owning(this.start(["watch", "--json"], env));
  }

  /** Starts the owner in the tray. */
  hidden(): Promise<Child> {
    return this.owning(this.spawn([...this.launcher, program("postbell"), "--hidden"]));
  }

  async owning(owner: Child): Promise<Child> {
    await owner.reaches("a running owner", async () => (await this.status()).running);
    return owner;
  }

  /** Those that are windows, and not the tray or its guard. */
  windows(): number[] {
    return this.processes((words) => !words.includes("--hidden"));
  }

  /** Every `postbell` process on this data directory, whoever started it. */
  processes(isWanted: (command: string[]) => boolean = () => true): number[] {
    return readdirSync("/proc")
      .map(Number)
      .filter((pid) => {
        const words = (file: string) => readFileSync(`/proc/${pid}/${file}`, "utf8").split("\0");
        try {
          return (
            basename(words("cmdline")[0] ?? "") === "postbell" &&
            isWanted(words("cmdline")) &&
            words("environ").includes(`POSTBELL_HOME=${this.home}`)
          );
        } catch {
          // No process, one that has ended, or another user's.
          return false;
        }
      });
  }
}

/** The mail events of `watch --json` so far. */
export function mail(owner: Child): Mail[] {
  return owner.jsonLines<Event>().flatMap((event) => (event.event === "mail" ? [event] : []));
}

export function subjects(owner: Child): string[] {
  return mail(owner).map(({ subject }) => subject);
}

/** Each state so far in which `watch --json` has said that an account is not being watched after a failure. */
export function setbacks(owner: Child): State[] {
  const states = owner.jsonLines<Event>().flatMap((event) => (event.event === "state" ? [event.state] : []));
  return states.filter((state) => state === "waiting" || state === "needs-attention");
}

/** Waits for the mail event with this subject. Muted and held mail has one too, so it proves no pop-up. */
export function mailEvent(owner: Child, subject: string, seconds?: number): Promise<Mail> {
  return owner.reaches(
    `a mail event for "${subject}"`,
    () => mail(owner).find((event) => event.subject === subject),
    seconds,
  );
}

/** It failed in an orderly way, and its message names the cause. */
export function assertRefused(child: Child, cause: RegExp): void {
  assert(child.status === 1 || child.status === 2, `expected a refusal: ${child.report()}`);
  assert.match(child.stderr, cause, `expected ${String(cause)}: ${child.report()}`);
}
