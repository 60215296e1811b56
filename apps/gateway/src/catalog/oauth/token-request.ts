import { isJsonObject, type JsonObject, stringifyJson } from "@loopgate/spec";
import * as openid from "openid-client";
import { headerProblem } from "../connections/bounds";
import type { OAuthSettings } from "../connections/connection";
import { fail } from "../connections/failure";
import { excerpt, isOk, jsonIn, type Reply } from "../connections/reply";
import { type Client, clientOf, type Grant, maskOfGrant } from "./grant";
import { type Provider, ProviderRefusal } from "./provider";

/** For the time that a call takes to arrive, and for clocks that differ. */
const RENEW_EARLY_MS = 30_000;
const PASSING_ERRORS = ["server_error", "temporarily_unavailable", "slow_down"];

type GrantType = "client_credentials" | "authorization_code" | "refresh_token";

export function configurationOf(client: Client, auth?: openid.ClientAuth): openid.Configuration {
  const { token_url: token_endpoint = "", authorize_url: authorization_endpoint, client_id = "" } = client;
  const server = { issuer: token_endpoint, token_endpoint, authorization_endpoint };
  const configuration = new openid.Configuration(server, client_id, undefined, auth);
  // As with base_url, plain http is the admin's choice.
  openid.allowInsecureRequests(configuration);
  return configuration;
}

/** What is said whenever access is asked for. */
export function accessParameters({ scopes, params, resource }: Client): Record<string, string> {
  return { ...(scopes.length > 0 && { scope: scopes.join(" ") }), ...(resource && { resource }), ...params };
}

/** Gives the grant with its new tokens. Throws a ProviderRefusal, or else a CallFailure. */
export async function requestTokens(
  provider: Provider,
  settings: OAuthSettings,
  grant: Grant,
  type: GrantType,
  given: Record<string, string>,
): Promise<Grant> {
  const client = clientOf(settings, grant);
  const parameters = { ...(client.resource && { resource: client.resource }), ...given };
  const askedAt = provider.deps.clock.now();
  let { secretInBody } = grant;
  let answer = await ask(provider, client, secretInBody, type, parameters);
  // Providers take a secret in one of two places, and few say which. The one that works is kept.
  if (client.client_secret && secretInBody === undefined && mayBeAboutLogin(answer)) {
    const second = await ask(provider, client, true, type, parameters);
    if (second.tokens || !mayBeAboutLogin(second)) [answer, secretInBody] = [second, true];
  }
  const { tokens } = answer;
  if (!tokens) throw errorOf(answer, client, (text) => excerpt({ mask: maskOfGrant(settings, grant) }, text));

  const refreshToken = tokens.refresh_token ?? grant.refreshToken;
  const lifeMs = (tokens.expires_in ?? 0) * 1000;
  const canRenew = refreshToken !== undefined || type === "client_credentials";
  return {
    found: grant.found,
    secretInBody: secretInBody ?? false,
    accessToken: tokens.access_token,
    refreshToken,
    renewAt: lifeMs > 0 && canRenew ? askedAt + lifeMs - Math.min(RENEW_EARLY_MS, lifeMs / 4) : undefined,
    previousToken: grant.accessToken,
  };
}

interface Answer {
  reply: Reply;
  body: JsonObject;
  tokens: openid.TokenEndpointResponse | undefined;
}

async function ask(
  provider: Provider,
  client: Client,
  secretInBody: boolean | undefined,
  type: GrantType,
  parameters: Record<string, string>,
): Promise<Answer> {
  const configuration = configurationOf(client, loginOf(client, secretInBody));
  let sent: Promise<Reply> | undefined;
  configuration[openid.customFetch] = async (url, init) => {
    sent = provider.send(url, init);
    return asStandard(await sent);
  };
  const tokens = await openid.genericGrantRequest(configuration, type, parameters).catch((error: unknown) => {
    // Once there is a reply, it says more than the library's error does.
    if (!sent) throw error;
    return undefined;
  });
  const reply = await (sent as Promise<Reply>);
  const isUsable = tokens && !headerProblem("authorization", tokens.access_token);
  return { reply, body: bodyIn(reply), tokens: isUsable ? tokens : undefined };
}

function loginOf({ client_id = "", client_secret }: Client, secretInBody: boolean | undefined): openid.ClientAuth {
  if (!client_secret) return openid.None();
  if (secretInBody) return openid.ClientSecretPost(client_secret);
  // The library's own also escapes dashes and dots, which the providers that decode nothing then refuse.
  const login = [client_id, client_secret].map(encodeURIComponent).join(":");
  return (_server, _client, _body, headers) => headers.set("authorization", `Basic ${btoa(login)}`);
}

function bodyIn(reply: Reply): JsonObject {
  const body = jsonIn(reply.text);
  return isJsonObject(body) ? body : {};
}

/** Only what the gateway uses. Providers stray from the standard in the rest, and an ID token has no issuer to match. */
function asStandard(reply: Reply): Response {
  const { access_token, refresh_token, expires_in } = bodyIn(reply);
  const used = { access_token, refresh_token: refresh_token || undefined, expires_in: expires_in ?? undefined };
  const headers = { "content-type": "application/json" };
  return new Response(stringifyJson({ ...used, token_type: "bearer" }), { status: isOk(reply) ? 200 : 400, headers });
}

/** Some providers refuse with 200 and an `error`. A bare 403 or 404 is more often a proxy's than theirs. */
function isRefusal({ reply: { status }, body: { error }, tokens }: Answer): boolean {
  if (tokens || status >= 500 || status === 408 || status === 429) return false;
  return error ? !PASSING_ERRORS.includes(String(error)) : status === 400 || status === 401;
}

function mayBeAboutLogin(answer: Answer): boolean {
  return isRefusal(answer) && !["invalid_grant", "invalid_scope"].includes(String(answer.body.error));
}

function errorOf(answer: Answer, { token_url = "" }: Client, quoted: (text: string) => string): Error {
  const { reply, body } = answer;
  const words = [body.error, body.error_description].filter((part) => typeof part === "string").join(": ");
  // A success that is of no use may still hold a token, which no mask knows.
  const said = quoted(words || (isOk(reply) ? "no usable access_token, as JSON" : reply.text));
  const message = `${new URL(token_url).host} answered ${reply.status}${said ? ` with ${said}` : ""}`.replace(
    /\.?$/,
    ".",
  );
  return isRefusal(answer) ? new ProviderRefusal(message) : fail("oauth_failed", message);
}
