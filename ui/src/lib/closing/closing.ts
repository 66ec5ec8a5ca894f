// A single setting that is typed, and any change that is on its way, is saved before the window closes.

const pending = new Set<Promise<unknown>>();
const savers = new Set<() => void>();

/** The window stays open until `save` has ended, well or badly. Gives `save` back. */
export function finishBeforeClosing<Result>(save: Promise<Result>): Promise<Result> {
  const forget = () => pending.delete(save);
  pending.add(save);
  save.then(forget, forget);
  return save;
}

/**
 * `start` is called when the window is about to close, to begin a save that was put off.
 * The result takes it back, so it can be returned from an effect.
 */
export function onClosing(start: () => void): () => void {
  savers.add(start);
  return () => savers.delete(start);
}

export async function saveEverything() {
  // A field commits its text when it loses the focus.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  for (const start of savers) start();
  while (pending.size > 0) await Promise.allSettled(pending);
}
