import * as bridge from "../bridge";
import { isAboutCertificate, needsSecret } from "../form/problems";
import { useLoaded } from "../lib/state/task";
import { t } from "../lib/text/language";
import type * as T from "../types";
import { Button, CallButton } from "../widgets/Button";

type Props = { account: T.AccountStatus; onMend: () => void };

/** Whether the user can do something about it. Other problems pass by themselves. */
export const hasCure = ({ state, problem }: T.AccountStatus) =>
  state === "needs-attention" || needsSecret(problem) || problem?.kind === "tls";

export function CureButton({ account: { id, problem, from_gnome }, onMend }: Props) {
  if (from_gnome && !isAboutCertificate(problem)) {
    return (
      <CallButton look="link" call={bridge.openOnlineAccounts}>
        {t("account-open-online-accounts")}
      </CallButton>
    );
  }
  if (needsSecret(problem)) return <SecretButton id={id} onMend={onMend} />;
  return (
    <Button look="link" onClick={onMend}>
      {isAboutCertificate(problem) ? t("account-see-certificate") : t("account-fix")}
    </Button>
  );
}

function SecretButton({ id, onMend }: { id: number; onMend: () => void }) {
  const { value: draft, error } = useLoaded(() => bridge.draftOf(id));
  if (!draft && !error) return null;
  const words: Partial<Record<T.Auth["method"], string>> = {
    password: t("account-enter-password"),
    oauth: t("account-sign-in"),
  };
  return (
    <Button look="link" onClick={onMend}>
      {(draft && words[draft.auth.method]) ?? t("account-fix")}
    </Button>
  );
}
