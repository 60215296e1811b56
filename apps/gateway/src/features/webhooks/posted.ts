import type { IncomingHttpHeaders } from "node:http";
import { type CaseTrigger, type Json, Refusal, storable, storableText } from "@loopgate/spec";
import { toInstant } from "../../platform/clock";

/** A request as it arrived. */
export interface Posted {
  headers: IncomingHttpHeaders;
  bytes: Buffer;
}

const JSON_TYPE = /^application\/(.+\+)?json\s*(;|$)/i;
const FORM_TYPE = /^application\/x-www-form-urlencoded\s*(;|$)/i;
const CREDENTIAL_HEADER =
  /(^|[-_])(auth|authorization|authentication|cookie|credentials?|api[-_]?key|token|jwt|secret|password|signature|hmac)([-_]|$)/;
// A shorter secret may occur in an innocent header by chance.
const SHORTEST_TELLING_SECRET = 8;

/** Empty if it was not sent. */
export function headerOf({ headers }: Posted, name: string): string {
  return headers[name]?.toString() ?? "";
}

/** What a case sees of a delivery. Everyone in the Mind can read it, so it holds nothing that would let them sign one. */
export function triggerOf(posted: Posted, secret: string, now: number): CaseTrigger {
  const holdsSecret = (value: string): boolean => secret.length >= SHORTEST_TELLING_SECRET && value.includes(secret);
  const headers = Object.keys(posted.headers)
    .map((name) => [name, storableText(headerOf(posted, name))] as const)
    .filter(([name, value]) => !CREDENTIAL_HEADER.test(name) && !holdsSecret(value));
  const body = storable(parseBody(new TextDecoder().decode(posted.bytes), headerOf(posted, "content-type")));
  return { source: "webhook", due_at: toInstant(now), body, headers: Object.fromEntries(headers) };
}

function parseBody(text: string, type: string): Json {
  if (text === "") return null;
  if (JSON_TYPE.test(type)) {
    const body = jsonIn(text);
    if (body !== undefined) return body;
    throw new Refusal("malformed", "The body is not valid JSON. Correct it, or send it under another Content-Type.");
  }
  // `curl -d` calls every body a form.
  if (FORM_TYPE.test(type)) return documentIn(text) ?? parseForm(text);
  return type === "" ? (documentIn(text) ?? text) : text;
}

/** A repeated field becomes a list. A lone `payload` that holds JSON, as GitHub and Slack send it, is that JSON. */
function parseForm(text: string): Json {
  const fields = new Map<string, string[]>();
  for (const [name, value] of new URLSearchParams(text)) {
    if (!fields.get(name)?.push(value)) fields.set(name, [value]);
  }
  const form = Object.fromEntries(
    Array.from(fields, ([name, values]) => [name, values.length > 1 ? values : values.join()]),
  );
  const { payload } = form;
  return (fields.size === 1 && typeof payload === "string" && documentIn(payload)) || form;
}

/** A JSON object or list. */
function documentIn(text: string): Json | undefined {
  return /^\s*[{[]/.test(text) ? jsonIn(text) : undefined;
}

function jsonIn(text: string): Json | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
