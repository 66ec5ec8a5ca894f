import { Fragment } from "preact";
import { useStore } from "../lib/state/store";
import { rich, t } from "../lib/text/language";
import { Button } from "../widgets/Button";
import { Cause } from "../widgets/Notice";
import { focusPage } from "../widgets/Page";
import { skippable, skipUndo } from "./actions";
import { type Failure, failures } from "./activity";

/** What was not done to which messages, and why. It stays until it is dismissed. */
export function Failures() {
  const all = useStore(failures);
  const refusedUndo = useStore(skippable);
  if (all.length === 0) return null;

  function dismiss() {
    failures.set([]);
    focusPage();
  }
  function skip(refused: Failure) {
    skipUndo(refused);
    focusPage();
  }
  return (
    <div class="failures">
      <div class="grow" role="alert" tabIndex={0}>
        {all.map((failure, index) => (
          <Explanation key={index} failure={failure} />
        ))}
      </div>
      {refusedUndo && all.includes(refusedUndo) && (
        <Button onClick={() => skip(refusedUndo)}>{t("mail-skip")}</Button>
      )}
      <Button onClick={dismiss}>{t("window-dismiss")}</Button>
    </div>
  );
}

function Explanation({ failure: { words, causes, partly } }: { failure: Failure }) {
  return (
    <div>
      {causes.map(({ about, why, serverSaid = null }, index) => (
        <Fragment key={index}>
          <p>
            {rich("mail-failure", {
              failure: <strong>{words()}</strong>,
              mail: <bdi>{about()}</bdi>,
            })}
          </p>
          <Cause of={{ message: why, server_said: serverSaid }} />
        </Fragment>
      ))}
      {partly && <p>{t("mail-partly-done", { done: partly.done, count: partly.count })}</p>}
    </div>
  );
}
