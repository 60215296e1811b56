const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const dayAndTime = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" } as const;
const thisYear = new Intl.DateTimeFormat(undefined, dayAndTime);
const otherYear = new Intl.DateTimeFormat(undefined, { ...dayAndTime, year: "numeric" });
const toTheSecond = new Intl.DateTimeFormat(undefined, { timeStyle: "medium" });
const exact = new Intl.DateTimeFormat(undefined, { dateStyle: "full", timeStyle: "long" });

export const readerTimeZone: string = exact.resolvedOptions().timeZone;

/** In the reader's time zone: "Fri, Dec 25, 9:00 AM". */
export function formatInstant(instant: string): string {
  const date = new Date(instant);
  return (date.getFullYear() === new Date().getFullYear() ? thisYear : otherYear).format(date);
}

export function formatTimeOfDay(instant: string): string {
  return toTheSecond.format(new Date(instant));
}

export function formatExactInstant(instant: string): string {
  return exact.format(new Date(instant));
}

/** A measured length of time, in at most two units: "340 ms", "1.2 s", "4 min 5 s", "2 d 3 h". */
export function formatDuration(ms: number): string {
  if (ms < SECOND) return `${Math.max(0, Math.round(ms))} ms`;
  if (ms < MINUTE) return `${Math.floor(ms / 100) / 10} s`;
  const inUnits = (large: number, largeName: string, small: number, smallName: string): string => {
    const rest = Math.floor((ms % large) / small);
    return `${Math.floor(ms / large)} ${largeName}${rest ? ` ${rest} ${smallName}` : ""}`;
  };
  if (ms < HOUR) return inUnits(MINUTE, "min", SECOND, "s");
  return ms < DAY ? inUnits(HOUR, "h", MINUTE, "min") : inUnits(DAY, "d", HOUR, "h");
}

/** A rough length of time, in one unit: "5 min". */
export function formatSpan(ms: number): string {
  if (ms < MINUTE) return `${Math.max(1, Math.floor(ms / SECOND))} s`;
  if (ms < 59.5 * MINUTE) return `${Math.round(ms / MINUTE)} min`;
  return ms < 2 * DAY ? `${Math.round(ms / HOUR)} h` : `${Math.round(ms / DAY)} days`;
}

export function formatRelative(instant: string, now: number): string {
  const ahead = Date.parse(instant) - now;
  if (ahead >= MINUTE) return `in ${formatSpan(ahead)}`;
  if (ahead > 10 * SECOND) return "in under a minute";
  return ahead > -MINUTE ? "just now" : `${formatSpan(-ahead)} ago`;
}

/** Small amounts keep their digits, since a model call often costs under a cent. */
export function formatUsd(usd: number): string {
  const maximumFractionDigits = usd >= 1 ? 2 : usd >= 0.001 ? 4 : 6;
  return `$${usd.toLocaleString("en-US", { minimumFractionDigits: 2, maximumFractionDigits })}`;
}

export function formatPercent(share: number): string {
  return `${Math.round(share * 1000) / 10}%`;
}

export function countOf(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en-US")} ${count === 1 ? noun : plural}`;
}

/** One of the gateway's codes, or a field's name, as words: `at_capacity` is "At capacity". */
export function humanize(code: string): string {
  const spaced = code.replace(/[_.]+/g, " ").trim() || code;
  const words = spaced.replace(/\b(http|id|json|url|usd)\b/g, (initials) => initials.toUpperCase());
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Ids begin with their time of creation, so the end is what tells two apart. */
export function shortId(id: string): string {
  return id.slice(-6);
}
