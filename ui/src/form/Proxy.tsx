import { t } from "../lib/text/language";
import { TextField } from "../widgets/Field";
import type { Form } from "./form";

export function ProxyFields({ form }: { form: Form }) {
  const hadProxy = !form.isNew && !["", "none"].includes(form.base.proxy);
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
        placeholder={hadProxy ? t("form-proxy-password-stored") : t("form-proxy-password-optional")}
        {...form.bindSecret("proxyPassword")}
      />
    </>
  );
}
