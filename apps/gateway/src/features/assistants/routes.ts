import { agentGrants, Refusal } from "@loopgate/spec";
import OAuth2Server from "@node-oauth/oauth2-server";
import type { FastifyError, FastifyInstance, FastifyRequest } from "fastify";
import { mcpResource, RESOURCE_METADATA_PATH, USUAL_SCOPES } from "../../platform/access/mcp-resource";
import { RateLimit } from "../../platform/rate-limit";
import type { Site } from "../../platform/site";
import { AUTH_METHODS, authenticateClient, registerClient } from "./clients";
import type { Deps } from "./deps";
import { GRANT_TYPES, oauthError } from "./protocol";
import { issueTokens, revokeToken } from "./tokens";

// For each address. A hosted assistant's users share a few.
const REGISTRATIONS_A_MINUTE = 20;
const TOKEN_REQUESTS_A_MINUTE = 600;
const small = { bodyLimit: 16 * 1024 };

export function registerOAuthRoutes(app: FastifyInstance, deps: Deps): void {
  const { settings, clock } = deps;
  for (const path of [RESOURCE_METADATA_PATH, `${RESOURCE_METADATA_PATH}/mcp`]) {
    app.get(path, async () => resourceMetadata(settings));
  }
  app.get("/.well-known/oauth-authorization-server", async () => serverMetadata(settings));

  app.addContentTypeParser("application/x-www-form-urlencoded", { parseAs: "string" }, (_request, body, done) =>
    done(null, new URLSearchParams(String(body))),
  );
  app.addHook("onRequest", async (_request, reply) => void reply.header("cache-control", "no-store"));
  app.setErrorHandler<FastifyError>((error, _request, reply) => {
    const { code, name, message } = inOAuthTerms(error);
    if (error instanceof Refusal) reply.header("retry-after", error.facts.retry_after);
    if (code === 401) reply.header("www-authenticate", 'Basic realm="Loopgate"');
    return reply.status(code).send({ error: name, error_description: message });
  });

  const registrations = new RateLimit(REGISTRATIONS_A_MINUTE, clock);
  app.post("/oauth/register", small, async (request, reply) => {
    registrations.take(request.ip);
    return reply.status(201).send(await registerClient(deps, request.body));
  });

  const tokenRequests = new RateLimit(TOKEN_REQUESTS_A_MINUTE, clock);
  const forClient = (work: typeof issueTokens | typeof revokeToken) => async (request: FastifyRequest) => {
    tokenRequests.take(request.ip);
    const form = request.body;
    if (!(form instanceof URLSearchParams)) throw oauthError("invalid_request", "Send a URL-encoded form.");
    return (await work(deps, await authenticateClient(deps, form, request.headers.authorization), form)) ?? {};
  };
  app.post("/oauth/token", small, forClient(issueTokens));
  app.post("/oauth/revoke", small, forClient(revokeToken));
}

/** What is not the client's fault goes on to the gateway's own handler. */
function inOAuthTerms(error: Error & { statusCode?: number }): OAuth2Server.OAuthError {
  if (error instanceof OAuth2Server.OAuthError) return error;
  if (error instanceof Refusal && error.code === "rate_limited")
    return oauthError("too_many_requests", error.message, 429);
  const { statusCode = 500, message } = error as FastifyError;
  if (statusCode < 500) return oauthError("invalid_request", message, statusCode);
  throw error;
}

/** RFC 9728. */
function resourceMetadata(site: Site): object {
  return {
    resource: mcpResource(site),
    resource_name: "Loopgate",
    authorization_servers: [site.publicUrl],
    scopes_supported: USUAL_SCOPES,
    bearer_methods_supported: ["header"],
  };
}

/** RFC 8414. The authorization endpoint is a page of the portal. */
function serverMetadata({ publicUrl }: Site): object {
  return {
    issuer: publicUrl,
    authorization_endpoint: `${publicUrl}/oauth/authorize`,
    token_endpoint: `${publicUrl}/oauth/token`,
    registration_endpoint: `${publicUrl}/oauth/register`,
    revocation_endpoint: `${publicUrl}/oauth/revoke`,
    scopes_supported: agentGrants,
    response_types_supported: ["code"],
    response_modes_supported: ["query"],
    grant_types_supported: GRANT_TYPES,
    code_challenge_methods_supported: ["S256"],
    token_endpoint_auth_methods_supported: AUTH_METHODS,
    revocation_endpoint_auth_methods_supported: AUTH_METHODS,
    authorization_response_iss_parameter_supported: true,
    client_id_metadata_document_supported: true,
  };
}
