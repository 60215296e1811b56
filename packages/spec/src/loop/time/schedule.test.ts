import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { scheduleOf } from "../triggers";

const at = Date.parse;
const HOUR = 3_600_000;

function runs(cron, timezone, from, count) {
  const schedule = scheduleOf({ cron, timezone }, at(from));
  const slots = [schedule.first()];
  while (slots.length < count) slots.push(schedule.after(slots.at(-1)));
  return slots.map((ms) => new Date(ms).toISOString().slice(0, 16));
}

afterEach(() => vi.unstubAllEnvs());

test("an interval's slots are multiples of it from approval, whenever one asks", () => {
  const schedule = scheduleOf({ every: "1h" }, 123);
  expect([schedule.first(), schedule.after(0), schedule.after(123), schedule.after(HOUR + 110)]).toEqual([
    123,
    123,
    HOUR + 123,
    HOUR + 123,
  ]);
  expect(schedule.dueBetween(123, 500)).toEqual({ latest: 123, missed: 0 });
  expect(schedule.dueBetween(123, 3 * HOUR + 500)).toEqual({ latest: 3 * HOUR + 123, missed: 3 });
});

test("other triggers have no schedule, and a broken one throws", () => {
  expect([scheduleOf({ manual: true }, 0), scheduleOf({ webhook: {} }, 0)]).toEqual([null, null]);
  for (const trigger of [{ every: "0s" }, { every: "x" }, { cron: "" }, { cron: "@daily", timezone: "Mars/Base" }]) {
    expect(() => scheduleOf(trigger, 0)).toThrow();
  }
});

test("a fixed time in a repeated hour runs once, also after a restart within it", () => {
  expect(runs("30 1 * * *", "America/New_York", "2026-11-01T00:00Z", 2)).toEqual([
    "2026-11-01T05:30",
    "2026-11-02T06:30",
  ]);
  expect(runs("30 1 * * *", "America/New_York", "2026-11-01T06:10Z", 1)).toEqual(["2026-11-02T06:30"]);
  expect(runs("30 1,13 * * *", "America/New_York", "2026-11-01T00:00Z", 2)).toEqual([
    "2026-11-01T05:30",
    "2026-11-01T18:30",
  ]);
});

test("a fixed time in a skipped hour runs once, just after the jump", () => {
  expect(runs("30 2 * * *", "America/New_York", "2027-03-14T00:00Z", 2)).toEqual([
    "2027-03-14T07:00",
    "2027-03-15T06:30",
  ]);
  expect(runs("30 23 * * *", "America/Nuuk", "2024-03-30T12:00Z", 2)).toEqual(["2024-03-31T01:00", "2024-04-01T00:30"]);
});

test("the process's own zone shifts nothing", () => {
  vi.stubEnv("TZ", "Australia/Sydney");
  expect(new Date(0).getHours()).toBe(10);
  expect(runs("30 2 * * *", undefined, "2026-10-03T12:00Z", 1)).toEqual(["2026-10-04T02:30"]);
  expect(runs("30 2 * * *", "Europe/Rome", "2026-10-03T12:00Z", 1)).toEqual(["2026-10-04T00:30"]);
});

test("a year of missed minutes is counted exactly", () => {
  const schedule = scheduleOf({ cron: "* * * * *", timezone: "Europe/Rome" }, 0);
  expect(schedule.dueBetween(at("2026-01-01"), at("2027-01-01") + 5)).toEqual({
    latest: at("2027-01-01"),
    missed: 525_600,
  });
});

test("around clock changes each slot is later than the last, and the missed ones are those a walk finds", () => {
  const changes = fc.constantFrom(
    ["America/New_York", "2026-11-01T06:00Z"],
    ["America/New_York", "2027-03-14T07:00Z"],
    ["Australia/Lord_Howe", "2026-04-04T15:00Z"],
    ["Australia/Lord_Howe", "2026-10-03T15:30Z"],
    ["America/Santiago", "2026-04-05T03:00Z"],
    ["America/Santiago", "2026-09-06T04:00Z"],
    ["America/Havana", "2026-11-01T05:00Z"],
    ["America/Nuuk", "2026-03-29T01:00Z"],
    ["America/Nuuk", "2026-10-25T01:00Z"],
    ["Pacific/Chatham", "2026-09-26T14:00Z"],
    ["Antarctica/Troll", "2026-10-25T01:00Z"],
  );
  const anyZone = fc.tuple(fc.constantFrom(...Intl.supportedValuesOf("timeZone")), fc.constant("2026-03-29T01:00Z"));
  const minutes = fc.constantFrom("0", "30", "15,45", "*/20");
  const hours = fc.constantFrom("*", "0", "1", "2", "23", "0-3", "1,2,23", "*/2");
  const property = fc.property(
    fc.oneof(changes, changes, anyZone),
    minutes,
    hours,
    fc.nat(30 * HOUR),
    fc.nat(60 * HOUR),
    ([timezone, change], minute, hour, lead, span) => {
      const schedule = scheduleOf({ cron: `${minute} ${hour} * * *`, timezone }, at(change) - lead);
      const slots = [schedule.first()];
      const now = slots[0] + span;
      for (let next = schedule.after(slots[0]); next <= now; next = schedule.after(next)) {
        expect(next).toBeGreaterThan(slots.at(-1));
        slots.push(next);
      }
      expect(schedule.dueBetween(slots[0], now)).toEqual({ latest: slots.at(-1), missed: slots.length - 1 });
    },
  );
  fc.assert(property, { seed: 9, numRuns: 300 });
});
