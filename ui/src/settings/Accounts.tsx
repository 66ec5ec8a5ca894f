import { useRef, useState } from "preact/hooks";
import { t } from "../lib/text/language";
import type * as T from "../types";
import { SelectField, SwitchField } from "../widgets/Field";
import { ErrorText } from "../widgets/Notice";
import { Section } from "../widgets/Page";
import { ChoiceSetting, SwitchSetting } from "./controls";
import { QuietHours } from "./QuietHours";
import { OfAccount, useSetting } from "./setting";
import { asText, editable } from "./spans";

const colourNames = (): Record<T.Colour, string> => ({
  blue: t("settings-colour-blue"),
  green: t("settings-colour-green"),
  orange: t("settings-colour-orange"),
  purple: t("settings-colour-purple"),
  red: t("settings-colour-red"),
  teal: t("settings-colour-teal"),
  pink: t("settings-colour-pink"),
  yellow: t("settings-colour-yellow"),
});
const soundNames = (): Record<T.AccountSound, string> => ({
  same: t("settings-own-sound-same"),
  off: t("settings-own-sound-off"),
  mail: t("settings-own-sound-mail"),
  message: t("settings-own-sound-message"),
  bell: t("settings-own-sound-bell"),
  complete: t("settings-own-sound-complete"),
});

type Props = { settings: T.Settings; accounts: T.AccountStatus[] };

/** One account is shown at a time, so the page is as long with fifty as with one. */
export function Accounts({ settings, accounts }: Props) {
  const [chosen, choose] = useState("");
  const id = (accounts.find(({ id }) => String(id) === chosen) ?? accounts[0])?.id;
  const own = settings.accounts.find((account) => account.id === id);
  if (!own) return null;
  return (
    <Section title={t("settings-each-account")}>
      <SelectField
        name="account"
        label={t("settings-account")}
        options={Object.fromEntries(accounts.map(({ id, name }) => [id, name]))}
        value={String(own.id)}
        onChange={choose}
      />
      <OfAccount.Provider key={own.id} value={own.id}>
        <Colours stored={own.colour} />
        <ChoiceSetting
          name="account-sound"
          setting="sound"
          label={t("settings-own-sound")}
          options={soundNames()}
          stored={own.sound}
        />
        <SwitchSetting name="in-badge" label={t("settings-in-badge")} stored={own.in_badge} />
        <OwnQuietHours stored={own.quiet_hours} general={settings.quiet_hours} />
      </OfAccount.Provider>
    </Section>
  );
}

function Colours({ stored }: { stored: T.Colour }) {
  const { value, error, save } = useSetting("colour", stored, String);
  return (
    <div class="row colours" role="radiogroup" aria-label={t("settings-colour")}>
      <span class="caption grow">{t("settings-colour")}</span>
      {(Object.keys(colourNames()) as T.Colour[]).map((colour) => (
        <input
          key={colour}
          type="radio"
          name="colour"
          value={colour}
          aria-label={colourNames()[colour]}
          title={colourNames()[colour]}
          style={{ color: `var(--${colour})` }}
          checked={colour === (error ? stored : value)}
          onChange={() => save(colour)}
        />
      ))}
      <ErrorText error={error} />
    </div>
  );
}

type QuietProps = { stored: T.QuietSpan[] | null; general: T.QuietSpan[] };

/** They begin as a copy of the general ones, so that the switch alone releases no mail. */
function OwnQuietHours({ stored, general }: QuietProps) {
  // Switching them off and on again brings them back.
  const lastOwn = useRef(stored);
  lastOwn.current = stored ?? lastOwn.current;
  const { value, error, save } = useSetting("quiet-hours", stored !== null, (isOwn) =>
    isOwn ? asText((lastOwn.current ?? general).map(editable)) : "same",
  );
  const isOwn = error ? stored !== null : value;
  return (
    <>
      <SwitchField
        name="own-quiet-hours"
        label={t("settings-own-quiet-hours")}
        hint={t("settings-own-quiet-hours-hint")}
        value={isOwn}
        error={error}
        onChange={save}
      />
      <QuietHours stored={isOwn ? stored : null} />
    </>
  );
}
