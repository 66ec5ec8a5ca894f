import { useEffect } from "preact/hooks";
import * as bridge from "../bridge";
import { useLoaded } from "../lib/task";
import { ErrorNotice } from "../widgets/Notice";
import { MailRow } from "./MailRow";

export function RecentMail({ revision }: { revision: number }) {
  const { value: mail, error } = useLoaded(bridge.recent, revision);

  useEffect(() => {
    if (!mail) return;
    function report() {
      // If this fails the tray's number stays until the next look, which deserves no message.
      if (document.hasFocus()) bridge.looked().catch(() => undefined);
    }
    report();
    window.addEventListener("focus", report);
    return () => window.removeEventListener("focus", report);
  }, [mail]);

  return (
    <section aria-label="Recent mail">
      <h2>Recent mail</h2>
      <ErrorNotice title="Recent mail cannot be read" error={error} />
      {mail?.length === 0 && (
        <p class="card muted">Nothing yet. New messages appear here as they arrive.</p>
      )}
      {mail && mail.length > 0 && (
        <ul class="card mail-list">
          {mail.map((one) => (
            <MailRow key={one.id} mail={one} />
          ))}
        </ul>
      )}
    </section>
  );
}
