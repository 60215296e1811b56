import { isUtf8 } from "node:buffer";
// Node's own decoder reads windows-1252 as Latin-1, which loses the euro sign and curly quotes.
import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { quote } from "@loopgate/spec";
import { UnreadableBody } from "./unreadable";

const XML_DECLARATION = /^\s*<\?xml\s[^>]*?encoding\s*=\s*["']([\w.:-]+)/;
const HTML_META = /<meta\s[^>]*?charset\s*=\s*["']?([\w.:-]+)/i;
/** How far into a page a browser looks for its `<meta>`. */
const START_BYTES = 1024;

/** A parameter of a Content-Type, such as its charset. */
export function parameterOf(contentType: string, name: "charset" | "boundary"): string | undefined {
  const [, quoted, bare] = new RegExp(`;\\s*${name}\\s*=\\s*(?:"([^"]*)"|([^;\\s]+))`, "i").exec(contentType) ?? [];
  return quoted || bare;
}

/** What the sender declared: by a byte order mark, else in the header, else in the document. Otherwise UTF-8. */
export function encodingOf(bytes: Buffer, contentType: string): string {
  const label = getBOMEncoding(bytes) ?? parameterOf(contentType, "charset") ?? declaredWithin(bytes, contentType);
  const encoding = normalizeEncoding(label?.replace(/^'|'$|,.*/g, "") ?? "utf-8");
  if (encoding && encoding !== "replacement") return encoding;
  // Names such as "utf8mb4" and "binary" are met on plain UTF-8.
  if (/^(utf.?8|binary|none|null)/i.test(label ?? "") && isUtf8(bytes)) return "utf-8";
  throw new UnreadableBody(`declares the charset ${quote(label)}, which is not known`);
}

function declaredWithin(bytes: Buffer, contentType: string): string | undefined {
  const start = bytes.toString("latin1", 0, START_BYTES);
  const label = (XML_DECLARATION.exec(start) ?? (/html/i.test(contentType) ? HTML_META.exec(start) : null))?.[1];
  // It could be read a byte at a time, so it is not UTF-16, whatever it says.
  return label?.replace(/^utf-16.*/i, "utf-8");
}

/** Refuses bytes that the encoding does not have. */
export function strictDecoder(encoding: string): (bytes: Uint8Array) => string {
  const decoder = new TextDecoder(encoding, { fatal: true });
  return (bytes) => {
    try {
      return decoder.decode(bytes);
    } catch {
      throw new UnreadableBody(`is not valid ${encoding.toUpperCase()}, and its Content-Type names no other charset`);
    }
  };
}

export function decodeText(bytes: Buffer, contentType: string): string {
  return strictDecoder(encodingOf(bytes, contentType))(bytes);
}

/** With U+FFFD for each byte that the encoding does not have. */
export function decodeDamaged(bytes: Buffer, encoding: string): string {
  return new TextDecoder(encoding).decode(bytes);
}
