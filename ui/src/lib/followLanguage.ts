import { useEffect } from "preact/hooks";
import * as bridge from "../bridge";
import { language, loadLanguage } from "./language";
import { useStore } from "./store";
import { useLoaded } from "./task";
import { useThrottled } from "./throttle";

const BETWEEN_LOOKS_MS = 300;

/** Draws the component again when the setting names another language, whoever has changed it. */
export function useLanguage(revision: number) {
  useStore(language);
  const setting = useLoaded(bridge.settings, useThrottled(revision, BETWEEN_LOOKS_MS)).value
    ?.language;
  useEffect(() => {
    // If this fails the page keeps the words that it has.
    if (setting) loadLanguage().catch(() => undefined);
  }, [setting]);
}
