import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { dispatch } from "../lib/input/keys";
import { t } from "../lib/text/language";
import { STATE_WORDS } from "../lib/text/words";
import type * as T from "../types";
import { IconButton } from "../widgets/Button";
import { BareNumber } from "../widgets/Words";
import { AccountMark } from "./AccountMark";

type Props = {
  accounts: T.AccountStatus[];
  counts: Map<number, number>;
  colours: Map<number, T.Colour>;
  total: number;
  chosen: number | null;
  onChoose: (id: number | null) => void;
};

/** However many accounts it has, it is one stop for the Tab key. The arrows move within it. */
export function AccountStrip({ accounts, counts, colours, total, chosen, onChoose }: Props) {
  const chips = useRef<HTMLDivElement>(null);
  const [isExpanded, setExpanded] = useState(false);
  const [overflows, setOverflows] = useState(false);

  useLayoutEffect(() => {
    const [all, frame] = [chips.current, chips.current?.parentElement];
    if (!all || !frame) return;
    const sizes = new ResizeObserver(() => setOverflows(frame.scrollHeight > frame.clientHeight));
    for (const element of [all, frame]) sizes.observe(element);
    return () => sizes.disconnect();
  }, []);

  useLayoutEffect(() => {
    chips.current?.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: "nearest" });
  }, [chosen, isExpanded]);

  function focus(pick: (at: number) => number) {
    const buttons = [...(chips.current?.querySelectorAll("button") ?? [])];
    const at = buttons.findIndex((button) => button === document.activeElement);
    buttons.at(pick(at) % buttons.length)?.focus();
  }
  const keys = {
    ArrowRight: () => focus((at) => at + 1),
    ArrowLeft: () => focus((at) => at - 1),
    Home: () => focus(() => 0),
    End: () => focus(() => -1),
  };
  const choosing = (id: number | null) => ({
    type: "button" as const,
    class: "chip",
    tabIndex: id === chosen ? 0 : -1,
    "aria-pressed": id === chosen,
    onClick: () => {
      setExpanded(false);
      onChoose(id === chosen ? null : id);
    },
  });

  return (
    <div class="account-strip">
      <div class={`chips-frame grow ${isExpanded ? "expanded" : ""}`}>
        <div
          ref={chips}
          class="chips"
          role="toolbar"
          aria-label={t("account-strip")}
          onKeyDown={(event) => dispatch(keys, event)}
        >
          <button {...choosing(null)}>
            {t("account-all")} <Count unread={total} />
          </button>
          {accounts.map(({ id, name, state }) => (
            <article key={id} aria-label={name} data-state={state}>
              <button
                {...choosing(id)}
                title={t("account-with-state", { account: name, state: STATE_WORDS[state]() })}
              >
                <AccountMark state={state} colour={colours.get(id)} />
                <bdi class="clip">{name}</bdi> <Count unread={counts.get(id) ?? 0} />
                <span class="visually-hidden">, {STATE_WORDS[state]()}</span>
              </button>
            </article>
          ))}
        </div>
      </div>
      {(overflows || isExpanded) && (
        <IconButton
          icon="expand"
          label={t("account-show-every")}
          expanded={isExpanded}
          onClick={() => setExpanded(!isExpanded)}
        />
      )}
    </div>
  );
}

function Count({ unread }: { unread: number }) {
  return (
    <span class={unread > 0 ? "chip-count" : "visually-hidden"}>
      <BareNumber number={unread} words={t("account-unread", { count: unread })} hiding="unit" />
    </span>
  );
}
