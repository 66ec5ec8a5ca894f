import { say, t } from "../lib/text/language";
import type * as T from "../types";
import { Link } from "../widgets/Button";
import { Notice } from "../widgets/Notice";

export function Advice({ advice }: { advice: T.Advice }) {
  return (
    <Notice title={advice.provider}>
      <p>{say(advice.text)}</p>
      {advice.link && (
        <Link url={advice.link}>{t("form-open-provider-page", { provider: advice.provider })}</Link>
      )}
    </Notice>
  );
}
