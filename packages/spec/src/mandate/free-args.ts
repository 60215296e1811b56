import { isJsonObject, type Json, type JsonObject } from "../json";
import { actionTraitsOf } from "../loop/built-ins/index";
import { decides, leafPaths } from "./arg-path";
import type { Allowance } from "./schema";
import type { SentCall } from "./sent-call";

const ARGS_LISTED = 500;

/** The args that a condition could name: those of the action's schema, and those seen in calls of it. */
export function knownArgs(action: string, schema?: JsonObject, seen: readonly SentCall[] = []): string[] {
  const argsSchema = schema ?? actionTraitsOf(action).listing?.args_schema;
  const sampled = seen.filter((call) => call.action === action).flatMap(({ args }) => leafPaths(args));
  const paths = [...new Set([...schemaPaths(argsSchema, []), ...sampled])].slice(0, ARGS_LISTED);
  return paths.filter((path) => path && !paths.some((other) => other.startsWith(`${path}.`)));
}

/** The args that an allowance leaves to the loop. A request's query and headers never are. */
export function freeArgs(
  { action, where = [] }: Allowance,
  schema?: JsonObject,
  seen: readonly SentCall[] = [],
): string[] {
  const named = where.map(({ arg }) => arg);
  return knownArgs(action, schema, seen)
    .filter((path) => !(actionTraitsOf(action).isRequest && /^(query|headers)(\.|$)/.test(path)))
    .filter((path) => !named.some((arg) => decides(action, arg, path)))
    .map((path) => (named.some((arg) => arg.startsWith(`${path}.`)) ? `the rest of ${path}` : path));
}

function schemaPaths(schema: Json | undefined, path: string[]): string[] {
  const { properties, items } = isJsonObject(schema) ? schema : ({} as JsonObject);
  if (isJsonObject(items) && isJsonObject(items.properties)) return schemaPaths(items, [...path, "*"]);
  if (!isJsonObject(properties)) return [path.join(".")];
  return Object.entries(properties).flatMap(([name, inner]) => schemaPaths(inner, [...path, name]));
}
