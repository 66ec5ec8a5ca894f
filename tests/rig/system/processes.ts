import { readFileSync } from "node:fs";
import type { Child } from "./child.ts";
import { until } from "./wait.ts";

function read(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    // It has ended meanwhile.
    return "";
  }
}

export function commandLine(pid: number): string {
  return read(pid, "cmdline").replaceAll("\0", " ");
}

/** Those that its main thread has started. */
export function children(pid: number): number[] {
  return read(pid, `task/${pid}/children`).split(" ").filter(Boolean).map(Number);
}

/** The process that does the watching for this `postbell --hidden`. */
export function workerOf(guard: Child): Promise<number> {
  return until("a worker", () => children(guard.pid).find((pid) => commandLine(pid).includes("--hidden")), 15, 10);
}
