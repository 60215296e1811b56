import { z } from "zod";
import { checkDuration } from "../check/fields";
import { specLimits } from "../limits";
import { durationSchema } from "../nodes/common";
import { describeDuration, durationMs, parseDuration } from "../time/duration";
import type { Schedule, TriggerDescriptor } from "./descriptor";

const schema = z.strictObject({
  every: durationSchema.describe("Run at approval, then at this interval. At least 1s."),
});

export const everyTrigger: TriggerDescriptor<typeof schema> = {
  schema,
  example: '{"every": "5m"}',
  source: "schedule",
  check: ({ every }, { report }) => checkDuration(every, ["trigger", "every"], report, specLimits.shortestIntervalMs),

  describe({ every }): string {
    const ms = parseDuration(every);
    return `Every ${ms === undefined ? every : describeDuration(ms).replace(/^1 (\w+)$/, "$1")}`;
  },

  schedule({ every }, anchorMs): Schedule {
    const intervalMs = durationMs(every);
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
  },
};
