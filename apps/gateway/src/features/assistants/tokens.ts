import OAuth2Server from "@node-oauth/oauth2-server";
import { mcpResource } from "../../platform/access/mcp-resource";
import { grantsWithin } from "../../platform/access/principal";
import { type Transaction, transact } from "../../platform/db/transaction";
import { hashToken, newToken } from "../../platform/tokens";
import type { Deps } from "./deps";
import { endAssistant } from "./ending";
import { GRANT_TYPES, lifeMs, oauthError, requireOurResource, serverWith, type TokenKind, unwrapped } from "./protocol";

// The library reads the machine's time, so what lapses is judged here, by the gateway's clock.
const NEVER = new Date(8.64e15);
const FORM = { "content-type": "application/x-www-form-urlencoded", "transfer-encoding": "chunked" };

/** Gives new tokens for a code or a refresh token. Using that up and storing them is one commit. */
export async function issueTokens(deps: Deps, clientId: string, form: URLSearchParams): Promise<object> {
  requireOurResource(deps.settings, form);
  // Every token has all of its key's grants, and the answer says so.
  const body = { ...Object.fromEntries(form), client_id: clientId, client_secret: undefined, scope: undefined };
  const request = new OAuth2Server.Request({ method: "POST", headers: FORM, query: {}, body });
  const response = new OAuth2Server.Response();
  const refusal = await transact(deps, async (tx) => {
    try {
      await serverOn(deps, tx, form).token(request, response);
      return undefined;
    } catch (thrown) {
      const error = unwrapped(thrown);
      // A refusal commits too: a code that met a wrong verifier stays used, and a revocation stands.
      if (error instanceof OAuth2Server.OAuthError) return error;
      throw error;
    }
  });
  if (refusal) throw refusal;
  return response.body;
}

/** RFC 7009. Any token of an assistant ends all of it, and an unknown one is no error. */
export async function revokeToken(deps: Deps, client_id: string, form: URLSearchParams): Promise<void> {
  const token = form.get("token");
  if (!token) throw oauthError("invalid_request", "Give the token to revoke.");
  const found = await deps.db.assistantToken.findFirst({ where: { hash: hashToken(token), assistant: { client_id } } });
  if (found) await transact(deps, (tx) => endAssistant(deps, tx, found.key_id, "Its client gave it up."));
}

function serverOn(deps: Deps, tx: Transaction, form: URLSearchParams): OAuth2Server {
  const { db } = tx;
  const now = deps.clock.now();

  async function find(kind: TokenKind, token: string): Promise<OAuth2Server.AuthorizationCode | null> {
    const hash = hashToken(token);
    const assistant = await db.assistant.findFirst({
      where: {
        tokens: { some: { hash, kind, expires_at: { gt: new Date(now) } } },
        resource: mcpResource(deps.settings),
        key: { revoked_at: null, person: { removed_at: null } },
      },
      include: { key: { include: { person: true } } },
    });
    if (!assistant) return null;
    const { key_id, key, client_id, redirect_uri, code_challenge } = assistant;
    return {
      authorizationCode: token,
      expiresAt: NEVER,
      // OAuth 2.1 lets a client leave it out here.
      redirectUri: form.has("redirect_uri") ? redirect_uri : "",
      codeChallenge: code_challenge,
      codeChallengeMethod: "S256",
      scope: grantsWithin(key.person.role, key.grants),
      client: { id: client_id, grants: GRANT_TYPES },
      user: { key_id, hash },
    };
  }

  /** A second use means that two hold it, and nothing tells the thief from the client. So both are shut out. */
  async function useUp({ user: { key_id, hash } }: { user: OAuth2Server.User }): Promise<boolean> {
    const { count } = await db.assistantToken.updateMany({ where: { hash, used: false }, data: { used: true } });
    if (count === 0) await endAssistant(deps, tx, key_id, "A code or a refresh token was used twice.");
    return count === 1;
  }

  return serverWith({
    getClient: async (id) => ({ id, grants: GRANT_TYPES }),
    getAuthorizationCode: (code) => find("code", code),
    async getRefreshToken(refreshToken) {
      const found = await find("refresh", refreshToken);
      return found && { ...found, refreshToken };
    },
    revokeAuthorizationCode: useUp,
    revokeToken: useUp,
    generateAccessToken: async () => newToken("lga_"),
    generateRefreshToken: async () => newToken("lgr_"),
    async saveToken(token, client, user) {
      const { key_id } = user;
      const until = (kind: TokenKind): Date => new Date(now + lifeMs[kind]);
      const data = (["access", "refresh"] as const).map((kind) => ({
        hash: hashToken(token[`${kind}Token`]),
        key_id,
        kind,
        expires_at: until(kind),
      }));
      await db.assistant.update({ where: { key_id }, data: { expires_at: until("refresh") } });
      await db.assistantToken.createMany({ data });
      return { ...token, accessToken: token.accessToken, client, user };
    },
  });
}
