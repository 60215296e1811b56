import {
  type Changes,
  type Criterion,
  describeChanges,
  type GoalDetail,
  type GoalView,
  MOST_STEPS,
  type PanelVerdict,
} from "@loopgate/spec";
import { bestRunNote, holdsLaterRun } from "./experiments";

const MOST_FAILURES = 3;

const LENSES: Record<PanelVerdict["lens"], string> = {
  contract:
    "Does the work do all that the objective and the criteria ask, without weakening a check or leaving its scope?",
  correctness: "Is the work right, also for edge cases and failures that the checks do not reach?",
  security: "Does the work trust input that it should not, leak a secret, or widen anyone's access?",
};

const HOW_TO_WORK = [
  "Work in the current folder, and exit when you have finished. Loopgate then runs the checks itself and keeps the",
  "record, so call none of its goal tools, and do not weaken a check. End with one line that says what you changed.",
  "If only a person can unblock you, print a line of the form `BLOCKED: <why>`. If you must wait for something",
  "outside, print `WAIT: <seconds> <for what>`, and you will be started again afterwards.",
].join("\n");

const HOW_TO_JUDGE =
  "Read the work in the current folder, and change nothing. Call none of Loopgate's goal tools.\n" +
  "End with one line of the form `VERDICT: pass <reason>` or `VERDICT: fail <what must change>`.";

const HOW_TO_PLAN = [
  `Plan what remains, in at most ${MOST_STEPS} steps. Read the current folder, change nothing, and call none of Loopgate's goal tools.`,
  "Print each step as a whole line of the form `STEP: <id> | <name> | <done when> | <ids it depends on>`.",
  "A fresh process does each step, and steps that do not depend on each other may run at the same time.",
].join("\n");

function quote(text: string): string {
  return text.replace(/^/gm, "> ");
}

function promptOf(goal: GoalDetail, task: (string | false | undefined)[]): string {
  // The card's last line is the next move of the protocol, which is the driver's to make.
  const card = goal.card.replace(/(\n\n## Next action)?\nNext move: .*$/, "");
  const objective = !card.includes(goal.objective) && `## The whole objective\n${goal.objective}`;
  return `${[card, objective, "## Your task", ...task].filter(Boolean).join("\n\n")}\n`;
}

function failuresOf({ criteria, verdicts }: GoalDetail): string[] {
  const failed = criteria.flatMap(({ id, evidence }) =>
    evidence && !evidence.passed ? `${id} last failed with:\n${quote(evidence.excerpt)}` : [],
  );
  const objections = verdicts
    .filter(({ round, verdict }) => verdict === "fail" && round === verdicts.at(-1)?.round)
    .map(({ lens, reason }) => `The last ${lens} review objected:\n${quote(reason)}`);
  const hasPanelFailed = criteria.some(({ tier, status }) => tier === 2 && status === "failed");
  return [...failed.slice(0, MOST_FAILURES), ...(hasPanelFailed ? [] : objections)];
}

function experimentOf(goal: GoalDetail): string | undefined {
  if (goal.preference !== "discover") return undefined;
  const aim = `${goal.metric?.direction ?? "minimize"} ${goal.metric?.name ?? "the metric"}`;
  const undo =
    goal.runs.at(-1)?.status === "discard" && holdsLaterRun(goal) && "The last change was no better, so undo it first.";
  const task = `Try one hypothesis to ${aim}, and state it in a line of the form \`HYPOTHESIS: <what you tried>\`.`;
  return [task, bestRunNote(goal), undo].filter(Boolean).join("\n");
}

export function planPrompt(goal: GoalDetail, objection: string | undefined): string {
  // The step that is there stands in until the agent has given its own.
  const card = goal.card.replace(/\n\n## Steps\n.*/, "");
  const refused = objection && `Your last plan was refused:\n${quote(objection)}`;
  return promptOf({ ...goal, card }, [...failuresOf(goal), refused, HOW_TO_PLAN]);
}

export function stepPrompt(goal: GoalDetail, step: GoalView["ready_steps"][number], hasCompany: boolean): string {
  const bounds =
    goal.steps.length > 1 && `Do only this step.${hasCompany ? " Others are at work in the same folder." : ""}`;
  return promptOf(goal, [
    `${step.name}\nDone when: ${step.done_when}`,
    bounds,
    experimentOf(goal),
    ...failuresOf(goal),
    HOW_TO_WORK,
  ]);
}

export function repairPrompt(goal: GoalDetail): string {
  return promptOf(goal, ["Find the cause of what failed, and mend it.", ...failuresOf(goal), HOW_TO_WORK]);
}

export function reviewPrompt(goal: GoalDetail, lens: PanelVerdict["lens"], changes: Changes | undefined): string {
  const diff = changes && `${describeChanges(changes)}.${changes.diff ? `\n${quote(changes.diff)}` : ""}`;
  return promptOf(goal, [`Review work that another agent did, for ${lens}. ${LENSES[lens]}`, diff, HOW_TO_JUDGE]);
}

export function rereadPrompt(goal: GoalDetail, { text }: Criterion): string {
  return promptOf(goal, [`Judge whether this holds:\n${quote(text)}`, HOW_TO_JUDGE]);
}
