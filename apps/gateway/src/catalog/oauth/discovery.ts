import { reasonOf } from "../../platform/reason";
import type { OAuthSettings } from "../connections/connection";
import { CallFailure, fail } from "../connections/failure";
import { excerpt } from "../connections/reply";
import type { Found } from "./grant";
import type { Provider } from "./provider";

const PING = {
  method: "POST",
  headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
  body: '{"jsonrpc":"2.0","id":0,"method":"ping"}',
};

/** Asks an MCP server what the settings leave out, and registers a client if they name none. Throws a CallFailure. */
export async function discover(provider: Provider, settings: OAuthSettings, redirectUri: string): Promise<Found> {
  if (settings.token_url) return {};
  try {
    return await askServer(provider, settings, redirectUri);
  } catch (error) {
    if (error instanceof CallFailure) throw error;
    const said = excerpt(provider.connection, reasonOf(error)).replace(/\.?$/, ".");
    throw fail("oauth_failed", `${said} Give the connection the settings from its provider's documentation.`);
  }
}

async function askServer(provider: Provider, settings: OAuthSettings, redirectUri: string): Promise<Found> {
  const mcp = await import("@modelcontextprotocol/client");
  const { base } = provider.connection;
  const fetchFn = async (url: string | URL, init?: RequestInit): Promise<Response> => {
    const { status, headers, text } = await provider.send(url, init);
    return new Response(text || null, { status, headers });
  };
  const { resourceMetadataUrl, scope } = mcp.extractWWWAuthenticateParams(await fetchFn(base, PING));
  const info = await mcp.discoverOAuthServerInfo(base, { resourceMetadataUrl, fetchFn });
  const { authorizationServerMetadata: metadata, resourceMetadata } = info;
  if (!metadata) throw new Error("The server publishes no OAuth settings.");
  const resource = resourceMetadata?.resource;
  // Or a server could have tokens that are meant for another sent to itself.
  if (resource && !mcp.checkResourceAllowed({ requestedResource: base, configuredResource: resource })) {
    throw new Error(`The server publishes the OAuth settings of another, ${resource}.`);
  }

  const asksPerson = settings.grant === "authorization_code";
  if (asksPerson && !metadata.code_challenge_methods_supported?.includes("S256")) {
    throw new Error("Its provider does not say that it supports PKCE.");
  }
  const offered = scope?.split(" ") ?? resourceMetadata?.scopes_supported ?? [];
  const lasting = asksPerson && metadata.scopes_supported?.includes("offline_access") ? ["offline_access"] : [];
  const scopes = [...new Set([...(settings.scopes.length > 0 ? settings.scopes : offered), ...lasting])];
  const found: Found = {
    token_url: checked(metadata.token_endpoint, base),
    ...(asksPerson && { authorize_url: checked(metadata.authorization_endpoint, base) }),
    scopes,
    resource,
    issuer: metadata.issuer,
    namesIssuer: metadata.authorization_response_iss_parameter_supported === true,
  };
  if (settings.client_id) return found;

  if (!metadata.registration_endpoint) throw new Error("Its provider lets no client register itself.");
  checked(metadata.registration_endpoint, base);
  const isPublic = asksPerson && metadata.token_endpoint_auth_methods_supported?.includes("none");
  const { client_id, client_secret } = await mcp.registerClient(info.authorizationServerUrl, {
    metadata,
    fetchFn,
    clientMetadata: {
      client_name: "Loopgate",
      application_type: redirectUri.startsWith("https:") ? "web" : "native",
      redirect_uris: asksPerson ? [redirectUri] : [],
      grant_types: asksPerson ? ["authorization_code", "refresh_token"] : ["client_credentials"],
      response_types: asksPerson ? ["code"] : [],
      ...(isPublic && { token_endpoint_auth_method: "none" }),
    },
  });
  return { ...found, client_id, client_secret };
}

/** No admin has seen this address, and a browser or a secret will go to it. */
function checked(address: string, base: URL): string {
  if (["https:", base.protocol].includes(new URL(address).protocol)) return address;
  throw new Error(`Its provider names an address that is not https, ${address}.`);
}
