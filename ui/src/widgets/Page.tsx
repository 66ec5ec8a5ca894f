import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { dispatch } from "../lib/input/keys";
import { t } from "../lib/text/language";
import { IconButton } from "./Button";

/** Gives the keyboard a place when the page is new, or when the focused control has gone. */
export function focusPage() {
  (
    document.querySelector<HTMLElement>("main [autofocus]") ?? document.querySelector("h1")
  )?.focus();
}

type PageProps = {
  title: string;
  subtitle?: string;
  onBack?: () => void;
  actions?: ComponentChildren;
  /** The children reach the edges, and do their own scrolling. */
  isFlush?: boolean;
  children: ComponentChildren;
};

export function Page({ title, subtitle, onBack, actions, isFlush, children }: PageProps) {
  useLayoutEffect(focusPage, []);
  useEscape(onBack);
  return (
    <>
      <header class="page-header">
        {onBack && <IconButton icon="back" label={t("window-back")} onClick={onBack} />}
        <div class="grow">
          <h1 tabIndex={-1}>{title}</h1>
          <p class="muted clip" role="status">
            <bdi>{subtitle}</bdi>
          </p>
        </div>
        {actions}
      </header>
      <main class={isFlush ? "flush" : undefined}>{children}</main>
    </>
  );
}

/** Escape does what Back does, also from a field. In a dialog it only closes that. */
function useEscape(onBack?: () => void) {
  useLayoutEffect(() => {
    if (!onBack) return;
    function onKey(event: KeyboardEvent) {
      if (event.defaultPrevented || event.repeat || document.querySelector("dialog[open]")) return;
      dispatch({ Escape: onBack }, event);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [onBack]);
}

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <div class="card stack">{children}</div>
    </section>
  );
}
