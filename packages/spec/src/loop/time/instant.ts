const INSTANT = /^(\d{4}-\d\d-\d\d)(?:T\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d))?$/i;

/** An ISO 8601 time with its zone, or a date, which means its start in UTC. Without a zone it would vary by machine. */
export function parseInstant(text: string): number | undefined {
  const [whole, day] = INSTANT.exec(text.trim()) ?? [];
  const ms = Date.parse(whole ?? "");
  if (day === undefined || Number.isNaN(ms)) return undefined;
  // Date.parse rolls 31 February over into March.
  return new Date(day).toISOString().startsWith(day) ? ms : undefined;
}

let last = { ms: 0, text: "1970-01-01T00:00:00.000Z" };

/** ISO 8601 in UTC. Formatting is slow, and everything in one commit has the same instant, so the last is kept. */
export function formatInstant(ms: number): string {
  if (ms !== last.ms) last = { ms, text: new Date(ms).toISOString() };
  return last.text;
}
