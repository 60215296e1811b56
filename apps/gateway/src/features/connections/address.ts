import { createHash } from "node:crypto";
import { isIP } from "node:net";
import { type ConnectionKind, invalid, type ParsedInputOf, type Refusal } from "@loopgate/spec";
import { bareHost, classifyAddress } from "../../catalog/connections/address-guard";
import { urlWithin } from "../../catalog/connections/bounds";
import type { Credentials } from "../../catalog/connections/connection";
import { connectionKinds } from "../../catalog/connections/kinds";
import type { Connection as ConnectionRow } from "../../platform/db/generated/client";

const HIDDEN = "***";

function badAddress(message: string): Refusal {
  return invalid([{ path: "base_url", message }]);
}

/** Splits a base_url into the address and any login in it. No message quotes it, because it may hold a secret. */
export function parseAddress(kind: ConnectionKind, text: string): Pick<Credentials, "url" | "username" | "password"> {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const { protocols, wayOut, problem } = connectionKinds[kind].address;
  if (!url?.hostname || !protocols.includes(url.protocol)) throw badAddress(wayOut);
  const ownProblem = problem?.(url);
  if (ownProblem) throw badAddress(ownProblem);
  const host = bareHost(url.hostname);
  if (isIP(host) && classifyAddress(host) === "forbidden") {
    throw badAddress("This address is link-local or otherwise reserved, which no connection may reach.");
  }
  if (url.href.includes(HIDDEN)) {
    throw badAddress(`${HIDDEN} stands for a hidden part. Give the whole address, or set keep_secrets.`);
  }
  const login = {
    ...(url.username && { username: decode(url.username) }),
    ...(url.password && { password: decode(url.password) }),
  };
  Object.assign(url, { username: "", password: "", hash: "" });
  return { url: url.href, ...login };
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** A query may hold a key, and the path of a Slack webhook is one. */
export function shownAddress(kind: ConnectionKind, { url, api_key }: Credentials): string {
  const { protocol, host, pathname, searchParams } = new URL(url);
  const path = pathname === "/" ? "" : connectionKinds[kind].hasSecretPath?.({ api_key }) ? `/${HIDDEN}` : pathname;
  const query = [...searchParams].map(([name, value]) => (value ? `${name}=${HIDDEN}` : HIDDEN)).join("&");
  return `${protocol}//${host}${path}${query && `?${query}`}`;
}

export function addressHash(kind: ConnectionKind, { url }: Credentials): string {
  const address = new URL(url);
  address.pathname = address.pathname.replace(/\/+$/, "");
  return createHash("sha256").update(`${kind} ${address.href}`).digest("base64url");
}

/** A client that does not know the field leaves it out, which must not pause the loops that use it. */
export function graphqlPathOf(
  { kind, graphql_path: path }: ParsedInputOf<"put_connection">,
  credentials: Credentials,
  before: ConnectionRow | null,
): string | null {
  if (path === undefined) return before?.address_hash === addressHash(kind, credentials) ? before.graphql_path : null;
  if (path === null) return null;
  const refusal = (message: string): Refusal => invalid([{ path: "graphql_path", message }]);
  if (kind !== "http") throw refusal("Only an http connection has one. Remove it.");
  try {
    urlWithin(new URL(credentials.url), path);
  } catch {
    throw refusal('Give only what follows base_url, such as "/graphql", or "/" for base_url itself.');
  }
  return path.replace(/^\/?/, "/");
}
