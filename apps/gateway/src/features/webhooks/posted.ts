import { parse } from "node:querystring";
import { type CaseTrigger, type Json, Refusal, storable, storableText } from "@loopgate/spec";
import { toInstant } from "../../platform/clock";
import { decompress } from "../../platform/content/decompress";
import { UnreadableBody } from "../../platform/content/unreadable";
import { readBody } from "./body";
import { headerOf, type Posted } from "./senders/sender";

const CREDENTIAL_HEADER =
  /(^|[-_])(auth|authorization|authentication|cookie|credentials?|api[-_]?key|token|jwt|secret|password|signature|hmac)([-_]|$)/;
const CREDENTIAL_PARAMETER = /^(key|sig|pass|pwd)$|(token|secret|password|signature|apikey|accesskey)$/;
// A shorter secret may occur in an innocent header by chance.
const SHORTEST_TELLING_SECRET = 8;

/** What a case sees of a delivery. Everyone in the Mind can read it, so it holds nothing that would let them sign one. */
export async function triggerOf(
  posted: Posted,
  { secret, proofHeaders }: { secret: string; proofHeaders: string[] },
  now: number,
  maxBytes: number,
): Promise<CaseTrigger> {
  const holdsSecret = (value: string): boolean => secret.length >= SHORTEST_TELLING_SECRET && value.includes(secret);
  const headers = Object.keys(posted.headers)
    .map((name) => [name, storableText(headerOf(posted, name))] as const)
    .filter(([name, value]) => !CREDENTIAL_HEADER.test(name) && !proofHeaders.includes(name) && !holdsSecret(value));
  const isCredential = (name: string): boolean => CREDENTIAL_HEADER.test(name) || CREDENTIAL_PARAMETER.test(name);
  const query = Object.entries(parse(posted.query.slice(1), "&", "=", { maxKeys: 0 })).flatMap(([name, value = ""]) =>
    isCredential(name.toLowerCase()) || holdsSecret(`${name} ${value}`) ? [] : [[name, value] as const],
  );
  const body = await bodyOf(posted, maxBytes);
  const trigger: CaseTrigger = {
    source: "webhook",
    due_at: toInstant(now),
    body,
    headers: Object.fromEntries(headers),
  };
  return query.length > 0
    ? { ...trigger, query: storable(Object.fromEntries(query)) as CaseTrigger["query"] }
    : trigger;
}

async function bodyOf(posted: Posted, maxBytes: number): Promise<Json> {
  try {
    const bytes = await decompress(posted.bytes, headerOf(posted, "content-encoding"), maxBytes);
    return storable(readBody(bytes, headerOf(posted, "content-type")));
  } catch (error) {
    if (!(error instanceof UnreadableBody)) throw error;
    throw new Refusal(error.code, `The body ${error.message}. Correct that, and send it again.`);
  }
}
