import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { isJsonObject, type JsonObject, shorten, storable } from "@loopgate/spec";
import type { Attempt } from "../../catalog/connections/attempt";
import { isWithin, urlWithin } from "../../catalog/connections/bounds";
import type { Deadline } from "../../catalog/connections/deadline";
import { type CallFailure, fail } from "../../catalog/connections/failure";
import { jsonIn, type Reply, readReply } from "../../catalog/connections/reply";
import { DEFAULT_HEADERS, isRedirect, MAX_REDIRECTS, requireOk, send } from "../../catalog/connections/request";
import { reasonOf } from "../../platform/reason";
import { isSwagger } from "./swagger";

export const MAX_DOCUMENT_BYTES = 32 * 1024 * 1024;

export interface DocumentSource {
  document?: string | JsonObject | undefined;
  document_url?: string | undefined;
}

function badDocument(message: string): CallFailure {
  return fail("bad_document", message);
}

export async function loadDocument(
  attempt: Attempt,
  { document, document_url = "" }: DocumentSource,
): Promise<JsonObject> {
  const given = document ?? (await fetchDocument(attempt, document_url));
  const parsed =
    typeof given === "string" ? (jsonIn(given) ?? jsonIn(await yamlToJson(given, attempt.deadline))) : given;
  if (isJsonObject(parsed) && (/^3(\.|$)/.test(String(parsed.openapi)) || isSwagger(parsed))) {
    return storable(parsed) as JsonObject;
  }
  throw badDocument('It has no field "openapi" that says 3.x, and no field "swagger" that says 2.0.');
}

async function fetchDocument(attempt: Attempt, address: string): Promise<string> {
  const { base } = attempt.connection;
  const url = URL.canParse(address) ? new URL(address) : urlWithin(base, address);
  const reply = isWithin(base, url)
    ? await send(attempt, { method: "GET", url, headers: {} }, MAX_DOCUMENT_BYTES)
    : await fetchWithoutSecrets(attempt, url);
  requireOk({ ...attempt, connection: { ...attempt.connection, name: url.host } }, reply);
  return reply.text;
}

async function fetchWithoutSecrets(attempt: Attempt, start: URL): Promise<Reply> {
  for (let url = start, redirects = 0; ; redirects++) {
    if (!/^https?:$/.test(url.protocol)) throw badDocument("A document is fetched only over http or https.");
    const request = { method: "GET", url, headers: DEFAULT_HEADERS };
    const raw = await attempt.deps.outbound.exchange(url.host, request, attempt, MAX_DOCUMENT_BYTES);
    const reply = await readReply(url.host, raw, MAX_DOCUMENT_BYTES);
    const { location = "" } = reply.headers;
    if (!isRedirect(reply) || redirects === MAX_REDIRECTS || !URL.canParse(location, url)) return reply;
    url = new URL(location, url);
  }
}

const YAML_READER = `
  const { parentPort, workerData } = require("node:worker_threads");
  const options = { merge: true, uniqueKeys: false, logLevel: "error", maxAliasCount: 10000, intAsBigInt: true };
  const value = require(workerData.yaml).parse(workerData.text, options);
  const mark = require("node:crypto").randomUUID();
  const json = JSON.stringify(value, (_key, inner) => (typeof inner === "bigint" ? mark + inner : inner));
  parentPort.postMessage(json.replace(new RegExp('"' + mark + '(-?[0-9]+)"', "g"), "$1"));`;

/** A large document takes many seconds to parse, so a thread of its own does it while the loops go on. */
async function yamlToJson(text: string, deadline: Deadline): Promise<string> {
  const workerData = { text, yaml: createRequire(import.meta.url).resolve("yaml") };
  const resourceLimits = { maxOldGenerationSizeMb: 1024 };
  const worker = new Worker(YAML_READER, { eval: true, execArgv: [], workerData, resourceLimits });
  try {
    const [json] = await deadline.race(once(worker, "message"), () => new Error("it takes too long. Give it as JSON."));
    return json;
  } catch (error) {
    throw badDocument(`It cannot be read as JSON or YAML: ${shorten(reasonOf(error), 200)}`);
  } finally {
    await worker.terminate();
  }
}
