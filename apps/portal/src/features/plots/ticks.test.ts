import { expect, test } from "vitest";
import { formatDuration } from "../../lib/format";
import { durationTicks } from "./ticks";

test.each([
  [0, ["0 ms", "1 ms"]],
  [130, ["0 ms", "50 ms", "100 ms", "150 ms"]],
  [1_000_000, ["0 ms", "10 min", "20 min"]],
  [10 * 86_400_000, ["0 ms", "4 d", "8 d", "12 d"]],
])("an axis up to %d ms has round ticks", (longest, labels) => {
  expect(durationTicks(longest).map(formatDuration)).toEqual(labels);
});
