import { durationMs } from "@loopgate/spec";
import OAuth2Server from "@node-oauth/oauth2-server";
import { mcpResource } from "../../platform/access/mcp-resource";
import type { Site } from "../../platform/site";

export const GRANT_TYPES = ["authorization_code", "refresh_token"];

export const lifeMs = { code: durationMs("5m"), access: durationMs("1h"), refresh: durationMs("30d") };
export type TokenKind = keyof typeof lifeMs;

/** A refusal in OAuth's own terms. */
export function oauthError(name: string, message: string, code = 400): OAuth2Server.OAuthError {
  return new OAuth2Server.OAuthError(message, { name, code });
}

/** Each request has a model of its own, with only the part that it needs. */
export function serverWith(
  model: Partial<OAuth2Server.AuthorizationCodeModel & OAuth2Server.RefreshTokenModel>,
): OAuth2Server {
  return new OAuth2Server({
    model: model as OAuth2Server.AuthorizationCodeModel,
    requirePKCE: true,
    allowEmptyState: true,
    accessTokenLifetime: lifeMs.access / 1000,
    // The library cannot tell a client that has a secret from one that has none, so `authenticateClient` does.
    requireClientAuthentication: Object.fromEntries(GRANT_TYPES.map((type) => [type, false])),
  });
}

/** The library wraps whatever a model throws. */
export function unwrapped(error: unknown): unknown {
  return error instanceof OAuth2Server.ServerError ? (error.inner ?? new Error(error.message)) : error;
}

/** A client that names no resource gets the only one that there is. */
export function requireOurResource(site: Site, parameters: URLSearchParams): void {
  const ours = mcpResource(site);
  const isOurs = (given: string): boolean =>
    URL.canParse(given) && new URL(given).href.replace(/\/$/, "") === new URL(ours).href;
  if (parameters.getAll("resource").every(isOurs)) return;
  throw oauthError("invalid_target", `This gateway gives tokens only for ${ours}. Connect to that address.`);
}
