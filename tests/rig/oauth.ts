import { generateKeyPairSync } from "node:crypto";
import { createServer as createHttp, type IncomingMessage, type ServerResponse } from "node:http";
import { createServer as createHttps } from "node:https";
import Provider, { type Configuration } from "oidc-provider";
import type { Identity } from "./certificates.ts";
import { listen, LOOPBACK } from "./ports.ts";
import type { Scope } from "./scope.ts";

export const CLIENT_ID = "postbell-test";
export const MAIL_SCOPE = "mail";

/** A real OAuth server. It demands PKCE, rotates refresh tokens, and ends a grant whose old token is used again. */
export class OAuthServer {
  /** Who is signed in to the browser. With nobody, the request is denied. */
  user: string | undefined;
  tokenSeconds = 3600;
  /** The token endpoint answers 503. */
  failing = false;
  failures = 0;
  refreshes = 0;
  readonly accessTokens: string[] = [];
  readonly refreshTokens: string[] = [];
  authUrl = "";
  tokenUrl = "";
  /** For Dovecot. */
  introspectionUrl = "";
  private readonly grants: string[] = [];
  private provider!: Provider;

  static async start(scope: Scope, identity: Identity): Promise<OAuthServer> {
    const oauth = new OAuthServer();
    const [secure, plain] = [createHttps(identity), createHttp()];
    const issuer = `https://localhost:${await listen(scope, secure)}`;
    oauth.authUrl = `${issuer}/auth`;
    oauth.tokenUrl = `${issuer}/token`;
    oauth.introspectionUrl = `http://${LOOPBACK}:${await listen(scope, plain)}/token/introspection`;
    const serve = oauth.provide(issuer);
    for (const server of [secure, plain]) server.on("request", serve);
    return oauth;
  }

  /** The options with which `account add` signs in here. */
  options(): string[] {
    const endpoints = ["--auth-url", this.authUrl, "--token-url", this.tokenUrl];
    return ["--oauth", "--oauth-provider", "other", "--client-id", CLIENT_ID, ...endpoints, "--scope", MAIL_SCOPE];
  }

  /** The user takes back their consent. */
  async revoke(): Promise<void> {
    for (const grant of this.grants.splice(0)) {
      await this.provider.AccessToken.revokeByGrantId(grant);
      await this.provider.RefreshToken.revokeByGrantId(grant);
    }
  }

  private provide(issuer: string) {
    this.provider = new Provider(
      issuer,
      configuration(() => this.tokenSeconds),
    );
    // As Google does for a desktop client: any port and path, on loopback.
    this.provider.Client.prototype.redirectUriAllowed = (uri) => /^http:\/\/(127\.0\.0\.1|localhost):\d+/.test(uri);
    this.provider.on("access_token.saved", (token) => this.accessTokens.push(token.jti));
    this.provider.on("refresh_token.saved", (token) => this.refreshTokens.push(token.jti));
    this.provider.on("refresh_token.consumed", () => this.refreshes++);
    const protocol = this.provider.callback();
    return (request: IncomingMessage, response: ServerResponse) => {
      if (this.failing && request.url === "/token") {
        this.failures++;
        response.writeHead(503).end("Try again later");
      } else if (request.url?.startsWith("/interaction/")) {
        void this.consent(request, response);
      } else {
        void protocol(request, response);
      }
    };
  }

  private async consent(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!this.user) return this.provider.interactionFinished(request, response, { error: "access_denied" });
    const grant = new this.provider.Grant({ accountId: this.user, clientId: CLIENT_ID });
    grant.addOIDCScope(MAIL_SCOPE);
    const grantId = await grant.save();
    this.grants.push(grantId);
    await this.provider.interactionFinished(request, response, {
      login: { accountId: this.user },
      consent: { grantId },
    });
  }
}

function configuration(tokenSeconds: () => number): Configuration {
  const key = generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey.export({ format: "jwk" });
  return {
    clientDefaults: { id_token_signed_response_alg: "ES256" },
    clients: [
      {
        client_id: CLIENT_ID,
        application_type: "native",
        token_endpoint_auth_method: "none",
        grant_types: ["authorization_code", "refresh_token"],
        redirect_uris: [`http://${LOOPBACK}/`],
      },
      {
        client_id: "dovecot",
        client_secret: "dovecot",
        token_endpoint_auth_method: "client_secret_post",
        grant_types: [],
        response_types: [],
      },
    ],
    scopes: [MAIL_SCOPE, "offline_access"],
    features: { devInteractions: { enabled: false }, introspection: { enabled: true, allowedPolicy: () => true } },
    pkce: { required: () => true },
    issueRefreshToken: () => true,
    rotateRefreshToken: true,
    expiresWithSession: () => false,
    clockTolerance: 0,
    ttl: { AccessToken: tokenSeconds, RefreshToken: 3600, Grant: 3600, Interaction: 3600, Session: 3600 },
    findAccount: (_, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    jwks: { keys: [key] },
    cookies: { keys: ["cookies"] },
  };
}
