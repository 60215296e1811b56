import { type CelFunc, CelScalar, celFunc } from "@bufbuild/cel";
import { fromBase64any, toBase64 } from "@exodus/bytes/base64.js";
import { type Json, stringifyJson } from "../../json";
import { storableText } from "../values/storable";
import { quote } from "../words";
import { toJson } from "./convert";
import { meter } from "./meter";

/** Services wrap base64 in lines, leave out its padding, and use either alphabet. */
function fromBase64(text: string): Uint8Array {
  try {
    return fromBase64any(text.replace(/\s+/g, ""));
  } catch {
    throw new Error(`base64.decode() was given ${quote(text)}, which is not base64`);
  }
}

/** Brackets too, so that the result can stand in a Markdown link. */
function forUrl(text: string): string {
  const escaped = (mark: string): string => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  return encodeURIComponent(storableText(text)).replace(/[!'()*]/g, escaped);
}

/** On one line, and with nothing that Markdown reads as a mark, also at the start of a line or in a table. */
function forMarkdown(value: Json): string {
  const text = typeof value === "string" ? value : value === null ? "" : stringifyJson(value);
  return text
    .replace(/[\r\n]+/g, " ")
    .trim()
    .replace(/[\\`*_[\]<>|~&#!]|^[-+=]/g, "\\$&")
    .replace(/^(\d+)([.)])(?=\s|$)/, "$1\\$2");
}

export function encodings(): CelFunc[] {
  const { BYTES, DYN, INT, STRING } = CelScalar;
  return [
    celFunc("base64.encode", [BYTES], STRING, (bytes) => toBase64(bytes)),
    celFunc("base64.encode", [STRING], STRING, (text) => toBase64(new TextEncoder().encode(text))),
    celFunc("base64.decode", [STRING], BYTES, fromBase64),
    celFunc("url.encode", [STRING], STRING, forUrl),
    celFunc("url.encode", [INT], STRING, String),
    celFunc("markdown.escape", [DYN], STRING, (value) => forMarkdown(meter.aside(() => toJson(value)))),
    celFunc("json.encode", [DYN], STRING, (value) => stringifyJson(meter.aside(() => toJson(value)))),
  ];
}
