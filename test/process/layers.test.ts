import { expect, test } from "vitest";
import { importFaults } from "../../scripts/lib/import-faults";

const faultsOf = (...pairs) => importFaults(pairs.map(([from, to]) => ({ from, to })));

test("imports may go down, and sideways below the features", () => {
  expect(
    faultsOf(["features/cards/answer.ts", "runtime/cases/read"], ["runtime/cases/read.ts", "runtime/store/load"]),
  ).toEqual([]);
});

test.each([
  ["a layer above", ["platform/log.ts", "main/settings"]],
  ["another feature", ["features/cards/answer.ts", "features/goals/moves"]],
  ["in no layer", ["helpers/time.ts", "platform/clock"]],
  [
    "runtime/a → runtime/b → runtime/c → runtime/a",
    ["runtime/a/x.ts", "runtime/b/y"],
    ["runtime/b/z.ts", "runtime/c/y"],
    ["runtime/c/y.ts", "runtime/a/w"],
  ],
])("an import is refused: %s", (fault, ...pairs) => {
  expect(faultsOf(...pairs)).toEqual([expect.stringContaining(fault)]);
});
