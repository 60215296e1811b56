import { setTimeout as pause } from "node:timers/promises";
import { percentile, repeat } from "./measure";

const LOOPS = 10_000;
const MINDS = 10;
const WATCHED_MINUTES = 2;
const MINUTE = 60_000;

// `started_at` is read before the commit, and would flatter. This is the time of the commit itself.
async function watchLateness(gateway, since) {
  const until = since + WATCHED_MINUTES * MINUTE;
  await pause(until + 10_000 - Date.now());
  const rows = await gateway.sql(
    `SELECT extract(epoch FROM pg_xact_commit_timestamp(xmin) - due_at) * 1000 AS late
     FROM firings WHERE result = 'started' AND due_at >= $1 AND due_at < $2`,
    [new Date(since), new Date(until)],
  );
  return rows.map(({ late }) => Number(late));
}

export function slotLateness(trigger) {
  return async (rig) => {
    const gateway = await rig.gateway();
    const minds = await Promise.all(Array.from({ length: MINDS }, () => gateway.newMind()));
    await repeat(LOOPS, (index) => minds[index % MINDS].approved("checks", { trigger }));
    const late = await watchLateness(gateway, Date.now() + 2000);
    const onTime = late.filter((ms) => ms <= 1000).length / (LOOPS * WATCHED_MINUTES);
    const [typical, worst] = [0.5, 0.99].map((share) => percentile(late, share).toFixed(0));
    return `${late.length} of ${LOOPS * WATCHED_MINUTES} slots started, ${(onTime * 100).toFixed(1)}% within 1 s; median ${typical} ms, 99th percentile ${worst} ms`;
  };
}
