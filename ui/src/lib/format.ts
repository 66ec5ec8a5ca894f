// Numbers and times as people read them.

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;

// Under the C locale WebKitGTK can report a language that Intl refuses.
const locale = /^[a-z]{2,3}(-[a-z]{2})?$/i.test(navigator.language) ? navigator.language : "en-GB";
const timeOfDay = new Intl.DateTimeFormat(locale, { timeStyle: "short" });
const dayAndTime = new Intl.DateTimeFormat(locale, {
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});
const timeToSecond = new Intl.DateTimeFormat(locale, { timeStyle: "medium" });
const day = new Intl.DateTimeFormat(locale, { day: "numeric", month: "short" });
const fullDate = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });
const grouped = new Intl.NumberFormat(locale);

export const count = (n: number) => grouped.format(n);

export const clockTime = (ms: number) => timeOfDay.format(ms);

/** A certificate can hold a date that does not parse. It is then shown as it came. */
function formatted(time: string, format: Intl.DateTimeFormat): string {
  const ms = Date.parse(time);
  return Number.isNaN(ms) ? time : format.format(ms);
}

export const date = (time: string) => formatted(time, fullDate);

const isToday = (time: string | number) =>
  new Date(time).toDateString() === new Date().toDateString();

/** The time of day, with the day unless that is today. */
export const moment = (time: string) => formatted(time, isToday(time) ? timeOfDay : dayAndTime);

export const timeOrDay = (time: string) => formatted(time, isToday(time) ? timeOfDay : day);

/** The time to the second, with the day unless that is today. */
export function exactMoment(ms: number): string {
  return isToday(ms) ? timeToSecond.format(ms) : `${day.format(ms)}, ${timeToSecond.format(ms)}`;
}

/** A length of time in at most two units: "250 ms", "3.2 s", "4 min 16 s", "1 h". */
export function length(ms: number): string {
  if (ms < SECOND) return `${Math.round(ms)} ms`;
  if (ms < 10 * SECOND) return `${Number((ms / SECOND).toFixed(1))} s`;
  const seconds = Math.round(ms / SECOND);
  if (seconds < 60) return `${seconds} s`;
  if (seconds < 3600) return twoUnits(seconds, "min", "s");
  return twoUnits(Math.round(seconds / 60), "h", "min");
}

/** Like `length`, but one of hours keeps its seconds: "1 h 4 min 16 s". */
export function exactLength(ms: number): string {
  const rounded = Math.round(ms / SECOND) * SECOND;
  const seconds = (rounded % MINUTE) / SECOND;
  if (rounded < HOUR || seconds === 0) return length(ms);
  return `${length(rounded - seconds * SECOND)} ${seconds} s`;
}

function twoUnits(amount: number, large: string, small: string): string {
  const whole = `${Math.floor(amount / 60)} ${large}`;
  return amount % 60 === 0 ? whole : `${whole} ${amount % 60} ${small}`;
}

/** `part` of `whole` as a CSS percentage, from 0 to 100. */
export function percent(part: number, whole: number): string {
  return `${whole > 0 ? Math.min(Math.max(part / whole, 0), 1) * 100 : 0}%`;
}
