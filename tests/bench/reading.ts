import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Letter } from "../rig/mail/message.ts";
import { SOURCES } from "../rig/mail/sources.ts";
import { until } from "../rig/system/wait.ts";
import type { World } from "../rig/world.ts";
import { median, SAMPLES } from "./speed.ts";

const ORDINARY_LIMIT_MS = 2;
const WORST_LIMIT_MS = 50;
const HTML = { "Content-Type": "text/html; charset=utf-8" };
const CELL = '<tr><td style="padding: 8px 24px; font-size: 15px; color: #333333; font-family: sans-serif">';

const ORDINARY: Letter[] = [
  {
    subject: "Re: Lunch",
    body: `Fine by me.\n\nOn 4 May 2026, Ada wrote:\n${"> An earlier line of it.\n".repeat(200)}`,
  },
  { subject: "Your login code", body: "Hello,\n\nyour login code is 482913. It lasts for 10 minutes.\n".repeat(4) },
  {
    subject: "This week",
    headers: HTML,
    body: `<table>${`${CELL}Größe 4200: use the code SAVE20 <a href="https://example.test">here</a>.\n`.repeat(200)}`,
  },
];

/** Each fills 256 KiB, behind enough style that it takes the second fetch. */
const AWKWARD = [
  "<b><i>",
  "<table><tr><td>",
  "</a>",
  "<",
  "&amp;",
  "<p>a",
  "<p>From: a@b",
  "<p>code 482913 ",
  "é ",
  "<a b c d",
];

/** The time that the owner logs for decoding a message and finding its preview and its code. */
export async function readingTime(world: World): Promise<string> {
  const source = SOURCES.Maildir(world);
  await source.add();
  await world.app.watch({ POSTBELL_LOG: "debug" });
  await world.app.account(source.name, "watching");
  const log = () => readFileSync(join(world.app.home, "postbell.log"), "utf8");
  const logged = () => [...log().matchAll(/message read bytes=(\d+) micros=(\d+)/g)];
  const time = async (letter: Letter, fromBytes: number) => {
    const times = () => logged().filter(([, bytes]) => Number(bytes) >= fromBytes);
    const before = times().length;
    for (let sample = 1; sample <= SAMPLES; sample++) {
      await source.deliver(letter);
      await until("the message to be read", () => times().length >= before + sample);
    }
    return median(
      times()
        .slice(before)
        .map(([, , micros]) => Number(micros) / 1000),
    );
  };

  let [ordinary, worst] = [0, 0];
  for (const letter of ORDINARY) ordinary = Math.max(ordinary, await time(letter, 0));
  for (const piece of AWKWARD) {
    const body = `<style>${"p {}\n".repeat(4000)}</style>${piece.repeat(Math.ceil(262_144 / piece.length))}`;
    worst = Math.max(worst, await time({ subject: "Your login code", headers: HTML, body }, 262_144));
  }
  const figures = `${ordinary.toFixed(2)} ms; ${worst.toFixed(0)} ms`;
  assert(ordinary <= ORDINARY_LIMIT_MS && worst <= WORST_LIMIT_MS, `over the limit: ${figures}`);
  return figures;
}
