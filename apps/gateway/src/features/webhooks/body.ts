import { isUtf8 } from "node:buffer";
import { type Json, type JsonObject, limits, parseJson, quote } from "@loopgate/spec";
import { type MultipartPart, parseMultipart } from "@remix-run/multipart-parser";
import { decodeText, encodingOf, parameterOf, strictDecoder } from "../../platform/content/charset";
import { UnreadableBody } from "../../platform/content/unreadable";

const JSON_TYPE = /^application\/(.+\+)?json\s*(;|$)/i;
const FORM_TYPE = /^application\/x-www-form-urlencoded\s*(;|$)/i;
const MULTIPART_TYPE = /^multipart\/form-data\s*(;|$)/i;
const TEXT_TYPE = /^(text\/|[^;]*[/+](xml|json)\b)|charset=/i;
const MOST_PARTS = 1000;

type Field = [name: string, value: Json];

/** A delivery's body as a value. It throws UnreadableBody. */
export function readBody(bytes: Buffer, type: string): Json {
  if (bytes.length === 0) return null;
  const body = contentOf(bytes, type);
  requireStorable(body, limits.json_depth);
  return body;
}

function contentOf(bytes: Buffer, type: string): Json {
  if (MULTIPART_TYPE.test(type)) return formOf(multipartFields(bytes, type));
  if (type !== "" && !FORM_TYPE.test(type) && !isText(bytes, type)) return fileOf(bytes, type);
  const text = decodeText(bytes, type);
  if (JSON_TYPE.test(type)) return jsonOf(text);
  // `curl -d` calls every body a form.
  if (FORM_TYPE.test(type)) return documentIn(text) ?? formOf(encodedFields(bytes, type));
  return type === "" ? (documentIn(text) ?? text) : text;
}

function isText(bytes: Buffer, type: string): boolean {
  return TEXT_TYPE.test(type) || isUtf8(bytes);
}

/** As text if it is that, and otherwise with every byte kept. */
function fileOf(bytes: Buffer, type: string): JsonObject {
  const file = { content_type: type, size: bytes.length };
  try {
    const text = decodeText(bytes, type);
    if (!text.includes("\0")) return { ...file, text };
  } catch {
    // It is no text.
  }
  return { ...file, base64: bytes.toString("base64") };
}

/** A repeated field becomes a list. A lone `payload` that holds JSON, as GitHub and Slack send it, is that JSON. */
function formOf(given: Field[]): Json {
  const fields = new Map<string, Json[]>();
  for (const [name, value] of given) {
    if (!fields.get(name)?.push(value)) fields.set(name, [value]);
  }
  const form = Object.fromEntries(
    Array.from(fields, ([name, values]) => [name, values.length > 1 ? values : (values[0] ?? null)]),
  );
  const { payload } = form;
  return (fields.size === 1 && typeof payload === "string" && documentIn(payload)) || form;
}

/** Not URLSearchParams, which takes every escape for UTF-8. */
function encodedFields(bytes: Buffer, type: string): Field[] {
  const text = bytes.toString("latin1");
  // A browser names its charset in this field.
  const own = /(?:^|&)_charset_=([\w-]+)/.exec(text)?.[1];
  const decode = strictDecoder(encodingOf(bytes, own ? `${type}; charset=${own}` : type));
  const read = (written: string): string => {
    const spaced = written.replaceAll("+", " ");
    if (!/[%\x80-\xff]/.test(spaced)) return spaced;
    return decode(percentDecoded(spaced));
  };
  return Array.from(text.matchAll(/(?=[^&])([^&=]*)=?([^&]*)/g), ([, name = "", value = ""]) => [
    read(name),
    read(value),
  ]);
}

/** A % that starts no escape stays as it is. */
function percentDecoded(text: string): Buffer {
  const bytes = Buffer.allocUnsafe(text.length);
  const digitAt = (at: number): number => Number.parseInt(text.charAt(at), 16);
  let length = 0;
  for (let at = 0; at < text.length; at += 1) {
    const escaped = text[at] === "%" ? digitAt(at + 1) * 16 + digitAt(at + 2) : Number.NaN;
    bytes[length++] = Number.isNaN(escaped) ? text.charCodeAt(at) : escaped;
    if (!Number.isNaN(escaped)) at += 2;
  }
  return bytes.subarray(0, length);
}

function multipartFields(bytes: Buffer, type: string): Field[] {
  const boundary = parameterOf(type, "boundary");
  if (!boundary) throw new UnreadableBody("is multipart, but its Content-Type gives no boundary");
  try {
    const parts = [...parseMultipart(bytes, { boundary, maxParts: MOST_PARTS, maxFileSize: bytes.length })];
    const charset = parts.find(({ name }) => name === "_charset_")?.text ?? parameterOf(type, "charset");
    return parts.map((part) => [part.name ?? "", partOf(part, charset)]);
  } catch (error) {
    if (error instanceof UnreadableBody) throw error;
    throw new UnreadableBody(`is not a valid multipart form: ${(error as Error).message}`);
  }
}

function partOf(part: MultipartPart, formCharset: string | undefined): Json {
  const { filename, headers } = part;
  const type = headers["content-type"] ?? "text/plain";
  const transfer = headers["content-transfer-encoding"]?.toLowerCase() ?? "binary";
  if (!/^(binary|[78]bit|base64)$/.test(transfer))
    throw new UnreadableBody(`has a part in ${quote(transfer)}, which is not read`);
  const sent = Buffer.from(part.arrayBuffer);
  const bytes = transfer === "base64" ? Buffer.from(sent.toString("latin1"), "base64") : sent;
  if (filename !== undefined) return { filename, ...fileOf(bytes, type) };
  if (!isText(bytes, type)) return fileOf(bytes, type);
  const text = decodeText(bytes, formCharset ? `${type}; charset=${formCharset}` : type);
  return JSON_TYPE.test(type) ? jsonOf(text) : text;
}

function jsonOf(text: string): Json {
  try {
    return text === "" ? null : parseJson(text);
  } catch {
    throw new UnreadableBody("is not valid JSON, which its Content-Type says that it is");
  }
}

/** A JSON object or list. */
function documentIn(text: string): Json | undefined {
  try {
    return /^\s*[{[]/.test(text) ? parseJson(text) : undefined;
  } catch {
    return undefined;
  }
}

function requireStorable(value: Json, depthLeft: number): void {
  if (typeof value === "number" && !Number.isFinite(value)) throw new UnreadableBody("has a number too large to hold");
  if (typeof value !== "object" || value === null) return;
  if (depthLeft === 0) throw new UnreadableBody(`is nested more than ${limits.json_depth} deep`);
  for (const inner of Object.values(value)) requireStorable(inner, depthLeft - 1);
}
