import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { text } from "node:stream/consumers";
import { LOOPBACK } from "./ports.ts";

/** As much of a browser as an OAuth sign-in needs: cookies and redirects. */
export class Browser {
  constructor(private readonly authorityFile: string) {}

  /** Signs in, and returns the address that the server sends the browser back to, not yet visited. */
  async authorise(address: string): Promise<URL> {
    const cookies = new Map<string, string>();
    const start = new URL(address);
    let url = start;
    for (let hops = 0; url.origin === start.origin; hops++) {
      const { response, body } = await this.visit(url, [...cookies.values()].join("; "));
      assert(response.headers.location && hops < 10, `the sign-in stopped at ${url.href}: ${body}`);
      for (const cookie of response.headers["set-cookie"] ?? [])
        cookies.set(cookie.replace(/=.*/, ""), cookie.replace(/;.*/, ""));
      url = new URL(response.headers.location, url);
    }
    return url;
  }

  async signIn(address: string): Promise<void> {
    await this.visit(await this.authorise(address));
  }

  async visit(url: URL, cookie = ""): Promise<{ response: IncomingMessage; body: string }> {
    assert([LOOPBACK, "localhost"].includes(url.hostname), `${url.href} is not on loopback`);
    const options = { headers: { cookie }, ca: readFileSync(this.authorityFile), family: 4, agent: false };
    const request = (url.protocol === "https:" ? https : http).get(url, options);
    const [response] = (await once(request, "response")) as [IncomingMessage];
    return { response, body: await text(response) };
  }
}
