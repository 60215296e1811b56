import type { CallResult } from "@loopgate/engine";
import {
  countOf,
  isJsonNumber,
  isJsonObject,
  type Json,
  type JsonObject,
  kindOf,
  listOf,
  pageLimits,
  quote,
  stringifyJson,
} from "@loopgate/spec";
import LinkHeader from "http-link-header";
import { exchange, type HttpCall } from "../actions/http-call";
import type { Invocation } from "../actions/invocation";
import type { Attempt } from "../connections/attempt";
import { isWithin, urlWithin } from "../connections/bounds";
import type { OpenConnection } from "../connections/connection";
import { fail } from "../connections/failure";
import { excerpt } from "../connections/reply";

export type Paging = {
  items?: string;
  fields?: string[];
  max?: number;
  cursor?: { from: string; param?: string };
  number?: string;
};

const MOST_BYTES = 8 * 1024 * 1024;
const LARGE_BYTES = 64 * 1024;

/** Gives the first page as `http.get` would, with the `items` of all the pages. It never gives only some of them. */
export async function readPages(
  attempt: Attempt,
  call: HttpCall,
  invocation: Invocation,
  paging: Paging,
): Promise<CallResult> {
  const { connection } = attempt;
  const { max = pageLimits.usual, number, fields } = paging;
  const lists: Json[][] = [];
  let first: JsonObject | undefined;
  let bytes = 0;
  let url: URL | undefined = urlWithin(connection.base, call.path, call.query);
  for (let count = 1; url; count++) {
    if (number) url = withParameter(connection, url, number, count);
    // Counted pages end with an empty one, which does not count.
    else if (count > max) throw tooMany(connection, max);
    const page = await exchange(attempt, call, invocation, url);
    first ??= page;
    const items = itemsIn(connection, page.body ?? null, paging.items, count);
    if (number && items.length === 0) break;
    if (count > max) throw tooMany(connection, max);
    const kept = fields ? items.map((item) => only(item, fields.map(segmentsOf))) : items;
    bytes += Buffer.byteLength(stringifyJson(kept));
    if (bytes > MOST_BYTES) {
      const cause = `The items of "${connection.name}" are over ${MOST_BYTES / 2 ** 20} MiB by page ${count}.`;
      throw fail("too_large", `${cause} Keep less of each with pages.fields, or ask for fewer.`);
    }
    lists.push(kept);
    if (!number) url = nextAddress(connection, url, page, paging.cursor);
  }
  if (bytes > LARGE_BYTES) await attempt.deps.turns.take(attempt.mindId);
  return { kind: "succeeded", output: { ...first, items: lists.flat() } };
}

function tooMany({ name }: OpenConnection, max: number): Error {
  const wayOut = `Ask for larger pages or fewer items, or raise pages.max (up to ${pageLimits.most}).`;
  return fail("too_many_pages", `"${name}" has more than ${countOf(max, "page")}. ${wayOut}`);
}

function segmentsOf(path = ""): string[] {
  return path ? path.split(".") : [];
}

/** In a list, -1 is the last item. */
function valueAt(value: Json | undefined, [name, ...rest]: string[]): Json | undefined {
  if (name === undefined) return value;
  if (Array.isArray(value) && /^-?\d+$/.test(name)) return valueAt(value.at(Number(name)), rest);
  if (!isJsonObject(value)) return undefined;
  // A name may hold dots itself, as @odata.nextLink does.
  const whole = [name, ...rest].join(".");
  if (Object.hasOwn(value, whole)) return value[whole];
  return Object.hasOwn(value, name) ? valueAt(value[name], rest) : undefined;
}

function itemsIn(connection: OpenConnection, body: Json, path: string | undefined, count: number): Json[] {
  const found = valueAt(body, segmentsOf(path));
  if (Array.isArray(found)) return found;
  if (found === null || body === null) return [];
  const lists = Object.entries(isJsonObject(body) ? body : {}).filter(([, value]) => Array.isArray(value));
  const names = excerpt(
    connection,
    listOf(
      lists.map(([name]) => `"${name}"`),
      "or",
    ),
  );
  const what = `${path ? quote(path) : "the body"} is ${found === undefined ? "missing" : `${kindOf(found)}, and no list`}`;
  const wayOut = `Set pages.items to the path of the list${names && `, such as ${names}`}.`;
  throw fail("bad_reply", `On page ${count} of "${connection.name}", ${what}. ${wayOut}`);
}

/** A field that an object lacks is null, so that a template can read it of every item. */
function only(item: Json, paths: string[][]): Json {
  if (paths.some((path) => path.length === 0)) return item;
  if (Array.isArray(item)) return item.map((each) => only(each, paths));
  if (!isJsonObject(item)) return item;
  const names = new Set(paths.map(([name = ""]) => name));
  return Object.fromEntries(
    Array.from(names, (name) => {
      const inner = paths.filter((path) => path[0] === name).map((path) => path.slice(1));
      return [name, only(valueAt(item, [name]) ?? null, inner)];
    }),
  );
}

function nextAddress(
  connection: OpenConnection,
  url: URL,
  page: JsonObject,
  cursor: Paging["cursor"],
): URL | undefined {
  const next = cursor ? valueAt(page.body, segmentsOf(cursor.from)) : nextLink(connection, page);
  if (next === undefined || next === null || next === "" || next === false) return undefined;
  if (typeof next !== "string" && !isJsonNumber(next)) {
    const wayOut = "Set pages.cursor.from to the path of the text or number that names the next page.";
    throw fail("bad_reply", `The cursor of "${connection.name}" is ${kindOf(next)}. ${wayOut}`);
  }
  return cursor?.param ? withParameter(connection, url, cursor.param, next) : followed(connection, url, String(next));
}

function nextLink({ name }: OpenConnection, { headers }: JsonObject): string | undefined {
  try {
    return LinkHeader.parse(String(valueAt(headers, ["link"]) ?? "")).rel("next")[0]?.uri;
  } catch {
    throw fail("bad_reply", `The Link header of "${name}" cannot be read, so its next page is not known.`);
  }
}

function withParameter({ base }: OpenConnection, url: URL, name: string, value: string | number | bigint): URL {
  return withQuery(
    base,
    url,
    [...url.searchParams].filter(([each]) => each !== name),
    [[name, String(value)]],
  );
}

function followed({ name, base }: OpenConnection, from: URL, address: string): URL {
  const url = URL.canParse(address, from) ? new URL(address, from) : undefined;
  if (url && isWithin(base, url)) return withQuery(base, url, [...url.searchParams]);
  const wayOut = "Page by number or cursor instead, or have an admin change base_url.";
  throw fail("outside_connection", `The next page that "${name}" names is not under its base_url. ${wayOut}`);
}

/** The connection's own parameters keep their values, and the others pass the checks of any request. */
function withQuery(base: URL, url: URL, kept: [string, string][], added: [string, string][] = []): URL {
  const { search } = urlWithin(base, "", [...kept.filter(([name]) => !base.searchParams.has(name)), ...added]);
  return Object.assign(new URL(url), { search });
}
