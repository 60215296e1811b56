import { isJsonObject, type Json, type JsonObject, stringifyJson } from "@loopgate/spec";

/** No value is cut below this many characters, so ids, names, statuses and short messages always survive. */
const SMALL = 200;
/** What an item of a long list is left with, at least: enough for a step or a listed loop. */
const ITEM = 900;

interface Cut {
  value: JsonObject;
  /** JSON Pointers to the values that lost their ends. */
  pointers: string[];
}

export function sizeOf(value: Json | undefined): number {
  return stringifyJson(value)?.length ?? 0;
}

/** The end of a slice, moved back if it would split a surrogate pair. */
export function wholeEnd(text: string, end: number): number {
  return (text.codePointAt(end - 1) ?? 0) > 0xffff ? end - 1 : end;
}

/** Shrinks an answer to about `budget` characters of JSON, at the expense of its largest values. Types are kept. */
export function cutToSize(answer: JsonObject, budget: number): Cut {
  const pointers: string[] = [];

  function fit(value: Json, room: number, pointer: string): Json {
    if (sizeOf(value) <= Math.max(room, SMALL)) return value;
    if (Array.isArray(value)) return fitList(value, room, pointer);
    if (isJsonObject(value)) return fitObject(value, room, pointer);
    const text = String(value);
    const start = text.slice(0, Math.max(room, SMALL));
    // Escapes make JSON longer than its text.
    const end = wholeEnd(text, Math.floor(start.length ** 2 / sizeOf(start)));
    pointers.push(pointer);
    return `${text.slice(0, end)}… [cut: ${text.length - end} more characters]`;
  }

  function fitList(items: Json[], room: number, pointer: string): Json[] {
    // A page keeps every item: its cursor points past the last.
    const isPage = pointer === "/items";
    const sizes = items.map((item) => sizeOf(item) + 1);
    const share = Math.max(fairShare(sizes, room), isPage ? ITEM : Math.min(ITEM, room));
    const kept = isPage ? items.length : countThatFit(sizes, share, room);
    if (kept < items.length) pointers.push(pointer);
    return items.slice(0, kept).map((item, index) => fit(item, share, `${pointer}/${index}`));
  }

  function fitObject(object: JsonObject, room: number, pointer: string): JsonObject {
    const fields = Object.entries(object).map(([key, value]) => ({ key, value, size: key.length + 4 + sizeOf(value) }));
    const bySize = fields.filter(({ key }) => key.length <= SMALL).sort((a, b) => a.size - b.size);
    const sizes = bySize.map(({ size }) => size);
    const share = Math.max(fairShare(sizes, room), SMALL);
    // If even their beginnings do not fit, the largest fields go.
    const kept = new Set(bySize.slice(0, countThatFit(sizes, share, room)));
    if (kept.size < fields.length) pointers.push(pointer);
    const escaped = (key: string): string => key.replaceAll("~", "~0").replaceAll("/", "~1");
    return Object.fromEntries(
      fields
        .filter((field) => kept.has(field))
        .map(({ key, value }) => [key, fit(value, share, `${pointer}/${escaped(key)}`)]),
    );
  }

  return { value: sizeOf(answer) <= budget ? answer : fitObject(answer, budget, ""), pointers };
}

/** The largest size to which parts can be capped for all of them to fit. */
function fairShare(sizes: number[], room: number): number {
  let left = room;
  for (const [index, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = left / (sizes.length - index);
    if (size > share) return Math.floor(share);
    left -= size;
  }
  return room;
}

function countThatFit(sizes: number[], cap: number, room: number): number {
  let used = 0;
  const firstOver = sizes.findIndex((size) => {
    used += Math.min(size, cap);
    return used > room;
  });
  return firstOver < 0 ? sizes.length : Math.max(firstOver, 1);
}
