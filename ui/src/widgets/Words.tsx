// Ways to style a part of a sentence, wherever its language puts that part.

import type { ComponentChild } from "preact";
import { count } from "../lib/text/format";

/** Gives a class to the text of a sentence from `rich`, and not to its elements. */
export function Around({ look, sentence }: { look: string; sentence: ComponentChild[] }) {
  return (
    <>
      {sentence.map((part) =>
        typeof part === "string" ? part && <span class={look}>{part}</span> : part,
      )}
    </>
  );
}

type NumberProps = { number: number; words: string; hiding?: string };

/** Shows only the number. A screen reader reads all of `words`, which hold it. */
export function BareNumber({ number, words, hiding = "visually-hidden" }: NumberProps) {
  const [before, after] = words.split(count(number));
  return <Around look={hiding} sentence={[before, <>{count(number)}</>, after]} />;
}
