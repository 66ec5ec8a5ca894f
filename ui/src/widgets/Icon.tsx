/** Outlines on a 20 by 20 grid. */
const PATHS = {
  add: "M10 4v12M4 10h12",
  archive: "M3 4h14v4H3zM4.5 8v8h11V8M8.5 11h3",
  back: "M12 4l-6 6 6 6",
  bell: "M3.5 14.5c1.5-1.5 1.5-3 1.5-6a5 5 0 0 1 10 0c0 3 0 4.5 1.5 6zM8.5 17h3",
  check: "M4 10.5l4 4 8-9",
  close: "M5 5l10 10M15 5L5 15",
  edit: "M4 16l.7-3.5L13.5 3.7l2.8 2.8-8.8 8.8zM11.5 5.7l2.8 2.8",
  expand: "M8 5l5 5-5 5",
  history: "M3 10a7 7 0 0 0 14 0a7 7 0 0 0-14 0M10 6v4l3 2",
  pause: "M7 4.5v11M13 4.5v11",
  remove: "M3.5 6h13M8 6V3.5h4V6M5.5 6l.7 10.5h7.6L14.5 6",
  resume: "M6.5 4l9 6-9 6z",
  rule: "M3.5 4.5h13l-5 6v4.5l-3 1.5v-6z",
  settings:
    "M3 6h7m4 0h3M3 14h3m4 0h7M10 6a2 2 0 0 0 4 0a2 2 0 0 0-4 0M6 14a2 2 0 0 0 4 0a2 2 0 0 0-4 0",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
