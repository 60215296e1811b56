import { isJsonObject, type Json, type JsonObject } from "../json";
import { builtInActions } from "../loop/built-in-actions";
import type { Catalog } from "../loop/catalog";
import { connectionKindsOf } from "../loop/describe/use";
import { quote } from "../loop/words";

/** A call in the form in which a mandate judges it. */
export interface SentCall {
  action: string;
  args: JsonObject;
  /** Why its receiver might read it in another way than the mandate does. Nothing covers such a call. */
  doubt?: string;
}

type Reading = Omit<SentCall, "action">;

/** The actions that do not send their args as they stand. */
const readers = new Map<string, (args: JsonObject) => Reading>([
  ["http.send", readRequest],
  ["notify.send", readMessage],
]);

/** `schema` is the action's `args_schema`. A built-in's is known. */
export function callAsSent(action: string, args: Json, schema?: JsonObject): SentCall {
  const argsSchema = schema ?? builtInActions.find(({ action_id }) => action_id === action)?.args_schema;
  const filled = withDefaults(args, argsSchema);
  const given = isJsonObject(filled) ? filled : {};
  return { action, args: given, ...readers.get(action)?.(given) };
}

/** Undefined for a call that goes over none, such as one that a worker pulls. */
export function connectionOfCall(
  { actions }: Pick<Catalog, "actions">,
  action: string,
  args: Json,
): string | undefined {
  const name = connectionKindsOf(action) && isJsonObject(args) ? args.connection : actions.get(action)?.connection;
  return typeof name === "string" ? name : undefined;
}

function withDefaults(value: Json, schema: Json | undefined): Json {
  if (!isJsonObject(schema)) return value;
  const { properties, items } = schema;
  if (Array.isArray(value) && items) return value.map((item) => withDefaults(item, items));
  if (!isJsonObject(value) || !isJsonObject(properties)) return value;
  const fields = new Map(Object.entries(value));
  for (const [name, inner] of Object.entries(properties)) {
    const field = fields.has(name) ? fields.get(name) : isJsonObject(inner) ? inner.default : undefined;
    if (field !== undefined) fields.set(name, withDefaults(field, inner));
  }
  return Object.fromEntries(fields);
}

function readRequest(args: JsonObject): Reading {
  const written = typeof args.path === "string" ? args.path : "";
  const mark = written.indexOf("?");
  const [pathname, search] = mark < 0 ? [written, ""] : [written.slice(0, mark), written.slice(mark + 1)];
  const path = decoded(pathname.replace(/^\/?/, "/"));
  // URLSearchParams would drop a second question mark, which is sent.
  const query = gathered([...new URLSearchParams(`&${search}`), ...entriesOf(args.query)]);
  const headers = gathered(entriesOf(args.headers).map(([name, value]) => [name.toLowerCase(), value]));
  const sent = { ...args, method: String(args.method).toUpperCase(), path: path ?? pathname, query, headers };
  // Servers differ on dot segments, backslashes, a second round of decoding and a semicolon between parameters.
  const isClear =
    path !== undefined && !/\/\.\.?\s*([/;]|$)|[\\\p{Cc}]|%[\da-f]{2}/iu.test(path) && !search.includes(";");
  return isClear
    ? { args: sent }
    : { args: sent, doubt: `the path ${quote(written)} can be read in more than one way` };
}

/** Undefined if its bytes are no UTF-8. */
function decoded(path: string): string | undefined {
  try {
    return path.replace(/(%[\da-f]{2})+/gi, decodeURIComponent);
  } catch {
    return undefined;
  }
}

function entriesOf(fields: Json | undefined): [string, Json][] {
  return isJsonObject(fields) ? Object.entries(fields) : [];
}

/** A name that comes twice has a list of its values. Null is not sent. */
function gathered(pairs: [string, Json][]): JsonObject {
  const lists = new Map<string, Json[]>();
  for (const [name, given] of pairs) {
    for (const value of Array.isArray(given) ? given : [given]) {
      if (value !== null) lists.get(name)?.push(value) ?? lists.set(name, [value]);
    }
  }
  return Object.fromEntries(Array.from(lists, ([name, list]) => [name, list.length > 1 ? list : (list[0] ?? null)]));
}

/** `Jane <jane@example.com>` or `"Doe, Jane" <jane@example.com>`, whose name cannot be taken for an address. */
const NAMED_ADDRESS = /(?<=^|[,;])(?: *"[^"@<>\\]*" *|[^,;"@<>():\\]*)<([^\s<>@]+@[^\s<>@]+)>(?= *([,;]|$))/g;

function readMessage(args: JsonObject): Reading {
  if (args.to === undefined) return { args };
  const written = [args.to].flat().join(",");
  const to = written.replace(NAMED_ADDRESS, "$1").match(/[^\s,;]+/g) ?? [];
  const sent = { ...args, to };
  if (!to.some((recipient) => /["<>():\\]/.test(recipient))) return { args: sent };
  return { args: sent, doubt: `the recipients ${quote(written)} can be read in more than one way` };
}
