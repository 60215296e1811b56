import { isJsonObject, type JsonObject, parseJson, Refusal } from "@loopgate/spec";
import type { FastifyInstance, FastifyRequest } from "fastify";

const JSON_TYPE = /^application\/(.+\+)?json\s*(;|$)/i;
const utf8 = new TextDecoder("utf-8", { fatal: true });

/** A body as it arrived. */
export interface UnreadBody {
  bytes: Uint8Array;
  contentType: string;
}

/**
 * Makes the routes of a scope read bodies as JSON objects. An empty body, of any type, is no body. One of more than
 * `readUpTo` bytes is left as a Buffer.
 */
export function acceptJsonBodies(scope: FastifyInstance, readUpTo = Number.POSITIVE_INFINITY): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser("*", { parseAs: "buffer" }, async (request: FastifyRequest, bytes: Buffer) => {
    if (bytes.length > readUpTo) return bytes;
    return bytes.length === 0 ? undefined : readBody({ bytes, contentType: request.headers["content-type"] ?? "" });
  });
}

export function unreadBodyOf({ body, headers }: FastifyRequest): UnreadBody | undefined {
  return Buffer.isBuffer(body) ? { bytes: body, contentType: headers["content-type"] ?? "" } : undefined;
}

export function readBody({ bytes, contentType }: UnreadBody): JsonObject {
  if (!JSON_TYPE.test(contentType)) {
    throw new Refusal("malformed", "Send the body as JSON, with the header `Content-Type: application/json`.");
  }
  let body: unknown;
  try {
    body = parseJson(utf8.decode(bytes));
  } catch (error) {
    const reason = error instanceof SyntaxError ? `JSON: ${error.message}` : "UTF-8";
    throw new Refusal("malformed", `The body is not valid ${reason}. Correct it and send it again.`);
  }
  if (!isJsonObject(body)) throw new Refusal("malformed", "The body must be a JSON object. Send its fields in {}.");
  return body;
}
