import type { CallResult } from "@loopgate/engine";
import { isJsonObject, type Json, type JsonObject, stringifyJson } from "@loopgate/spec";
import type { Attempt } from "../connections/attempt";
import { headersWithin, urlWithin } from "../connections/bounds";
import { MASKED } from "../connections/mask";
import { bodyOf, isJsonType, notJson, outputOf } from "../connections/reply";
import { requireOk, send } from "../connections/request";
import type { Invocation } from "./invocation";

export type Pair = [name: string, value: string];

/** A request as a call's args give it, before it is held to the connection's bounds. */
export interface HttpCall {
  method: string;
  path: string;
  query: Pair[];
  headers: Pair[];
  body: Json | undefined;
  /** The body's fields, where a document says how a form writes them. */
  form?: Pair[];
}

/** Gives `{status, headers, body}`, or for a dry run the request itself. */
export async function makeHttpCall(attempt: Attempt, call: HttpCall, invocation: Invocation): Promise<CallResult> {
  return { kind: "succeeded", output: await exchange(attempt, call, invocation) };
}

/** The same, as the output alone. `url` must be within the connection's bounds. */
export async function exchange(
  attempt: Attempt,
  call: HttpCall,
  invocation: Invocation,
  url = urlWithin(attempt.connection.base, call.path, call.query),
): Promise<JsonObject> {
  const { connection } = attempt;
  const { method } = call;
  const headers: Record<string, string> = {
    accept: "application/json, */*;q=0.8",
    "idempotency-key": invocation.idempotencyKey,
    ...headersWithin(connection.headers, call.headers),
  };
  let body: string | undefined;
  if (call.body !== undefined) {
    headers["content-type"] ??= typeof call.body === "string" ? "text/plain; charset=utf-8" : "application/json";
    body = encodeBody(call.body, connection.headers["content-type"] ?? headers["content-type"], call.form);
  }

  if (invocation.dryRun) {
    for (const name of Object.keys(connection.headers)) headers[name] = MASKED;
    for (const name of connection.base.searchParams.keys()) url.searchParams.set(name, MASKED);
    return { method, url: url.href, headers, body: call.body ?? null };
  }
  const reply = await send(attempt, { method, url, headers, body });
  requireOk(attempt, reply, outputOf);
  const parsed = bodyOf(reply);
  if (parsed === undefined) throw notJson(connection, reply, outputOf(reply));
  return outputOf(reply, parsed);
}

export function textOf(value: Json): string {
  return typeof value === "string" ? value : stringifyJson(value);
}

/** A list of plain values repeats its name, null is left out, and what is nested reads `a[b][0]`. */
export function pairsOf(name: string, value: Json): Pair[] {
  if (value === null) return [];
  if (typeof value !== "object") return [[name, textOf(value)]];
  const repeats = Array.isArray(value) && value.every((item) => typeof item !== "object" || item === null);
  return Object.entries(value).flatMap(([key, inner]) => pairsOf(repeats ? name : `${name}[${key}]`, inner));
}

export function fieldPairs(fields: Json | undefined): Pair[] {
  return isJsonObject(fields) ? Object.entries(fields).flatMap(([name, value]) => pairsOf(name, value)) : [];
}

function encodeBody(body: Json, contentType: string, form?: Pair[]): string {
  const isForm = isJsonObject(body) && !isJsonType(contentType) && /x-www-form-urlencoded/i.test(contentType);
  return isForm ? new URLSearchParams(form ?? fieldPairs(body)).toString() : textOf(body);
}
