import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Changes } from "./changes";
import { Refresher } from "./refresher";

const caseEvent = (case_id, loop_id = "busy") => ({ type: "case.ended", loop_id, case_id, goal_id: null });

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("a thousand events a second cause under one refresh a second, and the last is not lost", async () => {
  const refresh = vi.fn(async () => {});
  const refresher = new Refresher(refresh);
  for (let count = 1; count <= 10_000; count++) {
    refresher.upcoming().add(caseEvent(`case-${count}`));
    await vi.advanceTimersByTimeAsync(1);
  }
  await vi.runAllTimersAsync();
  expect(refresh.mock.calls.length).toBeLessThan(10);
  expect(refresh.mock.lastCall[0].touches(["find_case", { case_id: "case-10000" }])).toBe(true);
});

test("a lone event is shown within a tenth of a second", async () => {
  const refresh = vi.fn(async () => {});
  new Refresher(refresh).upcoming().add(caseEvent("only"));
  await vi.advanceTimersByTimeAsync(100);
  expect(refresh).toHaveBeenCalledOnce();
});

test("no refresh starts while one is under way", async () => {
  const refresh = vi.fn(() => new Promise(() => {}));
  const refresher = new Refresher(refresh);
  for (const id of ["first", "second"]) {
    refresher.upcoming().add(caseEvent(id));
    await vi.advanceTimersByTimeAsync(60_000);
  }
  expect(refresh).toHaveBeenCalledOnce();
});

test("a case's events touch its own pages and the lists, and other events touch everything", () => {
  const changes = new Changes();
  changes.add(caseEvent("one"));
  expect(changes.touches(["get_loop", { loop_id: "busy" }])).toBe(true);
  expect(changes.touches(["list_cases", {}])).toBe(true);
  expect(changes.touches(["get_loop", { loop_id: "quiet" }])).toBe(false);
  expect(changes.touches(["get_case", { loop_id: "busy", case_id: "other" }])).toBe(false);
  expect(changes.touches(["list_people", {}])).toBe(false);
  changes.add({ type: "person.added", loop_id: null, case_id: null, goal_id: null });
  expect(changes.touches(["list_people", {}])).toBe(true);
});
