import type { ComponentChildren } from "preact";
import { t } from "../lib/text/language";
import { useStore } from "../lib/state/store";
import { activity } from "./actions";

/** The foot of the home page: what was last done to mail, and the controls for that. */
export function ActivityBar({ children }: { children: ComponentChildren }) {
  const { report } = useStore(activity);
  return (
    <div class="activity-bar">
      <p class="grow clip" role="status">
        {report && (
          <>
            <strong>{report.words()}</strong> <bdi>{report.about()}</bdi>
          </>
        )}
      </p>
      {!report && <p class="hint">{t("keys-hint")}</p>}
      {children}
    </div>
  );
}
