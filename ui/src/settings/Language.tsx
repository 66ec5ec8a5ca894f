import { language, languageChoices, t } from "../lib/text/language";
import { ChoiceSetting } from "./controls";

export function Language({ stored }: { stored: string }) {
  return (
    <ChoiceSetting<string>
      name="language"
      label={t("settings-language")}
      hint={language.value.tag !== "en" && t("settings-language-by-model")}
      options={{ system: t("settings-language-system"), ...Object.fromEntries(languageChoices()) }}
      stored={stored}
    />
  );
}
