import fc from "fast-check";
import { expect, test } from "vitest";
import { addHistogram, histogramOf, timingOf } from "./histogram";

const histogramOfAll = (durations) => durations.map(histogramOf).reduce(addHistogram, undefined);
const durations = fc.array(fc.oneof(fc.nat(30), fc.nat(1e9)), { minLength: 1, maxLength: 200 });

test("percentiles are within 5% and a millisecond, however the durations were split", () => {
  fc.assert(
    fc.property(durations, durations, (some, others) => {
      const stored = JSON.parse(JSON.stringify(histogramOfAll(others)));
      const timing = timingOf(addHistogram(histogramOfAll(some), stored));
      const sorted = [...some, ...others].sort((one, other) => one - other);
      expect(timing).toMatchObject({ count: sorted.length, max_ms: sorted.at(-1) });
      for (const [estimate, share] of [
        [timing.p50_ms, 0.5],
        [timing.p95_ms, 0.95],
      ]) {
        const exact = sorted[Math.ceil(sorted.length * share) - 1];
        expect(Math.abs(estimate - exact)).toBeLessThanOrEqual(exact * 0.05 + 1);
      }
    }),
    { seed: 1 },
  );
});
