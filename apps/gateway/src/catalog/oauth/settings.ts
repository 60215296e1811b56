import { isIP } from "node:net";
import {
  canonicalJson,
  connectionKindsFor,
  invalid,
  listOf,
  type OAuthInput,
  type ParsedInputOf,
  type Problem,
  serves,
} from "@loopgate/spec";
import { type Connection as ConnectionRow, Prisma } from "../../platform/db/generated/client";
import type { Secrets } from "../../platform/secrets";
import { bareHost, classifyAddress } from "../connections/address-guard";
import { type Credentials, type OAuthSettings, unseal } from "../connections/connection";
import { storeGrant } from "./grant";
import { type Changing, setGrant, stopAsking } from "./standing";

type Input = ParsedInputOf<"put_connection">;

const OWN_PARAMETER = /^(client_(id|secret)|code(_.*)?|grant_type|redirect_uri|response_(type|mode)|scope|state)$/;

/** The credentials with the OAuth settings that a put leaves them. Refuses settings that cannot work. */
export function withOAuth({ oauth: kept, ...credentials }: Credentials, input: Input): Credentials {
  const oauth = input.oauth === undefined ? kept : input.oauth && settingsOf(input.oauth, kept);
  if (!oauth) return credentials;
  const problems = problemsOf(input, credentials, oauth);
  if (problems.length > 0) throw invalid(problems);
  return { ...credentials, oauth };
}

function settingsOf(given: OAuthInput, kept: OAuthSettings | undefined): OAuthSettings {
  const { grant, scopes = [], params = {} } = given;
  const [token_url, client_id] = [given.token_url ?? undefined, given.client_id ?? undefined];
  const keptSecret = given.client_secret === undefined ? kept?.client_secret : undefined;
  if (keptSecret && (token_url !== kept?.token_url || client_id !== kept?.client_id)) {
    const message = "The stored secret is not kept for a new token_url or client_id. Give it again, or null for none.";
    throw invalid([{ path: "oauth.client_secret", message }]);
  }
  return {
    grant,
    token_url,
    authorize_url: given.authorize_url ?? undefined,
    client_id,
    client_secret: given.client_secret ?? keptSecret,
    scopes: [scopes].flat().flatMap((scope) => scope.match(/\S+/g) ?? []),
    params,
  };
}

function problemsOf({ kind }: Input, credentials: Credentials, oauth: OAuthSettings): Problem[] {
  if (!serves(kind, "oauth")) {
    return [{ path: "oauth", message: `Only ${listOf(connectionKindsFor("oauth"))} connections take it.` }];
  }
  const { api_key, username, password, headers } = credentials;
  const { token_url, authorize_url, client_id, client_secret, params } = oauth;
  const asksPerson = oauth.grant === "authorization_code";
  const discovers = serves(kind, "oauth_discovery") && !token_url && !authorize_url;
  const required = (value: string | undefined): string | false => !value && !discovers && "The provider gives it.";
  const own = Object.keys(params).find((name) => OWN_PARAMETER.test(name));
  const faults = {
    oauth:
      (api_key || username || password || headers.authorization) &&
      "It sets the Authorization header. Remove the api_key, the login or the header that does so too.",
    "oauth.token_url": required(token_url) || addressFault(token_url),
    "oauth.authorize_url": asksPerson
      ? required(authorize_url) || addressFault(authorize_url)
      : authorize_url && "Only the grant authorization_code takes it.",
    "oauth.client_id": required(client_id) || (client_secret && !client_id && "Give the id that the secret goes with."),
    "oauth.client_secret": !asksPerson && client_id && !client_secret && "The grant client_credentials needs it.",
    "oauth.params": own && `The gateway sets ${own} itself. Remove it.`,
  };
  return Object.entries(faults).flatMap(([path, message]) => (message ? { path, message } : []));
}

function addressFault(address: string | undefined): string | undefined {
  if (address === undefined) return undefined;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) return "Give a whole address such as https://login.example.com/token.";
  if (url.username || url.password) return "Give the login as client_id and client_secret, and not in the address.";
  const host = bareHost(url.hostname);
  const isForbidden = isIP(host) && classifyAddress(host) === "forbidden";
  return isForbidden ? "This address is link-local or otherwise reserved, which no connection may reach." : undefined;
}

/**
 * Brings a connection's grant in line with what was just put. Tokens stay only with the address and the settings that
 * they were given for. A person's consent also outlasts a new client secret.
 */
export async function settleGrant(
  changing: Changing & { secrets: Secrets },
  before: ConnectionRow | null,
  row: ConnectionRow,
): Promise<ConnectionRow> {
  const { db, secrets, changed } = changing;
  const [earlier, oauth] = [before, row].map((each) => (each ? unseal(each.secrets, secrets)?.oauth : undefined));
  if (!oauth && !before?.oauth) return row;
  const asksPerson = oauth?.grant === "authorization_code";
  const termsOf = (settings?: OAuthSettings): string =>
    canonicalJson(asksPerson ? { ...settings, client_secret: null } : { ...settings });
  const isSame = before?.address_hash === row.address_hash && termsOf(earlier) === termsOf(oauth);
  const isUnchanged = row === before;
  if (isUnchanged && (row.grant_id || asksPerson)) return row;

  const { client_secret, ...shown } = oauth ?? {};
  const data = { oauth: oauth ? { ...shown, has_client_secret: client_secret !== undefined } : Prisma.DbNull };
  const updated = await db.connection.update({ where: { id: row.id }, data });
  if (isSame && (row.grant_id || asksPerson)) return updated;

  await db.oAuthGrant.deleteMany({ where: { connection_id: row.id } });
  if (isUnchanged) changed("connection.connected", { name: row.name });
  if (!asksPerson) await stopAsking(changing, row);
  const grantId = oauth && !asksPerson ? await storeGrant(changing, db, { connection_id: row.id }, {}) : null;
  return setGrant(changing, row, grantId);
}
