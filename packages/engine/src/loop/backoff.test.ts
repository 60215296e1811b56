import { expect, test } from "vitest";
import { obstacleTo } from "./admission";
import { backoffAfter, noBackoff } from "./backoff";

const failed = (startedAt, endedAt = startedAt) => ({ status: "failed", startedAt, endedAt });

function pausesInSeconds(budget, failures) {
  let loop = noBackoff;
  return Array.from({ length: failures }, (_, at) => {
    loop = backoffAfter(loop, budget, failed(at));
    return (loop.backoffUntil - at) / 1000;
  });
}

test("backoff doubles from 30 seconds up to its limit, however many failures there are", () => {
  expect(pausesInSeconds({}, 9)).toEqual([30, 60, 120, 240, 480, 960, 1920, 3600, 3600]);
  expect(pausesInSeconds({ max_backoff: "45s" }, 3)).toEqual([30, 45, 45]);
  expect(pausesInSeconds({}, 2000).at(-1)).toBe(3600);
});

test("only a completed case clears it, and a case that overlapped the last failure does not count", () => {
  const loop = backoffAfter(noBackoff, {}, failed(0, 10));
  expect(backoffAfter(loop, {}, failed(9, 20))).toBeNull();
  for (const status of ["escalated", "rejected", "cancelled"])
    expect(backoffAfter(loop, {}, { ...failed(20), status })).toBeNull();
  expect(backoffAfter(loop, {}, { ...failed(20), status: "completed" })).toEqual(noBackoff);
});

test("a start by hand ignores backoff, and nothing else", () => {
  const loop = { status: "approved", backoffUntil: 100 };
  const occasion = { now: 99, byHand: true, openCases: 0, maxOpenCases: 1 };
  expect(obstacleTo(loop, occasion)).toBeNull();
  expect(obstacleTo(loop, { ...occasion, byHand: false })).toBe("backoff");
  expect(obstacleTo(loop, { ...occasion, byHand: false, now: 100 })).toBeNull();
  expect(obstacleTo(loop, { ...occasion, openCases: 1 })).toBe("at_capacity");
  expect(obstacleTo({ ...loop, status: "paused" }, occasion)).toBe("not_approved");
});
