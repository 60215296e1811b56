import { type Json, type JsonObject, parseJson, shorten, storableText } from "@loopgate/spec";
import { decodeDamaged, encodingOf, strictDecoder } from "../../platform/content/charset";
import { decompress } from "../../platform/content/decompress";
import { UnreadableBody } from "../../platform/content/unreadable";
import type { OpenConnection } from "./connection";
import { CallFailure, fail, unusableReply } from "./failure";
import type { RawReply } from "./outbound";

export interface Reply {
  status: number;
  headers: Record<string, string>;
  text: string;
  /** How the text differs from what was sent. */
  warning?: string;
  /** Why there is no text. */
  unreadable?: CallFailure;
}

export function tooLarge(name: string, maxBytes: number): CallFailure {
  return unusableReply("too_large", `The reply of "${name}" is over ${maxBytes / 2 ** 20} MiB. Ask it for less.`);
}

export async function readReply(name: string, raw: RawReply, maxBytes: number): Promise<Reply> {
  const headers: Record<string, string> = {};
  for (const [header, value = ""] of Object.entries(raw.headers)) {
    // A cookie is a credential.
    if (header !== "set-cookie") headers[header] = typeof value === "string" ? value : value.join(", ");
  }
  const withoutText = (unreadable: CallFailure): Reply => ({ status: raw.status, headers, text: "", unreadable });
  if (!raw.bytes) return withoutText(tooLarge(name, maxBytes));
  try {
    const bytes = await decompress(raw.bytes, headers["content-encoding"], maxBytes);
    return { status: raw.status, headers, ...textOf(bytes, headers["content-type"] ?? "") };
  } catch (error) {
    if (!(error instanceof UnreadableBody)) throw error;
    if (error.code === "too_large") return withoutText(tooLarge(name, maxBytes));
    return withoutText(
      unusableReply("bad_reply", `"${name}" answered ${raw.status} with a body that ${error.message}.`),
    );
  }
}

/** The service has acted by now, so a stray byte does not fail the call. It is replaced, and the output says so. */
function textOf(bytes: Buffer, contentType: string): Pick<Reply, "text" | "warning"> {
  if (bytes.length === 0) return { text: "" };
  const encoding = encodingOf(bytes, contentType);
  try {
    return { text: storableText(strictDecoder(encoding)(bytes)) };
  } catch {
    const warning = `The body is not valid ${encoding.toUpperCase()}. What could not be read is now U+FFFD.`;
    return { text: storableText(decodeDamaged(bytes, encoding)), warning };
  }
}

export function jsonIn(text: string): Json | undefined {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

export function isJsonType(contentType: string): boolean {
  return /^[^;]*[/+]json\s*(;|$)/i.test(contentType);
}

/** The body as JSON if it is said to be, or nothing is said; else as text. Undefined if it is broken JSON. */
export function bodyOf({ headers, text }: Reply): Json | undefined {
  const contentType = headers["content-type"];
  if (text === "") return null;
  if (contentType !== undefined) return isJsonType(contentType) ? jsonIn(text) : text;
  const parsed = jsonIn(text);
  return parsed === undefined ? text : parsed;
}

export function outputOf(reply: Reply, body: Json | undefined = bodyOf(reply)): JsonObject {
  const { status, headers, text, warning } = reply;
  return { status, headers, body: body === undefined ? text : body, ...(warning && { warning }) };
}

/** Masked before it is cut, or the start of a secret could remain. */
export function excerpt(connection: Pick<OpenConnection, "mask">, text: string): string {
  return shorten(connection.mask.text(text), 300);
}

export function notJson(connection: OpenConnection, reply: Reply, output: Json): CallFailure {
  const said = excerpt(connection, reply.text);
  return unusableReply(
    "bad_reply",
    `"${connection.name}" answered ${reply.status}, but not with valid JSON: ${said}`,
    output,
  );
}

/** Seconds, or a date. A date is measured from the reply's own, since the two clocks may differ. */
export function retryAfterMs(headers: Record<string, string>, now: number): number | undefined {
  const given = headers["retry-after"]?.trim() ?? "";
  if (/^\d{1,9}(\.\d+)?$/.test(given)) return Math.ceil(Number(given) * 1000);
  const at = /^[A-Za-z]{3}/.test(given) ? Date.parse(given.endsWith("GMT") ? given : `${given} GMT`) : Number.NaN;
  return Number.isNaN(at) ? undefined : Math.max(0, at - (Date.parse(headers.date ?? "") || now));
}

/** What an error status says about the request. Behind a 502 or a 504, it may well have been carried out. */
export function statusFailure(
  connection: Pick<OpenConnection, "name" | "mask">,
  reply: Reply,
  now: number,
  output?: Json,
): CallFailure {
  const { status } = reply;
  const said = excerpt(connection, reply.text);
  const error = { code: "http_error", message: `"${connection.name}" answered ${status}${said ? `: ${said}` : "."}` };
  if (status < 500 && status !== 408 && status !== 429) return fail(error.code, error.message, output);
  const wait = retryAfterMs(reply.headers, now);
  return new CallFailure({
    kind: status === 502 || status === 504 ? "unknown" : "busy",
    error,
    ...(output !== undefined && { output }),
    ...(wait !== undefined && { retryAfterMs: wait }),
  });
}

export function isOk({ status }: Pick<Reply, "status">): boolean {
  return status >= 200 && status < 300;
}
