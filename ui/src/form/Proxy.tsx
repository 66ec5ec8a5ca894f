import { TextField } from "../widgets/Field";
import type { Form } from "./form";

export function ProxyFields({ form }: { form: Form }) {
  return (
    <>
      <TextField
        label="Proxy"
        placeholder="As ALL_PROXY or HTTPS_PROXY says"
        hint="socks5://host:1080 or http://user@host:8080, or “none” to connect directly."
        {...form.bind("proxy")}
      />
      <TextField
        label="Proxy password"
        name="proxy_password"
        placeholder={form.isNew ? "If the proxy wants one" : "As before"}
        {...form.bindSecret("proxyPassword")}
      />
    </>
  );
}
