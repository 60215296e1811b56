import { shorten } from "@loopgate/spec";
import { stringify } from "yaml";
import { criterionStatus } from "../standing/criteria";
import type { GoalState } from "../state";
import { linesOf } from "../text";
import { labelOf } from "./outline";

/** The goal as a `state.md`. */
export function writeStateFile(goal: GoalState): string {
  const { contract, owner, wait } = goal;
  const front = {
    slug: goal.slug,
    status: statusLine(goal),
    owner_session: owner?.session ?? null,
    ...(owner && { owner_machine: owner.machine }),
    ...(wait && { next_wake: wait.wake_at ?? "parked" }),
  };
  const criteria = contract.criteria.flatMap((criterion) => [
    `- [${criterionStatus(goal, criterion) === "passed" ? "x" : " "}] ${indented(criterion.text)} [tier ${criterion.tier}]`,
    `  - id: ${JSON.stringify(criterion.id)}`,
    ...(criterion.check ? [`  - check: ${JSON.stringify(criterion.check)}`] : []),
  ]);
  const bullets = (texts: string[]): string[] => texts.map((text) => `- ${indented(guarded(text))}`);
  const blocks = [
    [`---\n${stringify(front, { lineWidth: 0 })}---`],
    ["## Contract"],
    [`Goal: ${indented(guarded(contract.objective))}`],
    ["Criteria:", ...criteria],
    ["Out of scope:", ...bullets(contract.out_of_scope)],
    ["Assumptions:", ...bullets(contract.assumptions)],
    ["## Journal"],
    bullets(goal.journal.map(({ at, phase, text }) => `${at} ${phase}: ${text}`)),
    ["## Next action"],
    linesOf(goal.next_action ?? "").map((line) => line.replace(/^(?=\s*(#|```|~~~|\\))/, "\\")),
    [goal.notes],
  ];
  return `${blocks
    .map((lines) => lines.join("\n"))
    .filter(Boolean)
    .join("\n\n")}\n`;
}

/** A backslash keeps a text from being read as one of the contract's labels. */
function guarded(text: string): string {
  return text.startsWith("\\") || labelOf(text) ? `\\${text}` : text;
}

/** Later lines of a text are indented, and behind a backslash where they could be read as the file's own structure. */
function indented(text: string): string {
  const isPlain = (line: string): boolean => /^\p{L}[^:]*$/u.test(line);
  return linesOf(text)
    .map((line, index) => (index === 0 ? line : `  ${isPlain(line) ? "" : "\\"}${line}`))
    .join("\n");
}

function statusLine({ phase, gate, paused, wait }: GoalState): string {
  if (phase === "DONE") return "done";
  if (phase === "CANCELLED") return "blocked:cancelled";
  if (gate) return `blocked:${gate.gate} gate`;
  if (paused) return "blocked:paused";
  if (!wait) return "working";
  return wait.usage_limit ? "limit-paused" : `waiting:${shorten(wait.for, 500)}`;
}
