import type { ComponentChildren } from "preact";
import { rich, wordsOf } from "../lib/text/language";
import type * as T from "../types";
import { Around } from "./Words";

type NoticeProps = {
  tone?: "info" | "warning" | "danger";
  title: string;
  children?: ComponentChildren;
  actions?: ComponentChildren;
};

export function Notice({ tone = "info", title, children, actions }: NoticeProps) {
  return (
    <div class={`notice ${tone}`} role={tone === "danger" ? "alert" : "status"}>
      <div class="notice-text">
        <strong>{title}</strong>
        {children}
      </div>
      {actions && <div class="row">{actions}</div>}
    </div>
  );
}

/** What went wrong, with the server's own words where there are any. */
export function Cause({ of }: { of: Pick<T.Problem, "message" | "server_said"> }) {
  return (
    <>
      <p class="sentence">
        <bdi>{wordsOf(of)}</bdi>
      </p>
      {of.server_said && (
        <p class="server-said">
          <Around
            look="muted"
            sentence={rich("with-server-words", {
              problem: "",
              words: <bdi>{of.server_said}</bdi>,
            })}
          />
        </p>
      )}
    </>
  );
}

export function ErrorNotice({ title, error }: { title: string; error: T.Error | null }) {
  return (
    error && (
      <Notice tone="danger" title={title}>
        <Cause of={error} />
      </Notice>
    )
  );
}

/** An error beside the control that caused it. */
export function ErrorText({ error, id }: { error?: T.Error | null; id?: string }) {
  return error ? (
    <div class="error-text" id={id} role="alert">
      <Cause of={error} />
    </div>
  ) : null;
}
