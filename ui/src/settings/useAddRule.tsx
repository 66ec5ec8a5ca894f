import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import * as bridge from "../bridge";
import { rich, t } from "../lib/text/language";
import { useTask } from "../lib/state/task";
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
  return { add, busy: task.busy, error: task.error, forgetError: task.drop, dialog };
}

function ReplaceDialog({ opposite, replace, onClose }: Question & { onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();
  const isVip = opposite.effect === "vip";
  const value = <bdi>{opposite.value}</bdi>;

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
          {isVip ? rich("rules-is-vip", { value }) : rich("rules-is-muted", { value })}
        </h2>
        <p id={`${id}-text`}>{isVip ? t("rules-is-vip-text") : t("rules-is-muted-text")}</p>
        <div class="row end">
          <Button onClick={close}>{isVip ? t("rules-keep-vip") : t("rules-keep-mute")}</Button>
          <Button look="primary" onClick={agree}>
            {isVip ? t("rules-make-muted") : t("rules-make-vip")}
          </Button>
        </div>
      </div>
    </dialog>
  );
}
