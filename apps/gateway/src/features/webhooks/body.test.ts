import { expect, test } from "vitest";
import { readBody } from "./body";

const FORM = "application/x-www-form-urlencoded";
const MULTIPART = 'multipart/form-data; boundary="cut"';
const read = (type, bytes) => readBody(Buffer.from(bytes, "latin1"), type);
const part = (name, value, more = "") =>
  `--cut\r\nContent-Disposition: form-data; name="${name}"${more}\r\n\r\n${value}\r\n`;
const parts = (...all) => `${all.join("")}--cut--\r\n`;
const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);

test.each([
  ["text/plain; charset=windows-1252", "\x9320 \x80\x94", "“20 €”"],
  ['text/plain; Charset="Shift_JIS"', "\x93\xfa\x96\x7b", "日本"],
  ["text/plain; charset=utf8mb4", "\xc3\xa9", "é"],
  ["application/json; charset=ISO-8859-15", '["\xa4"]', ["€"]],
  ["application/json", "\xff\xfe[\x001\x00]\x00", [1]],
  ["application/xml", "<?xml version='1.0' encoding='latin1'?>\xe9", "<?xml version='1.0' encoding='latin1'?>é"],
  [`${FORM}; charset=windows-1252`, "J%FC=12+%80%2B&&bare&raw=\xe9=", { Jü: "12 €+", bare: "", raw: "é=" }],
  [FORM, "_charset_=koi8-r&a=%C4%C1&b=100%", { _charset_: "koi8-r", a: "да", b: "100%" }],
  ["image/png", "\x89PNG", { content_type: "image/png", size: 4, base64: "iVBORw==" }],
  [MULTIPART, parts(part("a", "1\r\n2"), part("a", "\xc3\xa9"), part("b", "")), { a: ["1\r\n2", "é"], b: "" }],
  [MULTIPART, parts(part("a", "\x80", "\r\nContent-Type: text/plain; charset=cp1252")), { a: "€" }],
  [MULTIPART, parts(part("payload", '{"id": 9007199254740993}')), { id: 9007199254740993n }],
  [
    MULTIPART,
    parts(part("a", "x,y", '; filename="a.csv"'), part("b", "\x89", '; filename="b.png"\r\nContent-Type: image/png')),
    {
      a: { filename: "a.csv", content_type: "text/plain", size: 3, text: "x,y" },
      b: { filename: "b.png", content_type: "image/png", size: 1, base64: "iQ==" },
    },
  ],
  ["application/json", nested(64), JSON.parse(nested(64))],
])("%s is read as it declares (%#)", (type, bytes, value) => expect(read(type, bytes)).toEqual(value));

test.each([
  ["text/plain", "caf\xe9", /not valid UTF-8/],
  [FORM, "a=caf%E9", /not valid UTF-8/],
  ["text/plain; charset=utf-7", "+AOk-", /"utf-7", which is not known/],
  ["multipart/form-data", "a", /no boundary/],
  [MULTIPART, part("a", "cut short"), /not a valid multipart/],
  [MULTIPART, parts(part("a", "1").repeat(1001)), /1000/],
  ["application/json", nested(65), /more than 64 deep/],
  [FORM, `payload=${nested(100_000)}`, /more than 64 deep/],
  ["application/json", "[1e999]", /too large/],
])("%s is refused with the cause (%#)", (type, bytes, cause) => expect(() => read(type, bytes)).toThrow(cause));
