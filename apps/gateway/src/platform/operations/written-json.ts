import { isJsonObject, parseJson, stringifyJson } from "@loopgate/spec";

/** A large answer, or a large field of one, that another thread has already written as JSON. */
export class WrittenJson {
  constructor(readonly bytes: Uint8Array) {}
}

/** An answer as it is sent. Only a large one comes as bytes. */
export function writeAnswer(body: unknown): string | Buffer {
  if (body instanceof WrittenJson) return Buffer.from(body.bytes.buffer, body.bytes.byteOffset, body.bytes.length);
  if (!holdsWrittenJson(body)) return stringifyJson(body);
  const fields = Object.entries(body as object).filter(([, value]) => value !== undefined);
  const parts = fields.flatMap(([name, value], index) => [
    `${index > 0 ? "," : "{"}${stringifyJson(name)}:`,
    writeAnswer(value),
  ]);
  return Buffer.concat([...parts, "}"].map((part) => (typeof part === "string" ? Buffer.from(part) : part)));
}

export function holdsWrittenJson(body: unknown): boolean {
  return (
    body instanceof WrittenJson ||
    (isJsonObject(body) && Object.values(body).some((value) => value instanceof WrittenJson))
  );
}

export function answerBytes(body: unknown): Uint8Array {
  const written = writeAnswer(body);
  return typeof written === "string" ? new TextEncoder().encode(written) : written;
}

/** An answer as plain values, on this thread however large it is. */
export function plainAnswer<Body>(body: unknown): Body {
  return holdsWrittenJson(body) ? readAnswer(answerBytes(body)) : (body as Body);
}

export function readAnswer<Body>(bytes: Uint8Array): Body {
  return parseJson(new TextDecoder().decode(bytes));
}
