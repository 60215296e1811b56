import type { Grant } from "@loopgate/spec";
import type { Site } from "../site";

export const RESOURCE_METADATA_PATH = "/.well-known/oauth-protected-resource";

/** What an assistant asks for, unless it knows better. */
export const USUAL_SCOPES: readonly Grant[] = ["read", "operate_loops"];

/** The one resource that OAuth tokens are issued for. */
export function mcpResource({ publicUrl }: Site): string {
  return `${publicUrl}/mcp`;
}

/** The WWW-Authenticate of a 401, which tells a client where to get a token. */
export function mcpChallenge({ publicUrl }: Site, hadToken: boolean): string {
  const error = hadToken ? 'error="invalid_token", ' : "";
  return `Bearer ${error}resource_metadata="${publicUrl}${RESOURCE_METADATA_PATH}/mcp", scope="${USUAL_SCOPES.join(" ")}"`;
}
