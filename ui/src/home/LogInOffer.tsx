import * as bridge from "../bridge";
import { useLoaded } from "../lib/task";
import { AutostartLine } from "../settings/StartAtLogIn";
import { Button, CallButton } from "../widgets/Button";
import { Notice } from "../widgets/Notice";
import { focusPage } from "../widgets/Page";

export function LogInOffer({ onAnswered }: { onAnswered: () => void }) {
  const alreadyOn = useLoaded(bridge.startsAtLogIn).value;
  const line = useLoaded(bridge.desktop).value?.autostart_line;
  if (alreadyOn !== false) return null;

  function close() {
    focusPage();
    onAnswered();
  }
  const actions = line ? (
    <Button onClick={close}>Close</Button>
  ) : (
    <>
      <CallButton look="primary" call={() => bridge.setStartAtLogIn(true).then(close)}>
        Start at log-in
      </CallButton>
      <Button onClick={close}>Not now</Button>
    </>
  );
  return (
    <Notice title="Start Postbell when you log in?" actions={actions}>
      {line ? <AutostartLine line={line} /> : <p>It starts in the tray, with no window.</p>}
    </Notice>
  );
}
