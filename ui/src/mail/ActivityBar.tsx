import type { ComponentChildren } from "preact";
import { t } from "../lib/text/language";
import { latestSnapshot } from "../lib/state/snapshot";
import { useStore } from "../lib/state/store";
import { useLasting } from "../lib/time/lasting";
import { line } from "./activity";

/** The foot of the home page: what was last done to mail, and the controls for that. */
export function ActivityBar({ children }: { children: ComponentChildren }) {
  const own = useStore(line);
  const lastAction = useStore(latestSnapshot)?.last_action ?? 0;
  // Once another front end has acted, Undo takes back something else than the line names.
  const said = own?.action !== undefined && own.action < lastAction ? null : own;
  const isSlow = useLasting(said?.waiting !== undefined);
  return (
    <div class="activity-bar">
      <p class="grow clip" role="status">
        {said && (
          <>
            <strong>{isSlow ? said.waiting?.() : said.words()}</strong> <bdi>{said.about()}</bdi>
          </>
        )}
      </p>
      {!said && <p class="hint">{t("keys-hint")}</p>}
      {children}
    </div>
  );
}
