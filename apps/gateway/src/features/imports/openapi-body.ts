import { type JsonObject, quote } from "@loopgate/spec";
import type { OpenApiBinding } from "../../catalog/actions/action";
import { isJsonType } from "../../catalog/connections/reply";
import { objectAt, Unsupported } from "./openapi-references";
import type { SchemaBundle } from "./openapi-schema";

type Body = Pick<OpenApiBinding, "contentType" | "listContentType" | "fields"> & { schema?: JsonObject };

const JSON_PATCH = /json-patch/i;
/** From the best down. A JSON Patch is a list of changes, so it suits no other body. */
const PREFERRED: ((type: string) => boolean)[] = [
  (type) => isJsonType(type) && !/json-patch|strategic|apply-patch|\*/i.test(type),
  (type) => isJsonType(type) && !JSON_PATCH.test(type),
  isJsonType,
  (type) => /urlencoded|^text\/|xml|\*\/\*/i.test(type),
];

/** How an operation's body is sent, and the schema of its arg. */
export function describeBody(method: string, requestBody: JsonObject, bundle: SchemaBundle): Body {
  const content = objectAt(requestBody.content);
  const offered = Object.keys(content);
  if (offered.length === 0) return { contentType: null };
  const chosen = PREFERRED.map((suits) => offered.find(suits)).find(Boolean);
  if (!chosen)
    throw new Unsupported(`Its body is ${quote(offered[0])}, and an action sends only JSON, a form or text.`);
  const media = objectAt(content[chosen]);
  const contentType = chosen.includes("*") ? "application/json" : chosen;
  const schema = objectAt(bundle.convert(media.schema));

  const listContentType = method === "PATCH" ? offered.find((type) => JSON_PATCH.test(type)) : undefined;
  if (listContentType && listContentType !== chosen) {
    // Documents often give every kind of patch the object's schema, so a list is held only to having its form.
    const changes = { type: "array", items: { type: "object", required: ["op", "path"] } };
    return { contentType, listContentType, schema: { anyOf: [schema, changes] } };
  }
  const fields = /urlencoded/i.test(chosen) ? fieldsOf(objectAt(media.encoding)) : [];
  return { contentType, schema, ...(fields.length > 0 && { fields }) };
}

function fieldsOf(encoding: JsonObject): NonNullable<OpenApiBinding["fields"]> {
  return Object.entries(encoding).flatMap(([name, given]) => {
    const { style, explode, contentType } = objectAt(given);
    if (style === undefined && explode === undefined) {
      return isJsonType(String(contentType)) ? { name, style: "json", explode: false } : [];
    }
    return { name, style: String(style ?? "form"), explode: Boolean(explode ?? (style ?? "form") === "form") };
  });
}
