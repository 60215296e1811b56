import fc from "fast-check";
import { expect, test } from "vitest";
import { Batches } from "./batches";

const jobs = fc.array(
  fc.record({ key: fc.constantFrom("a", "b", "c", "d"), alone: fc.boolean(), pace: fc.constantFrom("light", "heavy") }),
  {
    minLength: 1,
    maxLength: 40,
  },
);
const nextTurn = () => new Promise((resolve) => setImmediate(resolve));

test("every job runs once, in its key's order, within the limits, and no key is in two batches at once", async () => {
  const property = fc.asyncProperty(jobs, async (given) => {
    const [ran, running, faults] = [[], new Set(), []];
    const batches = new Batches({ atOnce: { light: 1, heavy: 1 }, size: 5 }, async (batch) => {
      const clashes = [...running].flat().some(({ key }) => batch.some((job) => job.key === key));
      if (clashes || running.size >= 2 || batch.length > 5 || (batch.length > 1 && batch.some((job) => job.alone)))
        faults.push(batch);
      running.add(batch);
      for (const _job of batch) await nextTurn();
      ran.push(...batch);
      running.delete(batch);
      return [];
    });
    const numbered = given.map((job, number) => ({ ...job, number }));
    for (const job of numbered) batches.add(job);
    while (ran.length < given.length) await nextTurn();
    const byKey = (list) => list.toSorted((a, b) => a.key.localeCompare(b.key));
    expect([faults, byKey(ran)]).toEqual([[], byKey(numbered)]);
  });
  await fc.assert(property, { seed: 7, numRuns: 200 });
});

test("a batch is topped up with what has come for its key, as far as its size and the order allow", async () => {
  const ran = [];
  const add = (key, alone = false) => batches.add({ key, alone, pace: "light" });
  const batches = new Batches({ atOnce: { light: 1 }, size: 3 }, async (batch) => {
    if (ran.length === 0) for (const key of "baaa") add(key);
    if (ran.length === 2) for (const alone of [true, false]) add("b", alone);
    if (new Set(batch.map(({ key }) => key)).size === 1) batches.topUp(batch);
    ran.push(batch.map(({ key }) => key).join(""));
    if (ran.length === 2) add("b");
    return [];
  });
  add("a");
  while (ran.length < 5) await nextTurn();
  expect(ran).toEqual(["aaa", "ba", "b", "b", "b"]);
});

test("a long line lets a later key go between its batches", async () => {
  const ran = [];
  const batches = new Batches({ atOnce: { light: 1 }, size: 2 }, async (batch) => {
    ran.push(batch.map(({ key }) => key).join(""));
    return [];
  });
  for (const key of "aaaaab") batches.add({ key, alone: false, pace: "light" });
  while (ran.length < 3) await nextTurn();
  expect(ran).toEqual(["aa", "ba", "aa"]);
});
