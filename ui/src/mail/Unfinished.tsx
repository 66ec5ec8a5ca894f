import { rich, t } from "../lib/text/language";
import { useLasting } from "../lib/time/lasting";
import { useStore } from "../lib/state/store";
import { Button } from "../widgets/Button";
import { Cause } from "../widgets/Notice";
import { focusPage } from "../widgets/Page";
import { activity, dismissFailures } from "./actions";

/** Actions that still wait, or have failed. It is under every page. */
export function Unfinished() {
  const { waiting, failures } = useStore(activity);
  const isSlow = useLasting(waiting > 0);

  function dismiss() {
    dismissFailures();
    focusPage();
  }
  return (
    <footer class="unfinished">
      <div role="status">
        {isSlow && <p class="waiting">{t("mail-actions-waiting", { count: waiting })}</p>}
      </div>
      {failures.length > 0 && (
        <div class="failures">
          <div class="grow" role="alert" tabIndex={0}>
            {failures.map(({ words, about, error }, index) => (
              <div key={index}>
                <p class="clip">
                  {rich("mail-failure", {
                    failure: <strong>{words()}</strong>,
                    mail: <bdi>{about()}</bdi>,
                  })}
                </p>
                <Cause of={error} />
              </div>
            ))}
          </div>
          <Button onClick={dismiss}>{t("window-dismiss")}</Button>
        </div>
      )}
    </footer>
  );
}
