import { t } from "../lib/language";
import { TextField } from "../widgets/Field";
import type { Form } from "./form";

export function ProxyFields({ form }: { form: Form }) {
  return (
    <>
      <TextField
        label={t("form-proxy")}
        placeholder={t("form-proxy-default")}
        hint={t("form-proxy-hint")}
        {...form.bind("proxy")}
      />
      <TextField
        label={t("form-proxy-password")}
        name="proxy_password"
        placeholder={
          form.isNew ? t("form-proxy-password-optional") : t("form-proxy-password-stored")
        }
        {...form.bindSecret("proxyPassword")}
      />
    </>
  );
}
