import { sessionRoutes } from "@loopgate/spec";
import * as openid from "openid-client";

export interface OidcSettings {
  issuer: string;
  clientId: string;
  clientSecret: string | undefined;
  /** What the sign-in page calls the provider. */
  name: string;
}

/** What ties the provider's answer to the browser that set out. */
export interface Checks {
  state: string;
  nonce: string;
  verifier: string;
}

const TIMEOUT_SECONDS = 10;

/** The authorization code flow, with PKCE, against one provider. */
export class OidcClient {
  private readonly redirectUri: string;
  private configuration: openid.Configuration | undefined;

  constructor(
    private readonly settings: OidcSettings,
    publicUrl: string,
  ) {
    this.redirectUri = publicUrl + sessionRoutes.oidcCallback.path;
  }

  async begin(): Promise<{ url: string; checks: Checks }> {
    const checks = {
      state: openid.randomState(),
      nonce: openid.randomNonce(),
      verifier: openid.randomPKCECodeVerifier(),
    };
    const url = openid.buildAuthorizationUrl(await this.discover(), {
      redirect_uri: this.redirectUri,
      scope: "openid email",
      state: checks.state,
      nonce: checks.nonce,
      code_challenge: await openid.calculatePKCECodeChallenge(checks.verifier),
      code_challenge_method: "S256",
    });
    return { url: url.href, checks };
  }

  /** The email that the provider vouches for, if any. Throws if its answer does not hold up. */
  async finish(query: string, checks: Checks): Promise<string | undefined> {
    const configuration = await this.discover();
    const tokens = await openid.authorizationCodeGrant(configuration, new URL(this.redirectUri + query), {
      expectedState: checks.state,
      expectedNonce: checks.nonce,
      pkceCodeVerifier: checks.verifier,
    });
    const claims = tokens.claims();
    if (!claims) throw new Error("The provider sent no ID token.");
    const { email, email_verified } =
      "email" in claims && "email_verified" in claims
        ? claims
        : await openid.fetchUserInfo(configuration, tokens.access_token, claims.sub);
    // Some providers send the flag as text.
    return typeof email === "string" && String(email_verified) === "true" ? email : undefined;
  }

  /** At first use, so that a provider which is down does not stop the gateway's start. */
  private async discover(): Promise<openid.Configuration> {
    const { issuer, clientId, clientSecret } = this.settings;
    this.configuration ??= await openid.discovery(new URL(issuer), clientId, undefined, clientAuth(clientSecret), {
      timeout: TIMEOUT_SECONDS,
      // The settings allow plain http only on this machine.
      execute: issuer.startsWith("http:") ? [openid.allowInsecureRequests] : [],
    });
    return this.configuration;
  }
}

/** Providers differ in how they decode a Basic header, so the secret goes in the body wherever that is offered. */
function clientAuth(secret: string | undefined): openid.ClientAuth {
  if (!secret) return openid.None();
  return (server, ...request) => {
    const inBody = server.token_endpoint_auth_methods_supported?.includes("client_secret_post");
    return (inBody ? openid.ClientSecretPost : openid.ClientSecretBasic)(secret)(server, ...request);
  };
}
