import { mkdtempSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";

const open = new Set<Scope>();

/** Owns processes, sockets and folders. Undoing is synchronous, so that it can also run at exit. */
export class Scope {
  private readonly undo: (() => unknown)[] = [];

  constructor() {
    open.add(this);
  }

  defer(undo: () => unknown): void {
    this.undo.push(undo);
  }

  folder(name: string): string {
    const path = mkdtempSync(join(tmpdir(), `postbell-${name}-`));
    this.defer(() => rmSync(path, { recursive: true, force: true, maxRetries: 10 }));
    return path;
  }

  close(): void {
    open.delete(this);
    for (const undo of this.undo.splice(0).reverse()) undo();
  }
}

process.on("exit", () => open.forEach((scope) => scope.close()));
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}
// An interrupted test runner closes our output, and node:test would then die with no exit event.
process.stdout.on("error", () => process.exit(1));
