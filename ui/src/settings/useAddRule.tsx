import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import * as bridge from "../bridge";
import { useTask } from "../lib/task";
import type * as T from "../types";
import { Button } from "../widgets/Button";
import { inTurn } from "./saving";

type Question = { opposite: T.Rule; replace: () => void };

/** Adds a rule, and asks first if it would take the place of its opposite. `dialog` has to be drawn. */
export function useAddRule() {
  const task = useTask();
  const [question, ask] = useState<Question | null>(null);

  function add(rule: T.Rule, onAdded?: (settings: T.Settings) => void) {
    const replace = () =>
      task.run(
        inTurn(() => bridge.addRule(rule)),
        onAdded,
      );
    async function addUnopposed() {
      const opposite = await bridge.oppositeRule(rule);
      return opposite ? { opposite } : { settings: await bridge.addRule(rule) };
    }
    task.run(inTurn(addUnopposed), ({ opposite, settings }) =>
      opposite ? ask({ opposite, replace }) : onAdded?.(settings),
    );
  }

  const dialog = question && <ReplaceDialog {...question} onClose={() => ask(null)} />;
  return { add, error: task.error, forgetError: task.drop, dialog };
}

function ReplaceDialog({ opposite, replace, onClose }: Question & { onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();
  const isVip = opposite.effect === "vip";

  function agree() {
    close();
    replace();
  }

  return (
    <dialog
      ref={dialog}
      class="card"
      role="alertdialog"
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-text`}
      onClose={onClose}
    >
      <div class="stack">
        <h2 id={`${id}-title`}>
          <bdi>{opposite.value}</bdi> is {isVip ? "a VIP" : "muted"}
        </h2>
        <p id={`${id}-text`}>
          {isVip
            ? "Muting it removes the VIP rule, and its mail is no longer announced."
            : "Making it a VIP removes the mute, and its mail comes through even in quiet hours."}
        </p>
        <div class="row end">
          <Button onClick={close}>{isVip ? "Keep the VIP" : "Keep the mute"}</Button>
          <Button look="primary" onClick={agree}>
            {isVip ? "Mute it" : "Make it a VIP"}
          </Button>
        </div>
      </div>
    </dialog>
  );
}
