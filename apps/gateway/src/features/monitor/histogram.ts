import type { Timing } from "@loopgate/spec";

/** Durations in bins that grow by a tenth, so that any two can be added and a percentile is off by at most 5%. */
export interface Histogram {
  count: number;
  sum: number;
  max: number;
  bins: Record<number, number>;
}

const GROWTH = 1.1;

export function histogramOf(ms: number): Histogram {
  const bin = ms < 1 ? -1 : Math.round(Math.log(ms) / Math.log(GROWTH));
  return { count: 1, sum: ms, max: ms, bins: { [bin]: 1 } };
}

/** Changes `sum`, if there is one, and never `more`. */
export function addHistogram(sum: Histogram | undefined, more: Histogram): Histogram {
  const total = sum ?? { count: 0, sum: 0, max: 0, bins: {} };
  total.count += more.count;
  total.sum += more.sum;
  total.max = Math.max(total.max, more.max);
  for (const [bin, count] of Object.entries(more.bins)) total.bins[+bin] = (total.bins[+bin] ?? 0) + count;
  return total;
}

export function timingOf(histogram: Histogram | undefined): Timing {
  if (!histogram) return null;
  const { count, sum, max } = histogram;
  return {
    count,
    mean_ms: Math.round(sum / count),
    p50_ms: percentile(histogram, 0.5),
    p95_ms: percentile(histogram, 0.95),
    max_ms: max,
  };
}

function percentile({ count, max, bins }: Histogram, share: number): number {
  let left = Math.ceil(count * share);
  if (left === count) return max;
  for (const [bin, inBin] of Object.entries(bins).sort(([one], [other]) => +one - +other)) {
    left -= inBin;
    if (left <= 0) return +bin < 0 ? 0 : Math.min(max, Math.round(GROWTH ** +bin));
  }
  return max;
}
