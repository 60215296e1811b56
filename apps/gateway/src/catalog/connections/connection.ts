import type { ConnectionKind, ConnectionView, OAuthView } from "@loopgate/spec";
import { toInstant } from "../../platform/clock";
import type { Connection as ConnectionRow } from "../../platform/db/generated/client";
import type { Secrets } from "../../platform/secrets";
import { fail } from "./failure";
import { createMask, type Mask, maskOf } from "./mask";

/** The sealed part of a connection. */
export interface Credentials {
  /** The whole address, less any user name and password. */
  url: string;
  /** Names are in lower case. */
  headers: Record<string, string>;
  api_key?: string;
  signing_secret?: string;
  username?: string;
  password?: string;
  oauth?: OAuthSettings;
}

export interface OAuthSettings extends Pick<OAuthView, "grant" | "scopes" | "params"> {
  token_url?: string | undefined;
  authorize_url?: string | undefined;
  client_id?: string | undefined;
  client_secret?: string | undefined;
}

/** Where a kind of connection keeps its secrets, if not in the usual places. */
export interface SecretTraits {
  /** Whether the path of its address is itself a secret. */
  hasSecretPath?(credentials: Pick<Credentials, "api_key">): boolean;
  /** The header that carries its api_key. Default: a bearer token. */
  keyHeader?: string;
  /** All its secrets, where fewer are secret than in a web address and its headers. */
  secretsOf?(credentials: Credentials): string[];
}

/** A connection with its secrets at hand, ready to be called. */
export interface OpenConnection {
  name: string;
  kind: ConnectionKind;
  base: URL;
  /** What every request carries. */
  headers: Record<string, string>;
  credentials: Credentials;
  from: string | null;
  allowPlainLogin: boolean;
  mask: Mask;
  /** The OAuth grant in force, if there is one. */
  grantId: string | null;
  updatedAt: Date;
}

export interface Connection {
  id: string;
  kind: ConnectionKind;
  addressHash: string;
  graphqlPath: string | null;
  view: ConnectionView;
  /** Unsealed on first use, so that an unreadable secret fails only its own calls. */
  open(): OpenConnection;
}

const PLAIN_LOGIN =
  "Its password is sent unencrypted whenever the server does not offer STARTTLS. Turn allow_plain_login off unless the server needs it.";

export function connectionView(row: ConnectionRow): ConnectionView {
  return {
    name: row.name,
    kind: row.kind as ConnectionKind,
    base_url: row.base_url,
    header_names: row.header_names,
    secrets_set: row.secrets_set as ConnectionView["secrets_set"],
    direct_reads: row.direct_reads,
    graphql_path: row.graphql_path,
    from: row.sender,
    allow_plain_login: row.allow_plain_login,
    oauth: oauthView(row),
    warnings: row.allow_plain_login ? [PLAIN_LOGIN] : [],
    created_at: toInstant(row.created_at),
    updated_at: toInstant(row.updated_at),
  };
}

function oauthView({ oauth, grant_id }: ConnectionRow): OAuthView | null {
  const unset = { token_url: null, authorize_url: null, client_id: null };
  return oauth ? ({ ...unset, ...(oauth as object), connected: grant_id !== null } as OAuthView) : null;
}

export function toConnection(row: ConnectionRow, secrets: Secrets, traits: SecretTraits): Connection {
  const view = connectionView(row);
  let opened: OpenConnection | undefined;
  const open = (): OpenConnection => {
    const credentials = unseal(row.secrets, secrets);
    if (!credentials) {
      const cause = `The secrets of the connection "${row.name}" were sealed with another LOOPGATE_SECRET.`;
      throw fail("connection_unusable", `${cause} Restore that setting, or put the connection again.`);
    }
    const { name, kind, from, allow_plain_login: allowPlainLogin } = view;
    const headers = { ...authentication(traits, credentials), ...credentials.headers };
    const named = traits.secretsOf?.(credentials);
    const mask = named ? maskOf(named) : createMask(credentials, traits.hasSecretPath?.(credentials));
    const grant = { grantId: row.grant_id, updatedAt: row.updated_at };
    return { name, kind, from, allowPlainLogin, base: new URL(credentials.url), headers, credentials, mask, ...grant };
  };
  const { id, address_hash: addressHash, graphql_path: graphqlPath } = row;
  return { id, kind: view.kind, addressHash, graphqlPath, view, open: () => (opened ??= open()) };
}

export function unseal(sealed: string, secrets: Secrets): Credentials | undefined {
  try {
    return JSON.parse(secrets.open(sealed));
  } catch {
    return undefined;
  }
}

function authentication(
  { keyHeader }: SecretTraits,
  { api_key, username, password, oauth }: Credentials,
): Record<string, string> {
  // The token is filled in as each request leaves. Until then this keeps a call from setting the header itself.
  if (oauth) return { authorization: "Bearer" };
  if (api_key) return keyHeader ? { [keyHeader]: api_key } : { authorization: `Bearer ${api_key}` };
  if (!username && !password) return {};
  return { authorization: `Basic ${Buffer.from(`${username ?? ""}:${password ?? ""}`).toString("base64")}` };
}
