import { date } from "../lib/text/format";
import { t } from "../lib/text/language";
import type * as T from "../types";
import { Button } from "../widgets/Button";
import { Cause, Notice } from "../widgets/Notice";
import { Advice } from "./Advice";
import { isLocal } from "./draft";
import type { Activity, Form } from "./form";

const failedSteps = (): Record<T.SetupStep, string> => ({
  name: t("form-failed-name"),
  connection: t("form-failed-connection"),
  certificate: t("form-failed-certificate"),
  "sign-in": t("form-failed-sign-in"),
  capabilities: t("form-failed-capabilities"),
  folder: t("form-failed-folder"),
});

const failedActivities = (): Record<Activity, string> => ({
  address: t("form-failed-address"),
  discover: t("form-failed-discover"),
  oauth: t("form-failed-oauth"),
  folders: t("form-failed-folders"),
  check: t("form-failed-check"),
  save: t("form-failed-save"),
});

/** The step tells only how far the test came, which is not always what failed. */
export function headingOf(error: T.Error, draft: T.Draft, activity: Activity): string {
  const { code, step } = error;
  if (error.is_saved) return t("form-saved-not-in-effect");
  if (!step) return failedActivities()[activity];
  if (code === "keyring") return t("form-failed-keyring");
  const isAboutFolder = step === "folder" && draft.protocol !== "mbox";
  if (isLocal(draft) && !isAboutFolder) return t("form-failed-local");
  return failedSteps()[step];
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
    <div class="card stack" role="group" aria-label={t("form-certificate")}>
      {differs && (
        <Notice tone="warning" title={t("form-pin-differs")}>
          <p>{t("form-pin-differs-text")}</p>
        </Notice>
      )}
      <dl class="certificate">
        <dt>{t("form-certificate-subject")}</dt>
        <dd>
          <bdi>{certificate.subject}</bdi>
        </dd>
        <dt>{t("form-certificate-issuer")}</dt>
        <dd>
          <bdi>{certificate.issuer}</bdi>
        </dd>
        <dt>{t("form-certificate-valid")}</dt>
        <dd>
          {t("form-certificate-dates", {
            from: date(certificate.not_before),
            to: date(certificate.not_after),
          })}
        </dd>
        <dt>SHA-256</dt>
        <dd>
          <Fingerprint of={certificate.sha256} />
        </dd>
        {differs && (
          <>
            <dt>{t("form-certificate-pinned")}</dt>
            <dd>
              <Fingerprint of={pin} />
            </dd>
          </>
        )}
      </dl>
      {!pinned && (
        <>
          <p class="hint">{t("form-pin-caution")}</p>
          <div>
            <Button look={differs ? "danger" : undefined} onClick={trust}>
              {differs ? t("form-pin-new") : t("form-pin-this")}
            </Button>
          </div>
        </>
      )}
    </div>
  );
}
