import fc from "fast-check";
import { expect, test } from "vitest";
import { describeDuration, durationMs, parseDuration } from "./duration";
import { parseInstant } from "./instant";

test.each(
  Object.entries({
    "90s": 90_000,
    "5m": 300_000,
    "1h30m": 5_400_000,
    "2d": 172_800_000,
    "500ms": 500,
    "5 min": 300_000,
    "2 Hours": 7_200_000,
    PT5M: 300_000,
    P1DT1H: 90_000_000,
    "1h 30m": 5_400_000,
    "1.5h": 5_400_000,
    "1 day": 86_400_000,
    "1w": 604_800_000,
    " 5m\n": 300_000,
    "1 hour and 30 minutes": 5_400_000,
  }),
)("reads %j", (text, ms) => expect(parseDuration(text)).toBe(ms));

test.each([
  "",
  "300",
  "1h30",
  "1 month",
  "P1M",
  "1M",
  "P1Y",
  "1y",
  "-5m",
  "1,5h",
  "5m 5m",
  "PT",
  "1e3s",
  "soon",
  "99999999d",
])("refuses %j", (text) => {
  expect(parseDuration(text)).toBeUndefined();
  expect(() => durationMs(text)).toThrow();
});

test("a described duration reads back as itself", () => {
  expect(describeDuration(5_400_000)).toBe("1 hour 30 minutes");
  fc.assert(
    fc.property(fc.nat(8e10), (ms) => parseDuration(describeDuration(ms)) === ms),
    { seed: 1 },
  );
});

test("an instant needs a zone and a day that exists", () => {
  expect(parseInstant("2030-01-31T09:00:00+01:00")).toBe(Date.UTC(2030, 0, 31, 8));
  expect(parseInstant("2030-01-31")).toBe(Date.UTC(2030, 0, 31));
  for (const text of ["2030-01-31T09:00:00", "2030-02-31T09:00:00Z", "2030-13-01", "tomorrow"]) {
    expect(parseInstant(text)).toBeUndefined();
  }
});
