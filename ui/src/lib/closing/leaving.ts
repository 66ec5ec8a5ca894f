// The ways out of the window: its own button, Ctrl+W, Ctrl+Q and macOS' menu bar.

import * as bridge from "../../bridge";
import { saveEverything } from "./closing";
import { dispatch } from "../input/keys";

/** Long enough for a busy owner to store the last presses. One that hangs must not keep the window open. */
const LONGEST_SAVE_MS = 5000;

export function handleLeaving() {
  const close = () => void leave(bridge.closeWindow);
  const quit = () => void leave(bridge.quit);
  addEventListener("closing", close);
  addEventListener("quitting", quit);
  addEventListener("keydown", (event) => dispatch({ "Ctrl+W": close, "Ctrl+Q": quit }, event));
}

async function leave(how: () => Promise<null>) {
  const patience = new Promise((resolve) => setTimeout(resolve, LONGEST_SAVE_MS));
  await Promise.race([saveEverything(), patience]);
  await how();
}
