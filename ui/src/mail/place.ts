import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { focusPage } from "../widgets/Page";
import type { Thread } from "./threads";
import { latest } from "./unread";

type Place = {
  /** The thread that the keys act on. With none it is the first. */
  key: string | null;
  /** The thread in the reader, as it was when it was opened. It stays when it leaves the list. */
  opened: Thread | null;
  /** How often the user has moved. */
  moves: number;
  takesFocus: boolean;
};

/** Puts the keyboard on the mail, or as near to it as the page allows. */
export function focusMail() {
  const found = [
    "dialog[open] :is(button, [tabindex])",
    ".reader",
    '.mail[aria-current="true"] .mail-open',
    ".no-mail",
  ]
    .map((selector) => document.querySelector<HTMLElement>(selector))
    .find(Boolean);
  if (found) found.focus({ preventScroll: true });
  else focusPage();
}

/** Where the user is in the list. If that thread leaves, the one that takes its place is next. */
export function usePlace(threads: Thread[]) {
  const [place, setPlace] = useState<Place>({
    key: null,
    opened: null,
    moves: 0,
    takesFocus: false,
  });
  const last = useRef({ place, key: place.key, index: 0 });

  const clamp = (index: number) => Math.max(Math.min(index, threads.length - 1), 0);
  const indexOf = (wanted: string | null) => threads.findIndex(({ key }) => key === wanted);
  const key = last.current.place === place ? last.current.key : place.key;
  const found = key === null ? 0 : indexOf(key);
  const index = found >= 0 ? found : clamp(last.current.index);
  last.current = { place, key: key && (threads[index]?.key ?? null), index };

  useLayoutEffect(() => {
    if (place.takesFocus) focusMail();
  }, [place]);

  const opened = place.opened && {
    key: place.opened.key,
    newest: latest(place.opened.newest),
    rows: place.opened.rows.map(latest),
  };

  function goTo(thread: Thread | undefined, isReading: boolean) {
    const opened = isReading ? (thread ?? null) : null;
    const key = thread?.key ?? null;
    setPlace(({ moves }) => ({ key, opened, moves: moves + 1, takesFocus: true }));
  }

  /** With the opened thread gone from the list, `index` is already the one after it. */
  function step(by: 1 | -1) {
    const at = opened ? indexOf(opened.key) : index;
    const next = at >= 0 ? at + by : by > 0 ? index : index - 1;
    if (!opened) goTo(threads[clamp(next)], false);
    else if (threads[next]) goTo(threads[next], true);
  }

  /** Goes on to the thread that follows one which is about to leave. */
  function pass(thread: Thread) {
    const at = indexOf(thread.key);
    goTo(at >= 0 ? (threads[at + 1] ?? threads[at - 1]) : threads[index], opened !== null);
  }

  return {
    index,
    opened,
    current: opened ?? threads[index],
    moves: place.moves,
    goTo,
    step,
    pass,
    moveTo: (index: number) => goTo(threads[clamp(index)], false),
    startOver: () =>
      setPlace({ key: null, opened: null, moves: place.moves + 1, takesFocus: false }),
  };
}
