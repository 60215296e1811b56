import { isDeepStrictEqual } from "node:util";
import { type ConnectionView, canonicalJson, invalid, type ParsedInputOf, type Problem } from "@loopgate/spec";
import { changeCatalog } from "../../catalog/actions/change-catalog";
import { headerProblem } from "../../catalog/connections/bounds";
import { type Credentials, connectionView, unseal } from "../../catalog/connections/connection";
import { connectionKinds } from "../../catalog/connections/kinds";
import { parseMailboxes } from "../../catalog/connections/kinds/smtp";
import { settleGrant, withOAuth } from "../../catalog/oauth/settings";
import type { Connection as ConnectionRow } from "../../platform/db/generated/client";
import { newId } from "../../platform/db/ids";
import { addressHash, graphqlPathOf, parseAddress, shownAddress } from "./address";
import type { Handler } from "./deps";

type Input = ParsedInputOf<"put_connection">;

const SECRET_FIELDS = ["api_key", "signing_secret", "username", "password"] as const;

export const putConnection: Handler<"put_connection"> = (input, context) =>
  changeCatalog(context, async (db, changed) => {
    const { name, kind, direct_reads } = input;
    const identity = { mind_id: context.principal.mindId, name };
    const before = await db.connection.findUnique({ where: { mind_id_name: identity } });
    const stored = before ? unseal(before.secrets, context.secrets) : undefined;
    const start = input.keep_secrets && before ? keptFrom(before, stored, input) : freshFrom(input);
    const credentials = withOAuth(withSecrets(start, input), input);
    const problems = problemsOf(input, credentials);
    if (problems.length > 0) throw invalid(problems);

    const sender = input.from ?? null;
    const address_hash = addressHash(kind, credentials);
    const allow_plain_login =
      input.allow_plain_login ?? (before?.address_hash === address_hash && before.allow_plain_login);
    const graphql_path = graphqlPathOf(input, credentials, before);
    const settings = { kind, direct_reads, sender, allow_plain_login, graphql_path };
    const isSame = before && isDeepStrictEqual(before, { ...before, ...settings });
    const shown = async (row: ConnectionRow): Promise<ConnectionView> =>
      connectionView(await settleGrant({ ...context, db, changed }, before, row));
    if (isSame && canonicalJson(stored) === canonicalJson(credentials)) return shown(before);

    const now = new Date(context.clock.now());
    const data = {
      ...settings,
      base_url: shownAddress(kind, credentials),
      address_hash,
      header_names: Object.keys(credentials.headers).sort(),
      secrets_set: SECRET_FIELDS.filter((field) => credentials[field] !== undefined),
      secrets: context.secrets.seal(JSON.stringify(credentials)),
      updated_at: now,
    };
    const told = { name, kind, base_url: data.base_url, direct_reads, ...(allow_plain_login && { allow_plain_login }) };
    changed(before ? "connection.changed" : "connection.added", { ...told, ...(graphql_path && { graphql_path }) });
    const create = { ...data, ...identity, id: newId(), created_at: now };
    return shown(await db.connection.upsert({ where: { mind_id_name: identity }, create, update: data }));
  });

function freshFrom({ kind, base_url }: Input): Credentials {
  return { ...parseAddress(kind, base_url), headers: {} };
}

/** Stored secrets never go to another address: that would hand them to whoever may edit the connection. */
function keptFrom(before: ConnectionRow, stored: Credentials | undefined, input: Input): Credentials {
  const refuse = (reason: string): never => {
    throw invalid([{ path: "keep_secrets", message: `${reason} Leave keep_secrets out, and give the secrets again.` }]);
  };
  if (!stored) return refuse("The stored secrets were sealed with another LOOPGATE_SECRET.");
  if (input.kind !== before.kind) return refuse("Secrets are not kept for another kind of connection.");
  const { hasSecretPath } = connectionKinds[input.kind];
  if (input.api_key && hasSecretPath?.(stored) && !hasSecretPath({ api_key: input.api_key }))
    return refuse("This would show the webhook's path.");
  if (input.base_url === before.base_url) return stored;
  const address = parseAddress(input.kind, input.base_url);
  const isSame = addressHash(input.kind, { ...stored, ...address }) === before.address_hash;
  return isSame ? { ...stored, ...address } : refuse("Secrets are not kept for a new base_url.");
}

function withSecrets(start: Credentials, input: Input): Credentials {
  const given = Object.entries(input.headers ?? {}).map(
    ([name, value]) => [name.toLowerCase(), value?.trim()] as const,
  );
  const headers = [...new Map([...Object.entries(start.headers), ...given])].filter(([, value]) => value !== undefined);
  const credentials = { ...start, headers: Object.fromEntries(headers) as Credentials["headers"] };
  for (const field of SECRET_FIELDS) {
    // A pasted key often ends in a line break, while a password may really end in a space.
    if (input[field] !== undefined)
      credentials[field] = (field === "password" ? input[field] : input[field]?.trim()) || undefined;
  }
  return credentials;
}

function problemsOf({ from }: Input, { headers, api_key = "" }: Credentials): Problem[] {
  const problems: Problem[] = [];
  for (const [name, value] of Object.entries(headers)) {
    const problem = headerProblem(name, value);
    if (problem) problems.push({ path: `headers.${name}`, message: `It cannot be sent: ${problem}` });
  }
  if (headerProblem("authorization", api_key)) {
    problems.push({ path: "api_key", message: "It holds a character that a header cannot carry. Copy it again." });
  }
  if (from != null && parseMailboxes(from)?.length !== 1) {
    problems.push({ path: "from", message: "Give one address, such as Loopgate <loops@example.com>." });
  }
  return problems;
}
