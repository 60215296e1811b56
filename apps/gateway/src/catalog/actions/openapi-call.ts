import type { CallResult } from "@loopgate/engine";
import { isJsonObject, type Json, type JsonObject, quote, stringifyJson } from "@loopgate/spec";
import { attemptOver } from "../connections/attempt";
import { fail } from "../connections/failure";
import { isJsonType } from "../connections/reply";
import type { OpenApiBinding, OpenApiParameter } from "./action";
import { type HttpCall, makeHttpCall, type Pair, pairsOf, textOf } from "./http-call";
import type { Invocation } from "./invocation";

type Styled = Pick<OpenApiParameter, "name" | "style" | "explode">;

const QUERY_DELIMITERS = new Map([
  ["spaceDelimited", " "],
  ["pipeDelimited", "|"],
]);

export function callOperation(binding: OpenApiBinding, invocation: Invocation): Promise<CallResult> {
  const { deps, catalog, args, timeoutMs } = invocation;
  return attemptOver(deps, catalog, { name: binding.connection, kinds: ["http"], timeoutMs }, (attempt) =>
    makeHttpCall(attempt, toHttpCall(binding, args, attempt.connection.headers), invocation),
  );
}

export function toHttpCall(binding: OpenApiBinding, args: JsonObject, own: Record<string, string>): HttpCall {
  const given = binding.parameters.flatMap((parameter): [OpenApiParameter, Json][] => {
    const value = Object.hasOwn(args, parameter.arg) ? (args[parameter.arg] ?? null) : null;
    return value === null ? [] : [[parameter, parameter.style === "json" ? stringifyJson(value) : value]];
  });
  const placedIn = (place: string): typeof given => given.filter(([parameter]) => parameter.in === place);

  const path = binding.path.replace(/\{([^}]+)\}/g, (_whole, name: string) => {
    const found = placedIn("path").find(([parameter]) => parameter.name === name);
    const segment = found ? pathSegment(...found) : "";
    if (!/^\.{0,2}$/.test(segment)) return segment;
    throw fail(
      "outside_connection",
      `Nothing was sent: ${quote(name)} is empty or only dots, and would change the path.`,
    );
  });
  const query = placedIn("query").flatMap(([parameter, value]) => queryPairs(parameter, value));
  const headers = placedIn("header").map(([{ name, explode }, value]): Pair => [name, parts(value, explode).join(",")]);
  const { method, fields } = binding;
  const contentType = (Array.isArray(args.body) && binding.listContentType) || binding.contentType;
  if (contentType === null || args.body === undefined) return { method, path, query, headers, body: undefined };
  if (!own["content-type"]) headers.push(["content-type", contentType]);
  if (fields && isJsonObject(args.body)) {
    return { method, path, query, headers, body: args.body, form: formPairs(fields, args.body) };
  }
  const isJsonText = typeof args.body === "string" && isJsonType(contentType);
  return { method, path, query, headers, body: isJsonText ? stringifyJson(args.body) : args.body };
}

function parts(value: Json, explode: boolean, encode = (text: string): string => text): string[] {
  if (!isJsonObject(value)) return [value].flat().map((item) => encode(textOf(item)));
  const pairs = Object.entries(value).map(([key, inner]) => [encode(key), encode(textOf(inner))]);
  return explode ? pairs.map((pair) => pair.join("=")) : pairs.flat();
}

/** Every slash in a value is encoded, so it stays within its segment. */
function pathSegment({ name, style, explode }: OpenApiParameter, value: Json): string {
  const items = parts(value, explode, encodeURIComponent);
  if (style === "label") return `.${items.join(explode ? "." : ",")}`;
  if (style !== "matrix") return items.join(",");
  if (!explode) return `;${name}=${items.join(",")}`;
  return items.map((item) => (isJsonObject(value) ? `;${item}` : `;${name}=${item}`)).join("");
}

function formPairs(fields: Styled[], body: JsonObject): Pair[] {
  const styles = new Map(fields.map((field) => [field.name, field]));
  return Object.entries(body).flatMap(([name, value]) => {
    const field = styles.get(name);
    if (!field || value === null) return pairsOf(name, value);
    return queryPairs(field, field.style === "json" ? stringifyJson(value) : value);
  });
}

/** Every object and list, at any depth: `items[0][tax_rates][1]`. */
function bracketed(name: string, value: Json): Pair[] {
  if (typeof value !== "object" || value === null) return pairsOf(name, value);
  return Object.entries(value).flatMap(([key, inner]) => bracketed(`${name}[${key}]`, inner));
}

function queryPairs({ name, style, explode }: Styled, value: Json): Pair[] {
  if (style === "deepObject") return bracketed(name, value);
  if (!explode) return [[name, parts(value, false).join(QUERY_DELIMITERS.get(style) ?? ",")]];
  if (isJsonObject(value)) return Object.entries(value).flatMap(([key, inner]) => pairsOf(key, inner));
  return parts(value, true).map((item) => [name, item]);
}
