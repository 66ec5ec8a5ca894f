// What applies only when it is confirmed is never saved on the way out, and never dropped unasked.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Store } from "../state/store";

/** The part of a page that shows one account's settings. It can be left while the page stays. */
type Part = "account";

type Editor = { isUnsaved: () => boolean; part?: Part };

const editors = new Set<{ current: Editor }>();

/** Answers the question that is on show. Null while there is none. */
export const discardQuestion = new Store<((discards: boolean) => void) | null>(null);

/** Leaving the component's page, or its `part`, asks first while `isUnsaved` holds. */
export function useUnsaved(isUnsaved: () => boolean, part?: Part) {
  const editor = useRef<Editor>({ isUnsaved, part });
  editor.current = { isUnsaved, part };
  useLayoutEffect(() => {
    editors.add(editor);
    return () => editors.delete(editor);
  }, []);
}

/** Resolves to whether the user agrees to lose what was entered. */
export function askToDiscard(): Promise<boolean> {
  withdrawQuestion();
  return new Promise((resolve) =>
    discardQuestion.set((discards) => {
      discardQuestion.set(null);
      resolve(discards);
    }),
  );
}

export const withdrawQuestion = () => discardQuestion.value?.(false);

/** Resolves to whether the page, or this part of it, may go. Asks only if something would be lost. */
export async function mayLeave(part?: Part): Promise<boolean> {
  const wouldLose = [...editors].some(
    ({ current }) => (!part || current.part === part) && current.isUnsaved(),
  );
  return !wouldLose || askToDiscard();
}
