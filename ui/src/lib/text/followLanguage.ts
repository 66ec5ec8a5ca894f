import { useEffect, useState } from "preact/hooks";
import * as bridge from "../../bridge";
import type * as T from "../../types";
import { language, loadLanguage } from "./language";
import { useStore } from "../state/store";
import { useLoaded } from "../state/task";
import { useThrottled } from "../time/throttle";

const BETWEEN_LOOKS_MS = 300;
const LOOK_AGAIN_MS = 1000;

/** Draws the component again when the setting names another language, whoever has changed it. */
export function useLanguage({ revision, running }: T.Snapshot) {
  useStore(language);

  // With no owner, no revision tells of a change.
  const [looks, setLooks] = useState(0);
  useEffect(() => {
    if (running) return;
    const timer = setInterval(() => setLooks((count) => count + 1), LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [running]);

  const key = useThrottled(`${revision} ${looks}`, BETWEEN_LOOKS_MS);
  const setting = useLoaded(async () => (await bridge.settings()).language, key).value;
  useEffect(() => {
    // If this fails the page keeps the words that it has.
    if (setting) loadLanguage().catch(() => undefined);
  }, [setting]);
}
