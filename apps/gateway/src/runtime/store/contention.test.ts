import { expect, test } from "vitest";
import { Contention } from "./contention";

const change = (key, more) => ({ key, pace: "light", alone: false, ...more });
const patienceOf = (contention, ...batch) => contention.withPatience(batch, async (waitMs) => waitMs);

test("only a batch of one lineage that was just found locked queues for it", async () => {
  const contention = new Contention();
  expect(await patienceOf(contention, change("a"))).toBeUndefined();
  contention.lockedOut([change("a")]);
  expect(await patienceOf(contention, change("a"), change("a"))).toBe(100);
  expect(await patienceOf(contention, change("a"), change("b"))).toBeUndefined();
  expect(await patienceOf(contention, change("a", { pace: "heavy" }))).toBeUndefined();
});

test("two queue at once, and a third does not", async () => {
  const contention = new Contention();
  const changes = contention.lockedOut([..."abc"].map((key) => change(key)));
  expect(await Promise.all(changes.map((one) => patienceOf(contention, one)))).toEqual([100, 100, undefined]);
});

test("of the lineages that stay locked, one queues for long and the others not at all", async () => {
  const contention = new Contention();
  contention.lockedOut([change("a"), change("b")]);
  const stuck = contention.lockedOut([..."ab"].map((key) => change(key, { lockedOutSince: performance.now() - 500 })));
  expect(await Promise.all(stuck.map((one) => patienceOf(contention, one)))).toEqual([1000, undefined]);
});
