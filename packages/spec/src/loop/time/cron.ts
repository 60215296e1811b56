import { Cron, CronPattern } from "croner";
import { LRUCache } from "lru-cache";
import { memoize } from "../memoize";
import { quote, suggest } from "../words";
import { isTimeZone, utcOffsetMs } from "./zones";

const MINUTE = 60_000;
const HOUR = 3_600_000;
const DAY = 86_400_000;
const LONGEST_CRON = 1_000;
const NICKNAMES = ["@hourly", "@daily", "@midnight", "@weekly", "@monthly", "@yearly", "@annually"];
// "no-wildcard" makes `30 1,13 * * *` a fixed time too, so that it runs once in a repeated hour.
const OPTIONS = { mode: "5-part", fixedTimeRule: "no-wildcard", sloppyRanges: true } as const;

/** The occurrences of one cron text in one time zone. */
class CronSeries {
  private readonly cron: Cron;
  /** The same cron with no zone, if it has a fixed time in the day's last hour. */
  private readonly lateOnWallClock: Cron | undefined;
  /** The times of day that the minute and hour fields name, in order. */
  private readonly times: number[];
  /** Many loops share a cron and ask about the same minute. */
  private readonly answers = new LRUCache<number, { next: number | null }>({ max: 32 });

  constructor(
    text: string,
    private readonly zone: string,
  ) {
    if (!isTimeZone(zone)) throw new Error(`There is no time zone ${quote(zone)}.`);
    const { hour, minute, isFixedTime } = parsePattern(text);
    const chosen = (flags: number[]): number[] => flags.flatMap((flag, value) => (flag ? [value] : []));
    this.times = chosen(hour).flatMap((h) => chosen(minute).map((m) => h * HOUR + m * MINUTE));
    if (isFixedTime && hour[23]) this.lateOnWallClock = new Cron(text.trim(), { ...OPTIONS, utcOffset: 0 });
    this.cron = new Cron(text.trim(), { ...OPTIONS, ...(zone === "UTC" ? { utcOffset: 0 } : { timezone: zone }) });
  }

  after(ms: number): number | null {
    const minute = Math.floor(ms / MINUTE) * MINUTE;
    let answer = this.answers.get(minute);
    if (!answer) {
      const next = this.cron.nextRun(new Date(minute))?.getTime() ?? null;
      answer = { next: this.skippedAtDayEnd(minute, next) ?? next };
      this.answers.set(minute, answer);
    }
    return answer.next;
  }

  dueBetween(fromSlotMs: number, nowMs: number): { latest: number; missed: number } {
    let latest = fromSlotMs;
    let missed = 0;
    for (let slot = this.after(latest); slot !== null && slot <= nowMs; slot = this.after(latest)) {
      const following = this.sameDaySlots(slot, nowMs);
      missed += 1 + following.length;
      latest = following.at(-1) ?? slot;
    }
    return { latest, missed };
  }

  /** croner drops a fixed time in a skipped hour that ends the day, as in Greenland. It is due just after the jump. */
  private skippedAtDayEnd(ms: number, next: number | null): number | undefined {
    if (!this.lateOnWallClock || next === null) return undefined;
    const offset = utcOffsetMs(this.zone, ms);
    const wallClock = this.lateOnWallClock.nextRun(new Date(ms + offset))?.getTime() ?? 0;
    const jump = Math.floor(wallClock / HOUR) * HOUR - offset;
    const isSkipped = jump > ms && jump < next && utcOffsetMs(this.zone, jump) > utcOffsetMs(this.zone, jump - 1);
    return isSkipped ? jump : undefined;
  }

  /** The slots after this one that plain arithmetic can find: to the end of its day or hour, if no clock changes. */
  private sameDaySlots(slot: number, untilMs: number): number[] {
    const offset = utcOffsetMs(this.zone, slot);
    const startOf = (span: number): number => slot - ((slot + offset) % span);
    const ends = [DAY, HOUR].map((span) => Math.min(untilMs, startOf(span) + span - 1));
    const end = ends.find((ms) => utcOffsetMs(this.zone, ms) === offset) ?? slot;
    const midnight = startOf(DAY);
    return this.times.map((time) => midnight + time).filter((ms) => ms > slot && ms <= end);
  }
}

function parsePattern(text: string): CronPattern {
  const fields = text.split(/\s+/).filter(Boolean);
  const [first = ""] = fields;
  if (fields.length === 1 && first.startsWith("@")) {
    if (!NICKNAMES.includes(first.toLowerCase())) {
      throw new Error(`There is no schedule ${quote(first)}. ${suggest(first, NICKNAMES)}`);
    }
  } else if (fields.length !== 5) {
    throw new Error(
      `A cron has five fields (minute, hour, day of month, month, day of week), and this has ${fields.length}. ` +
        `Write one such as "0 9 * * 1-5" or "@daily". For seconds, use {"every": "30s"}.`,
    );
  }
  if (text.length > LONGEST_CRON) throw new Error(`A cron has at most ${LONGEST_CRON} characters. Use ranges.`);
  try {
    return new CronPattern(text.trim(), undefined, OPTIONS);
  } catch (error) {
    const cause = (error as Error).message.replace(/^CronPattern: |\.$/g, "");
    throw new Error(`${quote(text)} is not a cron: ${cause}. Write one such as "0 9 * * 1-5".`);
  }
}

const seriesByKey = /* @__PURE__ */ memoize(2_000, (key) => new CronSeries(...(JSON.parse(key) as [string, string])));

/** Throws, with the cause and the way out, if the text or the zone is unusable. */
export function cronSeries(text: string, zone: string): CronSeries {
  return seriesByKey(JSON.stringify([text, zone]));
}
