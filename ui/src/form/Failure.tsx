import { date } from "../lib/format";
import type * as T from "../types";
import { Button } from "../widgets/Button";
import { Cause, Notice } from "../widgets/Notice";
import { Advice } from "./Advice";
import { isLocal } from "./draft";
import type { Activity, Form } from "./form";

const FAILED_STEPS: Record<T.Step, string> = {
  name: "The server’s name could not be looked up",
  connection: "The connection failed",
  certificate: "The certificate check failed",
  "sign-in": "The sign-in failed",
  capabilities: "The server did not say what it can do",
  folder: "A folder could not be opened",
};

const FAILED_ACTIVITIES: Record<Activity, string> = {
  address: "The address could not be checked",
  discover: "The look-up failed",
  oauth: "The sign-in in the browser failed",
  folders: "The folders could not be listed",
  check: "The test failed",
  save: "The account was not saved",
};

/** The step tells only how far the test came, which is not always what failed. */
export function headingOf(error: T.Error, draft: T.Draft, activity: Activity): string {
  const { code, step } = error;
  if (error.is_saved) return "The account was saved, but is not in effect yet";
  if (!step) return FAILED_ACTIVITIES[activity];
  if (code === "keyring") return "The keyring could not be used";
  if (isLocal(draft) && step !== "folder") return "The mail could not be read";
  return FAILED_STEPS[step];
}

export function Failure({ form, error }: { form: Form; error: T.Error }) {
  const title = headingOf(error, form.draft, form.activity ?? "check");
  return (
    <div class="failure stack" tabIndex={-1}>
      <Notice tone={error.is_saved ? "warning" : "danger"} title={title}>
        <Cause of={error} />
      </Notice>
      {error.advice && <Advice advice={error.advice} />}
      {error.certificate && form.draft.protocol !== "graph" && (
        <PinOffer form={form} certificate={error.certificate} />
      )}
    </div>
  );
}

const digitsOf = (fingerprint: string) => fingerprint.replace(/[^0-9a-f]/gi, "").toUpperCase();

/** In the form that openssl prints, so that the two are easy to compare. */
function Fingerprint({ of }: { of: string }) {
  const bytes = digitsOf(of).match(/../g) ?? [];
  return (
    <code class="fingerprint">
      {bytes.map((byte, index) => (
        <span key={index}>{index < bytes.length - 1 ? `${byte}:` : byte}</span>
      ))}
    </code>
  );
}

function PinOffer({ form, certificate }: { form: Form; certificate: T.Certificate }) {
  const { pin } = form.draft;
  const pinned = digitsOf(pin) === digitsOf(certificate.sha256);
  const differs = pin !== "" && !pinned;

  function trust() {
    form.change({ pin: certificate.sha256 });
    if (form.activity === "check") form.checkAndSave();
  }

  return (
    <div class="card stack" role="group" aria-label="Certificate">
      {differs && (
        <Notice tone="warning" title="This is not the certificate that you pinned">
          <p>
            The server may have renewed it, or someone may be intercepting the connection. No
            password was sent.
          </p>
        </Notice>
      )}
      <dl class="certificate">
        <dt>Subject</dt>
        <dd>
          <bdi>{certificate.subject}</bdi>
        </dd>
        <dt>Issuer</dt>
        <dd>
          <bdi>{certificate.issuer}</bdi>
        </dd>
        <dt>Valid</dt>
        <dd>
          {date(certificate.not_before)} to {date(certificate.not_after)}
        </dd>
        <dt>SHA-256</dt>
        <dd>
          <Fingerprint of={certificate.sha256} />
        </dd>
        {differs && (
          <>
            <dt>Pinned</dt>
            <dd>
              <Fingerprint of={pin} />
            </dd>
          </>
        )}
      </dl>
      {!pinned && (
        <>
          <p class="hint">
            Pin it only if the fingerprint matches the server’s own. This account will then trust
            this certificate and no other.
          </p>
          <div>
            <Button look={differs ? "danger" : undefined} onClick={trust}>
              {differs ? "Pin the new certificate" : "Pin this certificate"}
            </Button>
          </div>
        </>
      )}
    </div>
  );
}
