import type { PastCase } from "../replay";

const MAX_SAMPLES = 12;
const MAX_ALIKE = 3;

function wayOf({ recording: { result } }: PastCase): string {
  return [result.status, ...new Set(result.steps.map(({ id, status }) => `${id} ${status}`))].join();
}

/** Offers one more case to the few that probes start from. They go as many different ways as they can. */
export function withSample(samples: readonly PastCase[], past: PastCase): PastCase[] {
  if (samples.some(({ recording }) => recording.case.id === past.recording.case.id)) return [...samples];
  const all = [...samples, past];
  const ways = all.map(wayOf);
  if (all.length <= MAX_SAMPLES && ways.filter((way) => way === ways.at(-1)).length <= MAX_ALIKE) return all;
  const repeat = ways.findLastIndex((way, at) => ways.indexOf(way) < at);
  return all.toSpliced(repeat, 1);
}
