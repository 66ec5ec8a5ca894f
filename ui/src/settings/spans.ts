// A span of quiet hours as it is edited, and as the engine takes it.

import { withPlainDigits } from "../form/digits";
import type * as T from "../types";

const WEEK = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"] as const;
export type Day = (typeof WEEK)[number];

/** The times are as they were typed. */
export type Span = { days: Day[]; from: string; to: string };

export const EVERY_NIGHT: Span = { days: [...WEEK], from: "22:00", to: "07:00" };

function clock(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60].map((n) => String(n).padStart(2, "0")).join(":");
}

/** Reads "22:00", "22", "7.30", "7,30" and "10 pm" as minutes after midnight. */
export function minutesOf(typed: string): number | null {
  const [, hourText, minuteText = "0", half] =
    /^(\d\d?)(?:[:.,](\d\d))? ?(?:([ap])m)?$/.exec(withPlainDigits(typed).trim().toLowerCase()) ??
    [];
  const [hour, minute] = [Number(hourText), Number(minuteText)];
  if (hourText === undefined || minute > 59) return null;
  if (half)
    return hour >= 1 && hour <= 12 ? ((hour % 12) + (half === "p" ? 12 : 0)) * 60 + minute : null;
  return hour * 60 + minute <= 24 * 60 ? (hour % 24) * 60 + minute : null;
}

/** The span as it would be stored, or null while a part of it is missing or wrong. */
export function tidied(span: Span): Span | null {
  const [from, to] = [minutesOf(span.from), minutesOf(span.to)];
  if (from === null || to === null || span.days.length === 0) return null;
  return { days: WEEK.filter((day) => span.days.includes(day)), from: clock(from), to: clock(to) };
}

export function editable({ days, from, to }: T.QuietSpan): Span {
  return {
    days: WEEK.filter((_, index) => days.length === 0 || days.includes(index + 1)),
    from: clock(from),
    to: clock(to),
  };
}

export function asText(spans: Span[]): string {
  const texts = spans.map(
    ({ days, from, to }) => `${WEEK.filter((day) => days.includes(day)).join(",")} ${from}-${to}`,
  );
  return texts.join("; ") || "off";
}

export const isSame = (one: Span, other: Span | null) =>
  other !== null && asText([one]) === asText([other]);
