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

test.each([
  "2026-03-02T12:00:00.000+0000",
  "2026-03-02T17:30:00+0530",
  "2026-03-02 12:00:00Z",
  "2026-03-02 13:00:00.000000+01",
  "2026-03-02 07:00:00 -0500",
  "2026-03-02 12:00:00 UTC",
  "2026-03-02 13:00:00 +0100 CET",
  "2026-03-02t12:00:00,0z",
  "20260302T120000Z",
  "Mon, 02 Mar 2026 12:00:00 GMT",
  "Mon, 2 Mar 2026 04:00:00 -0800 (PST)",
])("%s is noon", (text) => expect(parseInstant(text)).toBe(Date.UTC(2026, 2, 2, 12)));

test.each([
  "2026-03-02 12:00:00",
  "2026-03-02 12:00:00 CST",
  "2026-02-29 12:00Z",
  "31 Apr 2026 12:00 GMT",
  "2026-03-02T12:00+2500",
])("%s is no instant", (text) => expect(parseInstant(text)).toBeUndefined());
