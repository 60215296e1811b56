import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import http from "node:http";

/**
 * A strict OAuth provider with an API under /api, which echoes its caller's token. It checks PKCE, rotates refresh
 * tokens, and voids the grant when one is used twice. Its consent page agrees at once.
 */
export async function startOAuthProvider({ secretIn = "header" } = {}) {
  const client = { client_id: "loops", client_secret: "client-secret" };
  const state = { issued: 0, access: null, refresh: null, isDown: false };
  const challenges = new Map();
  const digest = (text) => createHash("sha256").update(text).digest("base64url");
  const isGranted = {
    client_credentials: () => true,
    refresh_token: (form) => form.refresh_token === state.refresh,
    authorization_code: (form) =>
      challenges.get(form.code) === digest(form.code_verifier) && challenges.delete(form.code),
  };

  function token({ raw, headers }) {
    const form = Object.fromEntries(new URLSearchParams(raw));
    const secret = secretIn === "body" ? form.client_secret : atob(headers.authorization?.slice(6) ?? "").split(":")[1];
    if (state.isDown) return [503, {}];
    if (secret !== client.client_secret) return [401, { error: "invalid_client", error_description: `Not ${secret}` }];
    if (!isGranted[form.grant_type](form)) {
      state.access = state.refresh = null;
      return [400, { error: "invalid_grant" }];
    }
    state.access = `access-token-${++state.issued}`;
    state.refresh = form.grant_type === "client_credentials" ? undefined : `refresh-token-${state.issued}`;
    return [200, { access_token: state.access, refresh_token: state.refresh, token_type: "Bearer", expires_in: 3600 }];
  }

  function respond(request) {
    const { pathname, searchParams: query } = new URL(request.url, "http://provider");
    if (pathname === "/token") return token(request);
    if (pathname !== "/authorize") {
      const { authorization } = request.headers;
      return authorization === `Bearer ${state.access}` ? [200, { echo: authorization }] : [401, {}];
    }
    const code = randomUUID();
    challenges.set(code, query.get("code_challenge"));
    return [302, {}, { location: `${query.get("redirect_uri")}?code=${code}&state=${query.get("state")}` }];
  }

  const seen = [];
  const server = http.createServer(async (incoming, response) => {
    const request = {
      url: incoming.url,
      headers: incoming.headers,
      raw: String(Buffer.concat(await incoming.toArray())),
    };
    seen.push(request);
    const [status, json, headers] = respond(request);
    response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(json));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  const settings = (grant) => ({
    ...client,
    grant,
    token_url: `${url}/token`,
    ...(grant === "authorization_code" && { authorize_url: `${url}/authorize` }),
  });
  return { url, seen, state, settings, stop: () => void server.close().closeAllConnections() };
}
