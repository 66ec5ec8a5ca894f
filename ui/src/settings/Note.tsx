import type { ComponentChildren } from "preact";

type Props = { id: string; problem?: string | null; children: ComponentChildren };

/** A hint, or a problem in its place. The room is kept, so that the controls below do not move. */
export function Note({ id, problem, children }: Props) {
  return (
    <div class="note" id={id}>
      <p class={`hint ${problem ? "covered" : ""}`}>{children}</p>
      {problem && (
        <p class="error-text" role="alert">
          <bdi>{problem}</bdi>
        </p>
      )}
    </div>
  );
}
