const CLOCK = String.raw`(?<hours>\d\d):?(?<minutes>\d\d)(?::?(?<seconds>\d\d)(?:[.,](?<fraction>\d+))?)?`;
// A name after the offset, as Go and mail programs write it, adds nothing.
const ZONE = String.raw` ?(?:Z|UTC?|GMT|(?:UTC|GMT)?(?<ahead>[+-]\d\d)(?::?(?<aheadMinutes>\d\d))?(?: \(?[A-Z]{1,5}\)?)?)`;
const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
// The hours behind UTC of the zones that mail may name. Any other name, such as IST, stands for several.
const MAIL_ZONES: Record<string, number> = { est: 5, edt: 4, cst: 6, cdt: 5, mst: 7, mdt: 6, pst: 8, pdt: 7 };
const MAIL_DAY = String.raw`(?:[A-Z]{3,9},? {0,2})?(?<day>\d\d?) (?<month>${MONTHS.join("|")})[A-Z]{0,6} (?<year>\d\d|\d{4})`;
const MAIL_CLOCK = String.raw`(?<hours>\d\d?):?(?<minutes>\d\d)(?::?(?<seconds>\d\d)(?:[.,](?<fraction>\d+))?)?`;
const FORMS = [
  String.raw`(?<year>\d{4})-(?<month>\d\d)-(?<day>\d\d)(?:[T ]${CLOCK}${ZONE})?`,
  String.raw`(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)T${CLOCK}${ZONE}`,
  String.raw`${MAIL_DAY} ${MAIL_CLOCK}(?:${ZONE}| (?<zone>${Object.keys(MAIL_ZONES).join("|")}))(?: \([^()]*\))?`,
].map((form) => new RegExp(`^${form}$`, "i"));

/**
 * Nanoseconds since 1970 of a time with its zone, as ISO 8601, databases, mail and HTTP write it, or of a date, which
 * means its start in UTC. A time without a zone would vary by machine, and is none.
 */
export function instantNanos(text: string): bigint | undefined {
  const parts = FORMS.map((form) => form.exec(text.trim())?.groups).find(Boolean);
  if (!parts) return undefined;
  const {
    year = "",
    zone = "",
    month = "",
    day = "",
    hours = "00",
    minutes = "00",
    seconds = "00",
    fraction = "",
  } = parts;
  const { ahead = `-0${MAIL_ZONES[zone.toLowerCase()] ?? 0}`, aheadMinutes = "00" } = parts;
  const monthNumber = String(MONTHS.indexOf(month.toLowerCase()) + 1 || month);
  const date = `${year.padStart(4, year < "50" ? "20" : "19")}-${monthNumber.padStart(2, "0")}-${day.padStart(2, "0")}`;
  const ms = Date.parse(`${date}T${hours.padStart(2, "0")}:${minutes}:${seconds}${ahead}:${aheadMinutes}`);
  // Date.parse rolls 31 February over into March.
  if (Number.isNaN(ms) || !new Date(date).toISOString().startsWith(date)) return undefined;
  return BigInt(ms) * 1_000_000n + BigInt(fraction.slice(0, 9).padEnd(9, "0"));
}

/** The same in whole milliseconds. */
export function parseInstant(text: string): number | undefined {
  const nanos = instantNanos(text);
  return nanos === undefined ? undefined : Number(nanos / 1_000_000n);
}

const REMEMBERED = 64;
const recent = new Map<number, string>();

/** ISO 8601 in UTC. Formatting is slow, and one commit names the same few instants many times, so they are kept. */
export function formatInstant(ms: number): string {
  const known = recent.get(ms);
  if (known) return known;
  if (recent.size >= REMEMBERED) recent.clear();
  const text = new Date(ms).toISOString();
  recent.set(ms, text);
  return text;
}
