import { isJsonObject, type Json, type JsonObject } from "../../json";
import { quote } from "../words";
import { type BuiltInDescriptor, fields, mutation, read, type SentArgs } from "./descriptor";

const scalar = ["string", "number", "boolean", "null"];

const requestFields: JsonObject = {
  connection: { type: "string", description: "The name of an http connection. It cannot be a template." },
  path: { type: "string", description: "Appended to the connection's base_url, such as /orders/7." },
  query: {
    type: "object",
    description: "Encoded for you. A list repeats its name, and null leaves it out.",
    additionalProperties: { type: [...scalar, "array"], items: { type: scalar } },
  },
  headers: { type: "object", additionalProperties: { type: scalar } },
};

export const pageLimits = { usual: 20, most: 200 };

const name: JsonObject = { type: "string", minLength: 1 };

const pages: JsonObject = {
  ...fields(
    {
      items: { type: "string", description: "The dotted path of the list in a page's body. Default: the body." },
      fields: {
        type: "array",
        items: name,
        minItems: 1,
        maxItems: 100,
        description: "Keeps only these of each item. Dots lead into it.",
      },
      max: { type: "integer", minimum: 1, maximum: pageLimits.most, default: pageLimits.usual },
      cursor: {
        ...fields({ from: name, param: name }, ["from"]),
        description:
          "Sends the value at the body's path `from` as the query parameter `param`, until there is none. " +
          "With no param, that value is the next page's address.",
      },
      number: { ...name, description: "A query parameter that counts up from 1, until a page is empty." },
    },
    [],
  ),
  description:
    'Reads every page, and gives their items as `items`. With no cursor or number, it follows Link: rel="next". ' +
    "More than max pages fails the step.",
};

const methods = ["POST", "PUT", "PATCH", "DELETE", "GET"];

export const httpGet: BuiltInDescriptor = {
  listing: {
    ...read,
    description:
      "GET from an http connection. Gives {status, headers, body}, with JSON parsed, and with pages also {items}. " +
      "A status outside 2xx fails the step, which keeps that output.",
    args_schema: fields({ ...requestFields, pages }, ["connection"]),
  },
  argProblems: ({ pages }) =>
    isJsonObject(pages) && pages.cursor && pages.number ? { pages: "Give a cursor or a number, and not both." } : {},
  connections: ["http"],
};

export const httpSend: BuiltInDescriptor = {
  listing: {
    ...mutation,
    dry_run: true,
    description:
      "Send a request that changes something to an http connection. Gives {status, headers, body}. " +
      "Its dry run gives the request, unsent.",
    args_schema: fields(
      {
        ...requestFields,
        method: { enum: [...methods, ...methods.map((method) => method.toLowerCase())], default: "POST" },
        body: { description: "A string is sent as it is. Anything else as JSON, or as a form if content-type asks." },
      },
      ["connection"],
    ),
  },
  connections: ["http"],
  isRequest: true,
  words: { verb: "send", args: { method: "", path: "to ", connection: "over " } },
  asSent: readRequest,
};

function readRequest(args: JsonObject): SentArgs {
  const written = typeof args.path === "string" ? args.path : "";
  const mark = written.indexOf("?");
  const [pathname, search] = mark < 0 ? [written, ""] : [written.slice(0, mark), written.slice(mark + 1)];
  const path = decoded(pathname.startsWith("/") ? pathname : `/${pathname}`);
  // URLSearchParams would drop a second question mark, which is sent.
  const query = gathered([...(search ? new URLSearchParams(`&${search}`) : []), ...entriesOf(args.query)]);
  const headers = gathered(entriesOf(args.headers).map(([name, value]) => [name.toLowerCase(), value]));
  const method = String(args.method).toUpperCase();
  // V8 is slow to add fields after a spread.
  const sent = Object.assign({}, args, { method, path: path ?? pathname, query, headers });
  // Servers differ on dot segments, backslashes, a second round of decoding and a semicolon between parameters.
  const isClear =
    path !== undefined && !/\/\.\.?\s*([/;]|$)|[\\\p{Cc}]|%[\da-f]{2}/iu.test(path) && !search.includes(";");
  return isClear
    ? { args: sent }
    : { args: sent, doubt: `the path ${quote(written)} can be read in more than one way` };
}

/** Undefined if its bytes are no UTF-8. */
function decoded(path: string): string | undefined {
  if (!path.includes("%")) return path;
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
  if (pairs.length === 0) return {};
  const lists = new Map<string, Json[]>();
  for (const [name, given] of pairs) {
    for (const value of Array.isArray(given) ? given : [given]) {
      if (value !== null) lists.get(name)?.push(value) ?? lists.set(name, [value]);
    }
  }
  return Object.fromEntries(Array.from(lists, ([name, list]) => [name, list.length > 1 ? list : (list[0] ?? null)]));
}
