import { isJsonObject, type JsonObject, parseJson, Refusal } from "@loopgate/spec";
import type { FastifyInstance, FastifyRequest } from "fastify";

const JSON_TYPE = /^application\/(.+\+)?json\s*(;|$)/i;
const utf8 = new TextDecoder("utf-8", { fatal: true });

/** Makes the routes of a scope read bodies as JSON objects. An empty body, of any type, is no body. */
export function acceptJsonBodies(scope: FastifyInstance): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser("*", { parseAs: "buffer" }, async (request: FastifyRequest, bytes: Buffer) =>
    bytes.length === 0 ? undefined : parseBody(bytes, request.headers["content-type"] ?? ""),
  );
}

function parseBody(bytes: Buffer, contentType: string): JsonObject {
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
