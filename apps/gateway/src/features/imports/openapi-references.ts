import { isJsonObject, type Json, type JsonObject, quote } from "@loopgate/spec";

/** Says why one operation cannot be imported. */
export class Unsupported extends Error {}

const MAX_REFERENCE_CHAIN = 20;

export function objectAt(value: Json | undefined): JsonObject {
  return isJsonObject(value) ? value : {};
}

export function pointedAt(document: JsonObject, reference: string): Json {
  if (!reference.startsWith("#/")) {
    throw new Unsupported(`It refers to ${quote(reference)}, outside the document. Bundle the document into one file.`);
  }
  let found: Json | undefined = document;
  for (const escaped of reference.slice(2).split("/")) {
    const key = unescapePointer(escaped);
    found = found && typeof found === "object" && Object.hasOwn(found, key) ? (found as JsonObject)[key] : undefined;
  }
  if (found === undefined) throw new Unsupported(`It refers to ${quote(reference)}, which the document lacks.`);
  return found;
}

function unescapePointer(segment: string): string {
  const decoded = segment.replace(/(%[\da-f]{2})+/gi, (codes) =>
    Buffer.from(codes.replaceAll("%", ""), "hex").toString(),
  );
  return decoded.replaceAll("~1", "/").replaceAll("~0", "~");
}

/** A path item, parameter or request body, which may be given by reference. */
export function resolved(document: JsonObject, value: Json | undefined): JsonObject {
  let found = objectAt(value);
  for (let followed = 0; typeof found.$ref === "string"; followed++) {
    if (followed === MAX_REFERENCE_CHAIN)
      throw new Unsupported(`Its reference ${quote(found.$ref)} leads in a circle.`);
    found = objectAt(pointedAt(document, found.$ref));
  }
  return found;
}
