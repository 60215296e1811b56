import { specLimits } from "../limits";
import { memoize } from "../memoize";
import { countOf, quote } from "../words";

const units = [
  { ms: 604_800_000, name: "week", spelling: /^(w|wks?|weeks?)$/ },
  { ms: 86_400_000, name: "day", spelling: /^(d|days?)$/ },
  { ms: 3_600_000, name: "hour", spelling: /^(h|hrs?|hours?)$/ },
  { ms: 60_000, name: "minute", spelling: /^(m|mins?|minutes?)$/ },
  { ms: 1_000, name: "second", spelling: /^(s|secs?|seconds?)$/ },
  { ms: 1, name: "millisecond", spelling: /^(ms|msecs?|millis|milliseconds?)$/ },
];

const LONGEST_TEXT = 100;
const ISO_8601 = /^p((?:[\d.]+w)?(?:[\d.]+d)?)(?:t(?=.)((?:[\d.]+h)?(?:[\d.]+m)?(?:[\d.]+s)?))?$/;
// Many tools read a lone capital M as months.
const MINUTES_OR_MONTHS = /^\s*[\d.]+\s*M\s*$/;
const PART = /(\d+(?:\.\d+)?|\.\d+)\s*([a-z]+)(?:(?:\s*,|\s+and\b)?\s*(?=[\d.])|$)/gy;

/** Milliseconds, or undefined for what is no duration: a bare number, a month, a year, or over a century. */
export function parseDuration(text: string): number | undefined {
  const ms = sumOfParts(text);
  return ms !== undefined && ms <= specLimits.durationMs ? ms : undefined;
}

function sumOfParts(text: string): number | undefined {
  const plain = text.trim().toLowerCase();
  if (plain.length > LONGEST_TEXT || MINUTES_OR_MONTHS.test(text)) return undefined;
  const parts = ISO_8601.exec(plain)?.slice(1).join("") ?? plain;
  const seen = new Set<string>();
  let total = 0;
  let read = 0;
  for (const [whole, amount, spelled = ""] of parts.matchAll(PART)) {
    const unit = units.find(({ spelling }) => spelling.test(spelled));
    if (!unit || seen.has(unit.name)) return undefined;
    seen.add(unit.name);
    total += Number(amount) * unit.ms;
    read += whole.length;
  }
  return read > 0 && read === parts.length ? Math.round(total) : undefined;
}

/** Why `parseDuration` refuses this text, and what to write instead. */
export function explainBadDuration(text: string): string {
  const plain = text.trim();
  if (sumOfParts(text) !== undefined) return `${quote(text)} is too long. The longest duration is 36500d.`;
  if (/^\d{1,20}(\.\d{1,20})?$/.test(plain)) return `${quote(text)} has no unit. Write "${plain}s" or "${plain}m".`;
  if (MINUTES_OR_MONTHS.test(text)) return `${quote(text)} could mean months. For minutes, write a small "m".`;
  if (/\d\s?(mos?|months?|y|yrs?|years?)\b|^p[^t]*[ym]/i.test(plain)) {
    return `Months and years vary in length. Write days, such as "30d", or use a cron trigger.`;
  }
  return `${quote(text)} is not a duration. Write one such as "90s", "5m", "1h30m" or "2d".`;
}

/** For text that compose has already checked. */
export const durationMs: (text: string) => number = /* @__PURE__ */ memoize(1_000, (text) => {
  const ms = parseDuration(text);
  if (ms === undefined) throw new Error(explainBadDuration(text));
  return ms;
});

/** Such as "1 hour 30 minutes". Days are the largest unit. */
export function describeDuration(ms: number): string {
  const parts: string[] = [];
  let left = Math.round(ms);
  for (const unit of units.slice(1)) {
    if (left >= unit.ms) parts.push(countOf(Math.floor(left / unit.ms), unit.name));
    left %= unit.ms;
  }
  return parts.join(" ") || "0 seconds";
}
