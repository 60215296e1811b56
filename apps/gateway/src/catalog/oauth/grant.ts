import type { Clock } from "../../platform/clock";
import type { Db } from "../../platform/db/database";
import { newId } from "../../platform/db/ids";
import type { Secrets } from "../../platform/secrets";
import type { OAuthSettings } from "../connections/connection";
import { fail } from "../connections/failure";
import { type Mask, maskOf } from "../connections/mask";

/** What an MCP server's provider told of itself and of the client that the gateway registered. */
export interface Found extends Partial<Omit<OAuthSettings, "grant" | "params">> {
  resource?: string | undefined;
  issuer?: string;
  /** Whether it names itself in its answer to the browser. */
  namesIssuer?: boolean;
}

/** The sealed part of a row of `oauth_grants`. */
export interface Grant {
  found?: Found;
  /** Whether the provider takes the client's secret in the body, and not as Basic authentication. */
  secretInBody?: boolean;
  /** Of PKCE, until the code has been exchanged. */
  verifier?: string;
  accessToken?: string;
  refreshToken?: string | undefined;
  /** When to stop using the access token. Unset, that is at the first 401. */
  renewAt?: number | undefined;
  /** A service may still quote it. */
  previousToken?: string | undefined;
}

export type Client = OAuthSettings & Found;

/** Discovery fills only what the admin left out. */
export function clientOf(settings: OAuthSettings, { found }: Grant): Client {
  return { ...settings, ...found };
}

export function maskOfGrant(settings: OAuthSettings, grant: Grant): Mask {
  const { client_id, client_secret } = clientOf(settings, grant);
  const login = client_secret && `${client_id}:${client_secret}`;
  const secrets = [grant.accessToken, grant.refreshToken, grant.previousToken, client_secret, login];
  return maskOf(secrets.filter((secret) => secret !== undefined));
}

export function openGrant(secrets: Secrets, name: string, sealed: string): Grant {
  const text = secrets.tryOpen(sealed);
  if (text !== undefined) return JSON.parse(text);
  const cause = `The tokens of the connection "${name}" were sealed with another LOOPGATE_SECRET.`;
  throw fail("connection_unusable", `${cause} Restore that setting, or connect it again.`);
}

/** Gives its id. It is not in force until its connection names it. */
export async function storeGrant(
  { secrets, clock }: { secrets: Secrets; clock: Clock },
  db: Db,
  row: { connection_id: string; awaited_hash?: string },
  grant: Grant,
): Promise<string> {
  const id = newId();
  const data = { ...row, id, secrets: secrets.seal(JSON.stringify(grant)), created_at: new Date(clock.now()) };
  await db.oAuthGrant.createMany({ data });
  return id;
}
