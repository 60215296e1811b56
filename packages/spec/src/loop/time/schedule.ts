import { specDefaults } from "../program";
import type { Trigger } from "../spec";
import { cronSeries } from "./cron";
import { durationMs } from "./duration";

/** The slots of a scheduled trigger, as milliseconds since the epoch. */
export interface Schedule {
  /** The anchor itself for `every`, and the first occurrence after it for `cron`. */
  first(): number | null;
  /** The next slot, always strictly later than `ms`. */
  after(ms: number): number | null;
  /** Given a slot that is due: the latest one that is, and how many from the given one on came before that. */
  dueBetween(fromSlotMs: number, nowMs: number): { latest: number; missed: number };
}

/** Null for a trigger with no schedule. The anchor is the instant of approval. Throws if the schedule is broken. */
export function scheduleOf(trigger: Trigger, anchorMs: number): Schedule | null {
  if ("every" in trigger) return intervalSchedule(durationMs(trigger.every), anchorMs);
  if (!("cron" in trigger)) return null;
  const series = cronSeries(trigger.cron, trigger.timezone ?? specDefaults.timezone);
  return {
    first: () => series.after(anchorMs),
    after: (ms) => series.after(ms),
    dueBetween: (fromSlotMs, nowMs) => series.dueBetween(fromSlotMs, nowMs),
  };
}

function intervalSchedule(intervalMs: number, anchorMs: number): Schedule {
  if (intervalMs <= 0) throw new Error("An interval must be longer than zero.");
  const slotNumber = (ms: number): number => Math.floor((ms - anchorMs) / intervalMs);
  return {
    first: () => anchorMs,
    after: (ms) => anchorMs + Math.max(0, slotNumber(ms) + 1) * intervalMs,
    dueBetween(fromSlotMs, nowMs) {
      const missed = Math.max(0, slotNumber(nowMs) - slotNumber(fromSlotMs));
      return { latest: missed ? anchorMs + slotNumber(nowMs) * intervalMs : fromSlotMs, missed };
    },
  };
}
