import { expect, test } from "vitest";
import { check } from "./check";
import { report } from "./report";
import { runChaos } from "./run";

test("500 cases go through every kind of fault, and every rule holds", async ({ signal }) => {
  const history = await runChaos({ seed: 1, cases: 500, signal });
  const findings = check(history);
  const told = report(history, findings);
  expect(
    findings.filter(({ breaches }) => breaches.length > 0),
    told,
  ).toEqual([]);

  // The rules would also hold for a run in which nothing happened.
  expect(Object.keys(history.faults), told).toHaveLength(12);
  expect(history.starts, told).toHaveLength(500);
  expect(Object.keys(history.traffic), told).toEqual(
    expect.arrayContaining(["answers of 503", "starts refused at a cap", "uncertain cards answered done"]),
  );
  expect(new Set(history.halts.map(({ scope }) => scope)), told).toEqual(new Set(["mind", "connection", "loop"]));
  const completed = history.cases.filter(({ status }) => status === "completed").map(({ loop }) => loop);
  expect(completed, told).toEqual(
    expect.arrayContaining([
      "agent",
      "agent that asks",
      "agent within a count",
      "one at a time",
      "wait for the second",
    ]),
  );
  const endings = history.cases.map(({ outcome }) => outcome.code);
  expect(endings, told).toEqual(expect.arrayContaining(["completed", "max_daily_spend_usd"]));
});
