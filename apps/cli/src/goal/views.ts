import type { GoalDetail, GoalHead, ListedGoal, Runner } from "@loopgate/spec";
import { type Columns, localTime } from "../terminal/layout";
import { oneLine } from "../terminal/output";

const USD = { minimumFractionDigits: 2, maximumFractionDigits: 6 };

export const goalColumns: Columns<ListedGoal> = {
  goal: (goal) => goal.slug,
  status: describeStatus,
  phase: (goal) => goal.phase,
  met: ({ progress }) => `${progress.done}/${progress.total}`,
  updated: (goal) => localTime(goal.updated_at),
  objective: (goal) => goal.objective,
};

export const runnerColumns: Columns<Runner> = {
  runner: (runner) => runner.name,
  status: (runner) => (runner.online ? "online" : "offline"),
  seen: (runner) => localTime(runner.last_seen_at),
  owner: (runner) => runner.owner_name,
  where: ({ machine, folder }) => `${machine}:${folder}`,
  holds: ({ goals }) => goals.map(({ slug }) => slug).join(", "),
};

export function describeStatus({ status, proof }: GoalHead): string {
  return proof ? `${status} (${proof})` : status;
}

export function describeUse({ budgets, tokens, working_s }: GoalDetail): string {
  const time = working_s < 120 ? `${working_s}s` : `${Math.round(working_s / 60)}m`;
  const { used } = budgets.max_spend_usd;
  const cost = used > 0 ? `Cost $${used.toLocaleString("en", USD)}` : "No cost reported";
  return `${cost}, ${tokens.toLocaleString("en")} tokens, working time ${time}.`;
}

/** The last line is the one that a script or a hurried reader takes. */
export function describeEnd(goal: GoalHead): string[] {
  const { slug, proof_gaps, workspace, portal_url } = goal;
  const commit = goal.status === "done" && workspace?.commit;
  return [
    ...proof_gaps.map(oneLine),
    ...(commit ? [`Its work is commit ${commit.slice(0, 12)}, on the branch ${workspace.branch}.`] : []),
    `${slug} is ${describeStatus(goal)}: ${portal_url}`,
  ];
}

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
