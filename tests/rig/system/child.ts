import assert from "node:assert/strict";
import { type ChildProcessWithoutNullStreams, spawn, type SpawnOptionsWithoutStdio } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { delimiter, resolve } from "node:path";
import type { Scope } from "./scope.ts";
import { sleep, until } from "./wait.ts";

export type Env = Record<string, string | undefined>;

/** A program in a process group of its own, which ends with the scope. */
export class Child {
  stdout = "";
  stderr = "";
  /** The exit status or the fatal signal, once it has ended and its output is read. */
  status: number | string | undefined;
  readonly process: ChildProcessWithoutNullStreams;
  readonly pid: number;
  readonly command: string;

  constructor(scope: Scope, [program = "", ...args]: string[], options: SpawnOptionsWithoutStdio) {
    this.command = [program, ...args].join(" ");
    this.process = spawn(locate(program), args, { ...options, detached: true });
    assert(this.process.pid, `${program} did not start`);
    this.pid = this.process.pid;
    this.process.stdout.setEncoding("utf8").on("data", (text: string) => (this.stdout += text));
    this.process.stderr.setEncoding("utf8").on("data", (text: string) => (this.stderr += text));
    // A program may leave without reading its input.
    this.process.stdin.on("error", () => undefined);
    this.process.on("close", (code, signal) => (this.status = code ?? signal ?? "unknown"));
    scope.defer(() => this.status === undefined && kill(-this.pid));
  }

  /** Gives it all of its input, and waits for its end. */
  finish(input = "", seconds = 60): Promise<this> {
    this.process.stdin.end(input);
    return this.ended(seconds);
  }

  async ended(seconds = 30): Promise<this> {
    await until(`the end of ${this.command}`, () => this.status !== undefined, seconds, 5);
    return this;
  }

  stop(signal: NodeJS.Signals = "SIGTERM"): Promise<this> {
    if (this.status === undefined) kill(-this.pid, signal);
    return this.ended();
  }

  /** Waits for something that it has to be alive to bring about. */
  reaches<T>(what: string, look: Parameters<typeof until<T>>[1], seconds?: number): Promise<T> {
    return until<T>(
      what,
      async () => {
        const over = this.status !== undefined;
        const found = await look();
        assert(found || !over, `no ${what}: ${this.report()}`);
        return found;
      },
      seconds,
      50,
    );
  }

  /** Answers a prompt with one line. */
  async typeAt(prompt: RegExp, line: string): Promise<void> {
    await this.reaches(`a prompt like ${String(prompt)}`, () => prompt.test(this.stdout));
    // A program may turn echo off just after it has printed its prompt.
    await sleep(0.5);
    this.process.stdin.write(`${line}\n`);
  }

  /** Its output, provided that it succeeded. */
  output(): string {
    assert.equal(this.status, 0, this.report());
    return this.stdout;
  }

  /** The whole lines that it has printed so far, each read as JSON. */
  jsonLines<T>(): T[] {
    return this.stdout
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line) as T);
  }

  report(): string {
    return `${this.command} (${this.status ?? "running"})\n${this.stdout.slice(-2000)}${this.stderr.slice(-2000)}`;
  }
}

export function kill(pid: number, signal: NodeJS.Signals = "SIGKILL"): void {
  try {
    process.kill(pid, signal);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ESRCH") throw error;
  }
}

/** An ordinary user's PATH lacks /usr/sbin, where Dovecot is. */
export function locate(program: string): string {
  for (const folder of [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"]) {
    const path = resolve(folder, program);
    try {
      accessSync(path, constants.X_OK);
      return path;
    } catch {
      continue;
    }
  }
  throw new Error(`${program} is missing: scripts/test builds and installs what the tests need`);
}
