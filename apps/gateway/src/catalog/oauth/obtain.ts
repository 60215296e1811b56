import type { Site } from "../../platform/site";
import type { OAuthSettings } from "../connections/connection";
import { discover } from "./discovery";
import { clientOf, type Grant } from "./grant";
import { type Provider, ProviderRefusal } from "./provider";
import { accessParameters, requestTokens } from "./token-request";

/** The page of the portal that a provider sends the browser back to. */
export function redirectUriOf({ publicUrl }: Site): string {
  return `${publicUrl}/settings/connections/callback`;
}

/** Gets new tokens with no person's help. Throws a ProviderRefusal if only a person can help, or else a CallFailure. */
export async function obtainTokens(
  provider: Provider,
  settings: OAuthSettings,
  stored: Grant,
  site: Site,
): Promise<Grant> {
  if (settings.grant === "client_credentials") {
    const grant = { ...stored, found: stored.found ?? (await discover(provider, settings, redirectUriOf(site))) };
    return requestTokens(provider, settings, grant, "client_credentials", accessParameters(clientOf(settings, grant)));
  }
  const { refreshToken: refresh_token } = stored;
  if (refresh_token) return requestTokens(provider, settings, stored, "refresh_token", { refresh_token });
  throw new ProviderRefusal("Its token is no longer accepted, and the provider gave no refresh token.");
}
