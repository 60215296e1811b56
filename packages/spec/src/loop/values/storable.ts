import { asWritten, type Json } from "../../json";
import { specLimits } from "../limits";

// With the `u` flag a whole surrogate pair is one character, so this matches only the halves.
const UNSTORABLE = /[\0\p{Surrogate}]/gu;
// Several times faster, and enough to clear nearly every text.
const MAYBE_UNSTORABLE = /[\0\ud800-\udfff]/;
const TOO_DEEP = "[nested too deeply]";
const TOO_LARGE = "[number too large]";

export function storableText(text: string): string {
  return MAYBE_UNSTORABLE.test(text) ? text.replace(UNSTORABLE, "\uFFFD") : text;
}

/** A value that Postgres accepts: no NUL, no half of a surrogate pair, a bounded depth. A clean one is returned as is. */
export function storable(value: Json): Json {
  return isClean(value, specLimits.jsonDepth) ? value : clean(value, specLimits.jsonDepth);
}

/** Nearly every value is, and this walk copies nothing. */
function isClean(value: Json, depthLeft: number): boolean {
  if (typeof value !== "object" || value === null) return clean(value, depthLeft) === value;
  if (depthLeft === 0) return false;
  if (Array.isArray(value)) return value.every((item) => isClean(item, depthLeft - 1));
  for (const key in value) if (storableText(key) !== key || !isClean(value[key] ?? null, depthLeft - 1)) return false;
  return true;
}

function clean(value: Json, depthLeft: number): Json {
  if (typeof value === "string") return storableText(value);
  if (typeof value === "number") return Number.isFinite(value) ? asWritten(value) : TOO_LARGE;
  if (typeof value !== "object" || value === null) return value;
  if (depthLeft === 0) return TOO_DEEP;
  if (Array.isArray(value)) return value.map((item) => clean(item, depthLeft - 1));
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [storableText(key), clean(inner, depthLeft - 1)]),
  );
}
