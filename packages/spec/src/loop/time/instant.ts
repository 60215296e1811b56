const INSTANT = /^(\d{4}-\d\d-\d\d)(?:T\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d))?$/i;

/** An ISO 8601 time with its zone, or a date, which means its start in UTC. Without a zone it would vary by machine. */
export function parseInstant(text: string): number | undefined {
  const [whole, day] = INSTANT.exec(text.trim()) ?? [];
  const ms = Date.parse(whole ?? "");
  if (day === undefined || Number.isNaN(ms)) return undefined;
  // Date.parse rolls 31 February over into March.
  return new Date(day).toISOString().startsWith(day) ? ms : undefined;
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
