import { useId, useState } from "preact/hooks";
import type * as T from "../types";
import { Note } from "./Note";
import { useSetting } from "./setting";
import { Toggles } from "./Toggles";

type Buttons = T.PopupButton[];

const LABEL = "Buttons on a notification";
const MOST = 3;
const BUTTONS: Record<T.PopupButton, string> = {
  read: "Mark as read",
  archive: "Archive",
  trash: "Move to bin",
  junk: "Junk",
  star: "Star",
};

export function PopupButtons({ stored }: { stored: Buttons }) {
  const { value, error, save } = useSetting("buttons", stored, (all) => all.join(",") || "off");
  const [isOver, setOver] = useState(false);
  const noteId = useId();
  const chosen = error ? stored : value;

  function choose(buttons: Buttons) {
    setOver(buttons.length > MOST);
    if (buttons.length <= MOST) save(buttons);
  }

  return (
    <div>
      <p class="caption">{LABEL}</p>
      <Toggles label={LABEL} noteId={noteId} options={BUTTONS} chosen={chosen} onChange={choose} />
      <Note
        id={noteId}
        problem={isOver ? "There is room for three. Switch one off first." : error?.message}
      >
        Up to three, in the order you pick them
        {chosen.length > 0 && `: ${chosen.map((button) => BUTTONS[button]).join(", ")}`}.
      </Note>
    </div>
  );
}
