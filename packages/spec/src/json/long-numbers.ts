// JSON.parse rounds a whole number past 2^53, and JSON.stringify refuses a bigint. Such a number crosses them, and any
// library that calls them, as a string with a mark in front. Nobody can write the mark: it is random, and never leaves.
const MARK = /* @__PURE__ */ randomMark();
const MARKED = /* @__PURE__ */ new RegExp(`"${MARK}(-?\\d+)"|${MARK}`, "g");

// Spelled out, so that the regular expression engine skips ahead in place of reading each character.
const SIXTEEN_DIGITS = /\d\d\d\d\d\d\d\d\d\d\d\d\d\d\d\d/;
// Past 309 digits a number is infinite, which is refused where it comes in, and a bigint of it would be slow.
const LONG_WHOLE = /(?<![\d.eE+-])(-?[1-9]\d{15,308})(?:\.0+)?(?![\d.eE]|\s*:)/g;

function randomMark(): string {
  return `long-${crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36)}:`;
}

/** JSON text with a marked string for each whole number past 2^53. Text that has none is returned as it is. */
export function markInText(text: string): string {
  if (!SIXTEEN_DIGITS.test(text)) return text;
  let nextQuote = text.indexOf('"');
  let inString = false;
  return text.replace(LONG_WHOLE, (found, digits: string, at: number) => {
    for (; nextQuote !== -1 && nextQuote < at; nextQuote = text.indexOf('"', nextQuote + 1)) {
      if (!isEscaped(text, nextQuote)) inString = !inString;
    }
    if (inString) return found;
    const rounded = Number(digits);
    return Number.isSafeInteger(rounded) || !Number.isFinite(rounded) ? found : `"${MARK}${digits}"`;
  });
}

function isEscaped(text: string, at: number): boolean {
  let start = at;
  while (text[start - 1] === "\\") start -= 1;
  return (at - start) % 2 === 1;
}

/** JSON text with the digits in place of each marked string. */
export function unmarkInText(text: string): string {
  return text.replace(MARKED, "$1");
}

/** A marked string for a bigint. Any other value is returned as it is. */
export function mark(value: unknown): unknown {
  return typeof value === "bigint" ? `${MARK}${value}` : value;
}

/** A copy with a marked string for each bigint past 2^53. A value that has none is returned as it is. */
export function markInValue<Value>(value: Value): Value {
  if (typeof value === "bigint") return (Number.isSafeInteger(Number(value)) ? value : mark(value)) as Value;
  if (!isPlain(value)) return value;
  const given = Object.values(value);
  const marked = given.map(markInValue);
  if (marked.every((inner, index) => Object.is(inner, given[index]))) return value;
  if (Array.isArray(value)) return marked as Value;
  return Object.fromEntries(Object.keys(value).map((key, index) => [key, marked[index]])) as Value;
}

function isPlain(value: unknown): value is object {
  if (typeof value !== "object" || value === null) return false;
  return Array.isArray(value) || [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

/** Puts a bigint in place of each marked string, in the value itself. It does not recurse, so any depth is safe. */
export function unmarkInValue<Value>(value: Value): Value {
  const root = { value };
  const pending: object[] = [root];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const holder = next as Record<string | number, unknown>;
    for (const key of Array.isArray(next) ? next.keys() : Object.keys(next)) {
      const inner = holder[key];
      if (isPlain(inner)) pending.push(inner);
      else if (typeof inner === "string" && inner.startsWith(MARK)) holder[key] = BigInt(inner.slice(MARK.length));
    }
  }
  return root.value;
}
