import { countOf, describeDuration, type Lesson, type TierBounds } from "@loopgate/spec";
import { skillFrom } from "./skill";
import { type Trace, wasRedone } from "./trace";

const FEWEST_TO_LEARN_FROM = 3;
export const FEWEST_TO_SCORE = 2;

type Tier = TierBounds["max_tier"];

export interface Proposals {
  made_from: string[];
  lessons: Lesson[];
  skipped: { kind: Lesson["kind"]; reason: string }[];
}

/** Learns from the older goals. The newest third is left for the replay. */
export function propose(traces: Trace[], bounds: TierBounds): Proposals {
  const heldOut = Math.max(FEWEST_TO_SCORE, Math.floor(traces.length / 3));
  const taught = traces
    .toSorted((a, b) => a.ended - b.ended)
    .slice(0, Math.max(FEWEST_TO_LEARN_FROM, traces.length - heldOut));
  const found: [Lesson["kind"], Lesson | string][] = [
    ["pacing", pacingFrom(taught)],
    ["tier_floors", floorsFrom(taught, bounds)],
    ["skill", skillFrom(taught)],
  ];
  return {
    made_from: taught.map(({ goal_id }) => goal_id),
    lessons: found.flatMap(([, lesson]) => (typeof lesson === "string" ? [] : lesson)),
    skipped: found.flatMap(([kind, reason]) => (typeof reason === "string" ? { kind, reason } : [])),
  };
}

function pacingFrom(traces: Trace[]): Lesson | string {
  const paces = traces.flatMap(({ iteration_s }) => iteration_s ?? []).toSorted((a, b) => a - b);
  if (paces.length < FEWEST_TO_LEARN_FROM) {
    return `There are too few done goals to learn from: ${paces.length}, and it takes ${FEWEST_TO_LEARN_FROM}.`;
  }
  const middle = (paces.length - 1) / 2;
  const median = ((paces[Math.floor(middle)] ?? 0) + (paces[Math.ceil(middle)] ?? 0)) / 2;
  return { kind: "pacing", iteration_s: Math.max(1, Math.round(median)) };
}

export function withinBounds(tier: number, { min_tier, max_tier }: TierBounds): Tier {
  return Math.min(max_tier, Math.max(min_tier, tier)) as Tier;
}

/** One tier above the strongest proof that did not last. */
function floorsFrom(traces: Trace[], bounds: TierBounds): Lesson | string {
  const redone = traces.filter((trace) => wasRedone(trace, traces));
  if (redone.length === 0) return "No work was done and then redone.";
  const floors = new Map<string, Tier>();
  for (const trace of redone.toSorted((a, b) => a.tier - b.tier)) {
    const tier = withinBounds(trace.tier + 1, bounds);
    if (tier > trace.tier) floors.set(trace.work, tier);
  }
  if (floors.size === 0) return `The work that was redone had tier ${bounds.max_tier} already, the highest allowed.`;
  return { kind: "tier_floors", floors: Array.from(floors, ([work, tier]) => ({ work, tier })) };
}

export function describeLesson(lesson: Lesson): string {
  if (lesson.kind === "pacing") return `An iteration takes about ${describeDuration(lesson.iteration_s * 1000)}.`;
  if (lesson.kind === "skill") return `The skill ${lesson.name}, with ${countOf(lesson.commands.length, "check")}.`;
  return `Floors: ${lesson.floors.map(({ work, tier }) => `tier ${tier} for ${work}`).join(", ")}.`;
}
