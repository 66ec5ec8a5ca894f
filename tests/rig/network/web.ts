import { createServer } from "node:https";
import type { Identity } from "./certificates.ts";
import { listen } from "./ports.ts";
import type { Scope } from "../system/scope.ts";

export type Page = string | { redirect: string } | { json: object };

export const JSON_TYPE = { "content-type": "application/json" };

/** An HTTPS server for discovery. Addresses are written as host and path, with no port. */
export class Web {
  readonly pages = new Map<string, Page>();
  readonly requests: { address: string; headers: string }[] = [];
  port = 0;

  static async start(scope: Scope, identity: Identity): Promise<Web> {
    const web = new Web();
    const server = createServer(identity, (request, response) => {
      const address = `${request.headers.host?.split(":")[0]}${request.url}`;
      web.requests.push({ address, headers: request.rawHeaders.join("\n") });
      const page = web.pages.get(address.replace(/\?.*/, ""));
      if (page === undefined) response.writeHead(404).end();
      else if (typeof page === "string") response.writeHead(200, { "content-type": "text/xml" }).end(page);
      else if ("json" in page) response.writeHead(200, JSON_TYPE).end(JSON.stringify(page.json));
      else response.writeHead(302, { location: page.redirect }).end();
    });
    web.port = await listen(scope, server);
    return web;
  }
}

/** A Thunderbird autoconfig file with one IMAP server, after a POP server that must be passed over. */
export function autoconfig(host: string, port: number, socketType = "SSL", user = "%EMAILADDRESS%"): string {
  return clientConfig(
    incomingServer("pop3", "pop.example.test", port, socketType, user),
    incomingServer("imap", host, port, socketType, user),
  );
}

/** The file of a provider that has no IMAP. */
export function pop3Autoconfig(host: string, port: number, socketType = "SSL"): string {
  return clientConfig(incomingServer("pop3", host, port, socketType, "%EMAILADDRESS%"));
}

function incomingServer(type: string, host: string, port: number, socketType: string, user: string): string {
  return `
    <incomingServer type="${type}">
      <hostname>${host}</hostname>
      <port>${port}</port>
      <socketType>${socketType}</socketType>
      <authentication>password-cleartext</authentication>
      <username>${user}</username>
    </incomingServer>`;
}

function clientConfig(...servers: string[]): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<clientConfig version="1.1">
  <emailProvider id="example.test">
    <domain>example.test</domain>${servers.join("")}
  </emailProvider>
</clientConfig>`;
}
