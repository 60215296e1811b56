import { parse } from "chrono-node/en";

/** How Claude Code and Codex begin the line. An agent that only talks of limits does not. */
const LIMIT =
  /^(?:\[[^\]]*\] )?(?:■ |ERROR: )?(?:you['’](?:ve|re) (?:hit|reached|out of) (?:your )?(?:[\w-]+ ){0,2}(?:limit|usage)\b|(?:claude (?:ai )?usage|usage|5-hour|session|(?:\w+ )?weekly) limit reached)/i;
const RESET = /\b(?:resets?|try again)\b(.*)/i;
const DAY_S = 86_400;
/** For a reset that should have come already. */
const SOON_S = 60;

/** The agent's provider will take no more work for now. */
export class UsageLimit extends Error {
  /** `seconds` until the reset, if the provider said. */
  constructor(readonly seconds: number | undefined) {
    super();
  }
}

export function secondsUntil(epochSeconds: number, now: number): number {
  const seconds = Math.ceil(epochSeconds - now / 1000);
  return seconds > 0 ? Math.min(seconds, 31 * DAY_S) : SOON_S;
}

export function usageLimitIn(line: string, now: number): UsageLimit | undefined {
  if (!LIMIT.test(line)) return undefined;
  const epoch = /\|(\d{10})$/.exec(line)?.[1];
  if (epoch) return new UsageLimit(secondsUntil(Number(epoch), now));
  const words = RESET.exec(line)?.[1] ?? "";
  const [found] = parse(words, { instant: new Date(now), timezone: offsetOf(words, now) }, { forwardDate: true });
  if (!found) return new UsageLimit(undefined);
  const seconds = secondsUntil(found.date().getTime() / 1000, now);
  // A time of day that has only just passed does not mean tomorrow's.
  const isJustPast = !found.start.isCertain("day") && seconds > DAY_S - 10 * SOON_S && seconds <= DAY_S;
  return new UsageLimit(isJustPast ? SOON_S : seconds);
}

/** In minutes, of a zone in brackets such as (Europe/Prague). Without one, the time is this machine's. */
function offsetOf(words: string, now: number): number | undefined {
  const timeZone = /\(([\w/+-]+)\)/.exec(words)?.[1];
  try {
    const shown = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" }).format(now);
    const [, sign = "+", hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(shown) ?? [];
    return Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes));
  } catch {
    return undefined;
  }
}
