import { agentGrants, type Grant, invalid } from "@loopgate/spec";
import OAuth2Server from "@node-oauth/oauth2-server";
import { changeAccess } from "../../platform/access/change";
import { mcpResource, USUAL_SCOPES } from "../../platform/access/mcp-resource";
import { newId } from "../../platform/db/ids";
import { hashToken, newToken } from "../../platform/tokens";
import { isLocal, isRegistered } from "./client-metadata";
import { type Client, findClient, hasDocument } from "./clients";
import type { Context, Handler } from "./deps";
import { GRANT_TYPES, lifeMs, oauthError, requireOurResource, serverWith, unwrapped } from "./protocol";

/** An authorization request that has passed every check. */
interface Asked {
  client: Client;
  grants: Grant[];
  redirectUri: string;
  challenge: string;
  state: string | null;
}

export const getConsentRequest: Handler<"get_consent_request"> = async ({ query }, context) => {
  const { client, grants, redirectUri } = await readRequest(context, query);
  return {
    client_name: client.name,
    client_host: hasDocument(client.id) ? new URL(client.id).host : null,
    returns_to: redirectUri,
    is_local: isLocal(redirectUri),
    grants,
  };
};

export const answerConsentRequest: Handler<"answer_consent_request"> = async (input, context) => {
  const asked = await readRequest(context, input.query);
  const chosen = input.grants ?? asked.grants;
  const extra = chosen.find((grant) => !asked.grants.includes(grant));
  if (extra) throw invalid([{ path: "grants", message: `This assistant cannot be given ${extra}. Leave it out.` }]);
  const grants = asked.grants.filter((grant) => grant === "read" || chosen.includes(grant));

  const url = new URL(asked.redirectUri);
  if (input.allow) url.searchParams.set("code", await admit(context, { ...asked, grants }));
  else url.searchParams.set("error", "access_denied");
  if (asked.state) url.searchParams.set("state", asked.state);
  url.searchParams.set("iss", context.settings.publicUrl);
  return { redirect_url: url.href };
};

/** A fault is shown to the person, and never sent on: anyone can register an address, so none is trusted. */
async function readRequest(context: Context, query: string): Promise<Asked> {
  const parameters = new URLSearchParams(query);
  const server = serverWith({
    async getClient(id) {
      const client = await findClient(context, id);
      return { ...client, redirectUris: client.redirect_uris, grants: GRANT_TYPES };
    },
    async validateRedirectUri(uri, { redirect_uris }) {
      if (isRegistered(uri, redirect_uris)) return true;
      throw oauthError("invalid_request", "It would return to an address that the client has not registered.");
    },
    // Nothing is stored until the person has answered.
    saveAuthorizationCode: async (code, client, user) => ({ ...code, client, user }),
  });
  try {
    requireOurResource(context.settings, parameters);
    const request = new OAuth2Server.Request({ method: "GET", headers: {}, query: Object.fromEntries(parameters) });
    const authenticateHandler = { handle: () => context.principal };
    const checked = await server.authorize(request, new OAuth2Server.Response(), { authenticateHandler });
    const { client, redirectUri, scope = [], codeChallenge: challenge = "" } = checked;
    if (!/^[\w-]{43}$/.test(challenge)) throw oauthError("invalid_request", "Its code_challenge is no S256 hash.");
    const grants = grantsFor(context, scope);
    return { client: client as unknown as Client, grants, redirectUri, challenge, state: parameters.get("state") };
  } catch (thrown) {
    const error = unwrapped(thrown);
    throw error instanceof OAuth2Server.OAuthError ? invalid([{ path: "", message: error.message }]) : error;
  }
}

/** Clients add scopes of their own habit, such as offline_access. The token's answer tells them what they got. */
function grantsFor({ principal }: Context, scopes: string[]): Grant[] {
  const wanted = agentGrants.some((grant) => scopes.includes(grant)) ? ["read", ...scopes] : USUAL_SCOPES;
  return agentGrants.filter((grant) => wanted.includes(grant) && principal.grants.includes(grant));
}

/** Makes the assistant's key, and gives the code for its first tokens. */
function admit(context: Context, { client, grants, redirectUri, challenge }: Asked): Promise<string> {
  return changeAccess(context, async ({ tx, now, record }) => {
    const { mindId: mind_id, person } = context.principal;
    const [key_id, code, expires_at] = [newId(), newToken(), new Date(now.getTime() + lifeMs.code)];
    const shown = { name: client.name, kind: "agent", person_id: person.id, grants };
    // Nobody is told this key's secret.
    const unusable = { hash: hashToken(newToken()), prefix: "oauth" };
    await tx.key.createMany({
      data: { ...shown, ...unusable, id: key_id, mind_id, made_by: person.id, created_at: now },
    });
    const terms = { client_id: client.id, redirect_uri: redirectUri };
    await tx.assistant.createMany({
      data: { ...terms, key_id, resource: mcpResource(context.settings), code_challenge: challenge, expires_at },
    });
    await tx.assistantToken.createMany({ data: { hash: hashToken(code), key_id, kind: "code", expires_at } });
    await tx.assistantClient.updateMany({ where: { id: client.id }, data: { expires_at: null } });
    await record("key.created", { ...shown, ...terms, key_id, made_by: person.email });
    return code;
  });
}
