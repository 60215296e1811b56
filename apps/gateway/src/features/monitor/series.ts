import { durationMs, type MonitorRange, type MonitorView } from "@loopgate/spec";
import { toInstant } from "../../platform/clock";
import type { Db } from "../../platform/db/database";
import { grains } from "../../runtime/store/samples";
import { addTally, figuresOf, type Tally } from "./tally";

const bucketSizes: Record<MonitorRange, string> = { "1h": "1m", "24h": "1h", "7d": "6h", "30d": "1d" };

/** The figures of a Mind or a loop. The last bucket is the one that is under way. */
export async function seriesOf(
  db: Db,
  subject_id: string,
  range: MonitorRange,
  now: number,
): Promise<Pick<MonitorView, "bucket_seconds" | "series" | "totals">> {
  const bucketMs = durationMs(bucketSizes[range]);
  const from = now - (now % bucketMs) + bucketMs - durationMs(range);
  const { seconds } = range === "1h" ? grains.minute : grains.hour;
  const rollups = await db.rollup.findMany({
    where: { subject_id, seconds, at: { gte: new Date(from) } },
    select: { at: true, tally: true },
  });
  const buckets = Array.from({ length: durationMs(range) / bucketMs }, (): Tally => ({}));
  for (const { at, tally } of rollups) {
    const bucket = buckets[Math.floor((at.getTime() - from) / bucketMs)];
    if (bucket) addTally(bucket, tally as Tally);
  }
  return {
    bucket_seconds: bucketMs / 1000,
    series: buckets.map((bucket, index) => ({ at: toInstant(from + index * bucketMs), ...figuresOf(bucket) })),
    totals: figuresOf(buckets.reduce(addTally, {})),
  };
}
