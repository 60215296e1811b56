import { durationMs, invalid, notFound, Refusal, shorten, storableText } from "@loopgate/spec";
import * as openid from "openid-client";
import { changeCatalog } from "../../catalog/actions/change-catalog";
import type { OAuthSettings } from "../../catalog/connections/connection";
import { CallFailure } from "../../catalog/connections/failure";
import { discover } from "../../catalog/oauth/discovery";
import { clientOf, type Grant, openGrant, storeGrant } from "../../catalog/oauth/grant";
import { obtainTokens, redirectUriOf } from "../../catalog/oauth/obtain";
import { Provider, ProviderRefusal } from "../../catalog/oauth/provider";
import { setGrant, stopAsking } from "../../catalog/oauth/standing";
import { accessParameters, configurationOf, requestTokens } from "../../catalog/oauth/token-request";
import { topics } from "../../platform/signals/signals";
import { hashToken, newToken } from "../../platform/tokens";
import { haltJobs } from "../../runtime/halts/waits";
import type { Context, Handler } from "./deps";

const CONSENT_MS = durationMs("30m");

export const startConnecting: Handler<"start_connecting"> = ({ name }, context) =>
  withProvider(context, name, async (provider, settings, connection_id) => {
    const { db, clock } = context;
    if (settings.grant === "client_credentials") {
      await putInForce(context, provider, await obtainTokens(provider, settings, {}, context.settings));
      return { consent_url: null };
    }
    const redirect_uri = redirectUriOf(context.settings);
    const [state, verifier] = [newToken(), openid.randomPKCECodeVerifier()];
    const grant = { found: await discover(provider, settings, redirect_uri), verifier };
    const abandoned = { awaited_hash: { not: null }, created_at: { lt: new Date(clock.now() - CONSENT_MS) } };
    await db.oAuthGrant.deleteMany({ where: { connection_id, ...abandoned } });
    await storeGrant(context, db, { connection_id, awaited_hash: awaitedHash(context, state) }, grant);
    const client = clientOf(settings, grant);
    const url = openid.buildAuthorizationUrl(configurationOf(client), {
      // Without it, an OpenID provider ignores that scope and gives no refresh token.
      ...(client.scopes.includes("offline_access") &&
        !client.authorize_url?.includes("prompt=") && { prompt: "consent" }),
      ...accessParameters(client),
      redirect_uri,
      state,
      code_challenge: await openid.calculatePKCECodeChallenge(verifier),
      code_challenge_method: "S256",
    });
    return { consent_url: url.href };
  });

export const finishConnecting: Handler<"finish_connecting"> = async ({ query }, context) => {
  const answer = new URLSearchParams(query);
  const { name, sealed } = await takeAwaited(context, answer.get("state") ?? "");
  return withProvider(context, name, async (provider, settings) => {
    const grant = openGrant(context.secrets, name, sealed);
    const parameters = {
      code: codeIn(answer, grant),
      code_verifier: grant.verifier ?? "",
      redirect_uri: redirectUriOf(context.settings),
    };
    await putInForce(
      context,
      provider,
      await requestTokens(provider, settings, grant, "authorization_code", parameters),
    );
    return { name };
  });
};

/** An answer counts only from the person who set out, so nobody can slip an admin a consent of their own. */
function awaitedHash({ principal }: Context, state: string): string {
  return hashToken(`${principal.person.id} ${state}`);
}

async function takeAwaited(context: Context, state: string): Promise<{ name: string; sealed: string }> {
  const { db, clock } = context;
  const where = { awaited_hash: awaitedHash(context, state), created_at: { gte: new Date(clock.now() - CONSENT_MS) } };
  const row = await db.oAuthGrant.findFirst({ where, include: { connection: { select: { name: true } } } });
  // A provider that sees a code twice may void what it gave for the first.
  if (row && (await db.oAuthGrant.deleteMany({ where })).count === 1) {
    return { name: row.connection.name, sealed: row.secrets };
  }
  const causes = "This answer has been used, has expired, or is for someone else or for earlier settings.";
  throw new Refusal("not_found", `${causes} If the connection is not connected, press Connect again.`);
}

function codeIn(answer: URLSearchParams, { found }: Grant): string {
  const issuer = answer.get("iss");
  if (found?.issuer && (issuer !== null || found.namesIssuer) && issuer !== found.issuer) {
    throw new ProviderRefusal("The answer comes from another provider than the one that was asked.");
  }
  const code = answer.get("code");
  if (code) return code;
  const said = [answer.get("error") ?? "no code", answer.get("error_description")].filter(Boolean).join(": ");
  throw new ProviderRefusal(`The provider answered with ${shorten(said, 300)}`.replace(/\.?$/, "."));
}

async function withProvider<Value>(
  context: Context,
  name: string,
  work: (provider: Provider, settings: OAuthSettings, connectionId: string) => Promise<Value>,
): Promise<Value> {
  const { mindId } = context.principal;
  const found = (await context.catalogs.current(mindId)).connections.get(name);
  if (!found) throw notFound("connection");
  try {
    const connection = found.open();
    const { oauth } = connection.credentials;
    if (!oauth)
      throw invalid([{ path: "name", message: "This connection has no oauth settings. Give it some first." }]);
    return await work(new Provider(context, mindId, connection, "connect"), oauth, found.id);
  } catch (error) {
    if (!(error instanceof CallFailure || error instanceof ProviderRefusal)) throw error;
    throw new Refusal("action_failed", storableText(`"${name}" was not connected. ${error.message}`));
  }
}

async function putInForce(context: Context, { connection }: Provider, grant: Grant): Promise<void> {
  const { name, credentials } = connection;
  await changeCatalog(context, async (db, changed) => {
    const row = await db.connection.findFirst({ where: { mind_id: context.principal.mindId, name } });
    // The tokens must not go to an address that was put meanwhile.
    if (!row || context.secrets.tryOpen(row.secrets) !== JSON.stringify(credentials)) {
      throw new ProviderRefusal("It was changed meanwhile. Press Connect again.");
    }
    const changing = { db, changed, clock: context.clock };
    await setGrant(changing, row, await storeGrant(context, db, { connection_id: row.id }, grant));
    changed("connection.connected", { name });
    await stopAsking(changing, row);
  });
  for (const job of Object.values(haltJobs)) context.signals.publish(topics.due(job));
}
