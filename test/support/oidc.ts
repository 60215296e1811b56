import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import http from "node:http";
import Provider from "oidc-provider";

/** A real OpenID provider. It signs in whoever `account` names, with `claims` or else with that as a verified email. */
export async function startProvider(port, redirectUri) {
  const issuer = `http://127.0.0.1:${port}`;
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const provider = new Provider(issuer, {
    clients: [{ client_id: "loopgate", client_secret: "a-client-secret", redirect_uris: [redirectUri] }],
    claims: { email: ["email", "email_verified", "xms_edov"] },
    cookies: { keys: ["a-cookie-key"] },
    jwks: { keys: [privateKey.export({ format: "jwk" })] },
    pkce: { required: () => true },
    features: { devInteractions: { enabled: false } },
    ttl: { Interaction: 600, Session: 600, Grant: 600, AccessToken: 600, IdToken: 600 },
    conformIdTokenClaims: false,
    findAccount: (_context, sub) => ({
      accountId: sub,
      claims: (use) => ({ sub, ...(running.claims?.(use) ?? { email: sub, email_verified: true }) }),
    }),
  });
  const running = { account: "", claims: undefined, stop: () => server.close().closeAllConnections() };
  const server = http.createServer(async (request, response) => {
    if (!request.url.startsWith("/interaction/")) return provider.callback()(request, response);
    const grant = new provider.Grant({ accountId: running.account, clientId: "loopgate" });
    grant.addOIDCScope("openid email");
    const result = { login: { accountId: running.account }, consent: { grantId: await grant.save() } };
    return provider.interactionFinished(request, response, result);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return running;
}

/** As much of a browser as redirects and cookies need. */
export function redirectFollower() {
  const cookies = new Map();
  async function visit(url) {
    const cookie = [...cookies.values()].join("; ");
    const reply = await fetch(url, { redirect: "manual", headers: { cookie } });
    for (const [pair] of reply.headers.getSetCookie().map((line) => line.split(";")))
      cookies.set(pair.split("=")[0], pair);
    return reply;
  }
  /** Gives the first address on the way that holds `text`, without visiting it. */
  async function followUntil(url, text) {
    const next = new URL((await visit(url)).headers.get("location"), url);
    return next.pathname.includes(text) ? next : followUntil(next, text);
  }
  return { visit, followUntil };
}
