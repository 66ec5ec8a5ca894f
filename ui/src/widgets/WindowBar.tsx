import { percent } from "../lib/text/format";

type Props = {
  windowMs: number;
  /** The length that fills the whole width. */
  scaleMs: number;
  /** Where the draw fell. */
  drawMs?: number;
  elapsedMs?: number;
  look?: "future" | "hold";
};

/** One retry window, drawn to scale. The text beside it says the same in words. */
export function WindowBar({ windowMs, scaleMs, drawMs, elapsedMs, look }: Props) {
  return (
    <div class="window-scale" aria-hidden="true">
      <div class={`window-bar ${look ?? ""}`} style={{ width: percent(windowMs, scaleMs) }}>
        {elapsedMs !== undefined && (
          <div class="window-elapsed" style={{ width: percent(elapsedMs, windowMs) }} />
        )}
        {drawMs !== undefined && (
          <div class="window-draw" style={{ left: percent(drawMs, windowMs) }} />
        )}
      </div>
    </div>
  );
}
