import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";

type Nothing = undefined | null | false | 0 | "";

/** Deadlines are generous: they end a hung test and say nothing about speed. */
export async function until<T>(
  what: string,
  look: () => T | Nothing | Promise<T | Nothing>,
  seconds = 30,
  everyMs = 100,
): Promise<T> {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    const found = await look();
    if (found) return found;
    assert(Date.now() < deadline, `waited ${seconds} s for ${what}`);
    await setTimeout(everyMs);
  }
}

export function sleep(seconds: number): Promise<void> {
  return setTimeout(seconds * 1000);
}
