// CEL counts a text in code points. The library counts UTF-16 units, and so cuts an emoji in half.
import { type CelFunc, CelScalar, celMethod } from "@bufbuild/cel";
import { meter } from "./meter";

const PAIR = /[\ud800-\udbff]/;
const STEPS_PER_UNIT = 8;

/** Where the character at `index` starts. The text's size is an index too, and means its end. */
function offsetOf(text: string, index: bigint): number {
  let offset = Number(index);
  if (offset > 0 && PAIR.test(text)) {
    meter.spend(Math.min(offset, text.length) / STEPS_PER_UNIT);
    let left = offset;
    for (offset = 0; left > 0 && offset <= text.length; left -= 1) offset += widthAt(text, offset);
  }
  if (offset >= 0 && offset <= text.length) return offset;
  throw new Error(`index ${index} is outside a text of ${indexAt(text, text.length)} characters`);
}

/** How many characters come before an offset. "Not found" stays -1. */
function indexAt(text: string, offset: number): bigint {
  if (offset <= 0 || !PAIR.test(text)) return BigInt(offset);
  meter.spend(offset / STEPS_PER_UNIT);
  let index = 0;
  for (let at = 0; at < offset; at += widthAt(text, at)) index += 1;
  return BigInt(index);
}

function widthAt(text: string, offset: number): number {
  return (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
}

function charAt(text: string, index: bigint): string {
  const offset = offsetOf(text, index);
  return text.slice(offset, offset + widthAt(text, offset));
}

function substring(text: string, start: bigint, end?: bigint): string {
  if (end !== undefined && start > end) throw new Error(`substring() cannot start at ${start} and end at ${end}`);
  return text.slice(offsetOf(text, start), end === undefined ? undefined : offsetOf(text, end));
}

function indexOf(text: string, part: string, from = 0n): bigint {
  return indexAt(text, text.indexOf(part, offsetOf(text, from)));
}

function lastIndexOf(text: string, part: string, from?: bigint): bigint {
  return indexAt(text, text.lastIndexOf(part, from === undefined ? undefined : offsetOf(text, from)));
}

/** With a limit, the last part is all the rest, which the library drops. */
function split(text: string, separator: string, limit = -1n): string[] {
  const parts = separator === "" ? [...text] : text.split(separator);
  meter.spend(parts.length / 4);
  if (limit === 0n) return [];
  if (limit < 0n || limit >= parts.length) return parts;
  const last = Number(limit) - 1;
  return [...parts.slice(0, last), parts.slice(last).join(separator)];
}

function replace(text: string, from: string, to: string, limit = -1n): string {
  const parts = from === "" ? ["", ...text, ""] : text.split(from);
  const count = limit < 0n ? parts.length - 1 : Math.min(parts.length - 1, Number(limit));
  meter.spend(parts.length / 4);
  meter.allowSize(text.length + count * (to.length - from.length));
  return [parts.slice(0, count + 1).join(to), ...parts.slice(count + 1)].join(from);
}

/** A method of texts, in one form for each list of argument types. */
function method(
  name: string,
  run: (text: string, ...args: never[]) => string | bigint | string[],
  ...forms: CelFunc["arguments"][]
): CelFunc[] {
  return forms.map((form) =>
    celMethod(name, CelScalar.STRING, form, CelScalar.DYN, function (...args) {
      return run(this, ...(args as never[]));
    }),
  );
}

export function stringMethods(): CelFunc[] {
  const { INT, STRING } = CelScalar;
  return [
    ...method("reverse", (text) => [...text].reverse().join(""), []),
    ...method("charAt", charAt, [INT]),
    ...method("substring", substring, [INT], [INT, INT]),
    ...method("indexOf", indexOf, [STRING], [STRING, INT]),
    ...method("lastIndexOf", lastIndexOf, [STRING], [STRING, INT]),
    ...method("split", split, [STRING], [STRING, INT]),
    ...method("replace", replace, [STRING, STRING], [STRING, STRING, INT]),
  ];
}
