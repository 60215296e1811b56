import { type BudgetName, countOf, describeDuration, type GoalView, shorten } from "@loopgate/spec";
import { describeAmount } from "../standing/budgets";
import { describeCheck } from "../standing/criteria";
import { allSteps, stepStatus } from "../standing/steps";
import type { GoalState } from "../state";
import { describeMove } from "./next-moves";

const CARD_LENGTH = 4000;
const NEXT_ACTION_LENGTH = 1500;
const UNMETERED = "The agent reports no cost, so the spend budget cannot hold.";

/** How much of each text and each list is shown. The first that fits is used. */
const sizes = [
  { text: 1200, items: 20 },
  { text: 400, items: 12 },
  { text: 200, items: 8 },
  { text: 120, items: 7 },
  { text: 80, items: 4 },
  { text: 50, items: 2 },
  { text: 20, items: 1 },
] as const;
type Size = (typeof sizes)[number];

type View = Omit<GoalView, "card">;

/** Always under 4,000 characters. All else gives way to the next action. */
export function loopCardOf(goal: GoalState, view: View): string {
  const next = nextSection(view);
  const room = CARD_LENGTH - 1 - next.length;
  let body = "";
  for (const size of sizes) {
    body = bodyOf(goal, view, size);
    if (body.length <= room) return body + next;
  }
  return cut(body, room) + next;
}

function cut(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

function nextSection({ next_action, next_moves: [first], status }: View): string {
  if (!first) return `\n\n## Next action\nNone. The goal is ${status}.`;
  const noted = next_action ? `${cut(next_action, NEXT_ACTION_LENGTH)}\n` : "";
  return `\n\n## Next action\n${noted}Next move: ${cut(describeMove(first), 700)}`;
}

function bodyOf(goal: GoalState, view: View, size: Size): string {
  const brief = (text: string): string => shorten(text, size.text);
  const line = (label: string, text: string | undefined): string[] => (text ? [`${label}: ${brief(text)}`] : []);
  const section = (title: string, items: string[]): string[] => {
    const more = items.length > size.items ? [`- and ${items.length - size.items} more: see get_goal`] : [];
    return items.length === 0
      ? []
      : ["", `## ${title}`, ...items.slice(0, size.items).map((item) => `- ${item}`), ...more];
  };
  const answer = goal.answers.findLast(({ note }) => note);
  const { plan, contract, counter } = goal;
  return [
    `# Goal ${view.slug}`,
    `Objective: ${shorten(view.objective, size.text * 2)}`,
    `Phase: ${view.phase} (${view.status}), iteration ${view.iteration}. Role: ${view.role}${view.model ? ` (${brief(view.model)})` : ""}.`,
    ...line("Proof", view.proof ? [`${view.proof}.`, ...view.proof_gaps].join(" ") : undefined),
    ...line("Commit", goal.workspace?.commit ? `${goal.workspace.commit} on ${goal.workspace.branch}` : undefined),
    ...line("Follows", followsLine(view)),
    ...(counter ? [`Tasks: ${counter.completed.length} of ${counter.total}.`] : []),
    ...(view.form === "full" ? [`Budgets left: ${budgetsLeft(view)}.`] : []),
    ...(goal.unmetered && goal.limits.max_spend_usd !== null ? [UNMETERED] : []),
    ...line("Learned from earlier goals", learnedOf(goal)),
    ...line("Pause reason", pauseReason(view)),
    ...line(`Note from a person at the ${answer?.gate} gate`, answer?.note ?? undefined),
    ...line("Last progress", lastProgress(goal)),
    ...line(
      "Best run",
      view.best_run ? `${view.best_run.run_id}, ${goal.metric?.name}=${view.best_run.value}` : undefined,
    ),
    ...line("Out of scope", contract.out_of_scope.join("; ")),
    ...line("Constraints", goal.orientation?.constraints.join("; ")),
    ...section("Criteria", criteriaLines(view, brief)),
    ...section(
      "Steps",
      plan?.steps.map(
        (step) =>
          `${brief(step.id)} (${stepStatus(goal, plan, step)}): ${brief(`${step.name}. Done when: ${step.done_when}`)}`,
      ) ?? [],
    ),
    ...section("Also missing", view.missing.filter((text) => !text.startsWith("Criterion ")).map(brief)),
    ...section("Handoff", handoffLines(goal).map(brief)),
  ].join("\n");
}

function budgetsLeft({ budgets }: View): string {
  const left = (name: BudgetName, label: string): string[] => {
    const { limit, used } = budgets[name];
    return limit === null ? [] : [`${label} ${describeAmount(name, Math.max(0, limit - used))}`];
  };
  return [
    ...left("max_loop_iters", "plans"),
    ...left("max_repair_rounds", "repairs"),
    ...left("max_wall_clock", "time"),
    ...left("max_spend_usd", "spend"),
    `tool calls a step ${budgets.max_tool_calls_per_step.limit}`,
  ].join(", ");
}

function followsLine({ follows }: View): string | undefined {
  if (!follows) return undefined;
  const effort = `${countOf(follows.attempts, "attempt")} and ${describeAmount("max_spend_usd", follows.spend_usd)}`;
  return `${effort} went into ${follows.goals.map(({ slug }) => slug).join(", ")}.`;
}

function learnedOf({ learned }: GoalState): string {
  const pace = learned?.iteration_s && `An iteration takes about ${describeDuration(learned.iteration_s * 1000)}.`;
  const floor = learned?.tier_floor && `This work was redone before, so it needs tier ${learned.tier_floor} evidence.`;
  return [pace, floor].filter(Boolean).join(" ");
}

function pauseReason({ gate, paused, wait }: View): string | undefined {
  if (gate) return `A ${gate.gate} gate waits for a person. ${gate.question}`;
  if (paused) return `Paused by ${paused.by.name}. ${paused.note ?? ""}`;
  if (!wait) return undefined;
  return `Waiting for ${wait.for}, ${wait.parked ? "parked" : `until ${wait.wake_at}`}. ${wait.reason ?? ""}`;
}

function lastProgress({ journal, fixes, decisions }: GoalState): string | undefined {
  const [fix, decision] = [fixes.at(-1), decisions.at(-1)];
  const notes = [
    ...(fix ? [{ at: fix.at, text: `Fix: ${fix.summary}` }] : []),
    ...(decision ? [{ at: decision.at, text: `Decided ${decision.decision}: ${decision.reason}` }] : []),
  ];
  const entry = journal.at(-1);
  const since = notes.filter(({ at }) => !entry || at > entry.at).toSorted((a, b) => a.at.localeCompare(b.at));
  return [entry?.text, since.at(-1)?.text].filter(Boolean).join(" | ");
}

/** The unmet come first, so that they are the last to be left out. */
function criteriaLines({ criteria }: View, brief: (text: string) => string): string[] {
  return criteria
    .toSorted((a, b) => Number(a.met) - Number(b.met))
    .map((criterion) => {
      const { id, text, tier, met, status, evidence } = criterion;
      const check = criterion.check ? `; ${brief(describeCheck(criterion))}` : "";
      const failure =
        evidence && !evidence.passed && status !== "unchecked" ? ` Last failed: ${brief(evidence.excerpt)}` : "";
      return `[${met ? "x" : " "}] ${brief(id)}: ${brief(text)} (tier ${tier}${check})${failure}`;
    });
}

function handoffLines(goal: GoalState): string[] {
  const [last] = allSteps(goal)
    .flatMap(({ results }) => results)
    .toSorted((a, b) => b.seq - a.seq);
  if (!last) return [];
  const parts = {
    Hint: last.next_hint ? [last.next_hint] : [],
    Errors: last.errors,
    Artifacts: last.artifacts,
    "Verify with": last.verify_commands,
    "Open risks": last.open_risks,
  };
  return Object.entries(parts).flatMap(([label, texts]) => (texts.length > 0 ? `${label}: ${texts.join("; ")}` : []));
}
