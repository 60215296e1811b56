import { formatInstant } from "@loopgate/spec";

/** The one source of the time, in epoch milliseconds. SQL is handed its reading, and never calls `now()`. */
export interface Clock {
  now(): number;
}

export const systemClock: Clock = { now: () => Date.now() };

export function toInstant(at: number | Date): string;
export function toInstant(at: number | Date | null): string | null;
export function toInstant(at: number | Date | null): string | null {
  return at === null ? null : formatInstant(Number(at));
}

/** As `2026-01-31`. */
export function utcDay(at: number): string {
  return toInstant(at).slice(0, 10);
}
