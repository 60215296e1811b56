import { emailSchema, sessionRoutes } from "@loopgate/spec";
import * as openid from "openid-client";

export interface OidcSettings {
  issuer: string;
  clientId: string;
  clientSecret: string | undefined;
  /** What the sign-in page calls the provider. */
  name: string;
  /** Domains whose addresses only the provider's admins can give out, so that it need not mark them verified. */
  trustedDomains: string[];
}

/** Who someone is at the provider. */
export interface Identity {
  issuer: string;
  subject: string /** Only if it can be believed. */;
  email: string | undefined;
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

  /** Throws if its answer does not hold up. */
  async finish(query: string, checks: Checks): Promise<Identity> {
    const configuration = await this.discover();
    const tokens = await openid.authorizationCodeGrant(configuration, new URL(this.redirectUri + query), {
      expectedState: checks.state,
      expectedNonce: checks.nonce,
      pkceCodeVerifier: checks.verifier,
    });
    const claims = tokens.claims();
    if (!claims) throw new Error("The provider sent no ID token.");
    // Okta's ID token can leave out what its UserInfo says.
    const email =
      this.believedEmail(claims) ??
      this.believedEmail(await openid.fetchUserInfo(configuration, tokens.access_token, claims.sub));
    return { issuer: claims.iss, subject: claims.sub, email };
  }

  private believedEmail({ email, email_verified, xms_edov }: Record<string, unknown>): string | undefined {
    // Lower-casing turns some letters outside ASCII into ASCII ones, which would be somebody else's address.
    const address = typeof email === "string" && /^[ -~]+$/.test(email) ? emailSchema.safeParse(email).data : undefined;
    // Entra ID says it with `xms_edov`, and some providers send a flag as text.
    const isVerified = [email_verified, xms_edov].some((flag) => /^(true|1)$/.test(String(flag)));
    return isVerified || this.settings.trustedDomains.includes(address?.split("@")[1] ?? "") ? address : undefined;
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
