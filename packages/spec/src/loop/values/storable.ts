import { asWritten, type Json } from "../../json";
import { specLimits } from "../limits";

// With the `u` flag a whole surrogate pair is one character, so this matches only the halves.
const UNSTORABLE = /[\0\p{Surrogate}]/gu;
const TOO_DEEP = "[nested too deeply]";
const TOO_LARGE = "[number too large]";

export function storableText(text: string): string {
  return text.replace(UNSTORABLE, "\uFFFD");
}

/** A value that Postgres accepts: no NUL, no half of a surrogate pair, a bounded depth. A clean one is returned as is. */
export function storable(value: Json): Json {
  return clean(value, specLimits.jsonDepth);
}

function clean(value: Json, depthLeft: number): Json {
  if (typeof value === "string") return storableText(value);
  if (typeof value === "number") return Number.isFinite(value) ? asWritten(value) : TOO_LARGE;
  if (typeof value !== "object" || value === null) return value;
  if (depthLeft === 0) return TOO_DEEP;
  if (Array.isArray(value)) {
    const items = value.map((item) => clean(item, depthLeft - 1));
    return items.every((item, index) => item === value[index]) ? value : items;
  }
  let changed = false;
  const entries = Object.entries(value).map(([key, inner]): [string, Json] => {
    const entry: [string, Json] = [storableText(key), clean(inner, depthLeft - 1)];
    changed ||= entry[0] !== key || entry[1] !== inner;
    return entry;
  });
  return changed ? Object.fromEntries(entries) : value;
}
