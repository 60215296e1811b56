import type { GoalHead, ListedGoal } from "@loopgate/spec";
import { type Columns, localTime } from "../terminal/layout";
import { oneLine } from "../terminal/output";

export const goalColumns: Columns<ListedGoal> = {
  goal: (goal) => goal.slug,
  status: (goal) => goal.status,
  phase: (goal) => goal.phase,
  met: ({ progress }) => `${progress.done}/${progress.total}`,
  updated: (goal) => localTime(goal.updated_at),
  objective: (goal) => goal.objective,
};

/** Why nobody may work on the goal now, and where a person can change that. */
export function describeHold({ slug, gate, paused, wait, portal_url }: GoalHead): string | undefined {
  const resume = `\`loopgate goal resume ${slug}\``;
  if (paused?.halt_id) return `${oneLine(paused.by.name)} has halted everything. To go on: \`loopgate halt lift\``;
  if (gate) {
    return [
      `${slug} waits at a ${gate.gate} gate: ${oneLine(gate.question)}`,
      `A person answers it at ${portal_url}`,
      `or with \`loopgate card answer ${gate.card_id} approve\` (or amend, or cancel).`,
    ].join("\n");
  }
  if (paused) return `${oneLine(paused.by.name)} has paused ${slug}. To go on: ${resume}`;
  if (!wait) return undefined;
  const until = wait.parked ? `parked until ${resume}` : `until ${localTime(wait.wake_at)}`;
  return `${slug} waits for ${oneLine(wait.for)}, ${until}.`;
}
