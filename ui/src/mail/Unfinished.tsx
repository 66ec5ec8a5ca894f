import { count } from "../lib/format";
import { useLasting } from "../lib/lasting";
import { useStore } from "../lib/store";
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
        {isSlow && (
          <p class="waiting">
            {waiting === 1 ? "1 action is" : `${count(waiting)} actions are`} waiting for the
            server…
          </p>
        )}
      </div>
      {failures.length > 0 && (
        <div class="failures">
          <div class="grow" role="alert" tabIndex={0}>
            {failures.map(({ words, about, error }, index) => (
              <div key={index}>
                <p class="clip">
                  <strong>{words}:</strong> <bdi>{about}</bdi>
                </p>
                <Cause of={error} />
              </div>
            ))}
          </div>
          <Button onClick={dismiss}>Dismiss</Button>
        </div>
      )}
    </footer>
  );
}
