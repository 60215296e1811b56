import { isMutation } from "../case/reader";
import type { Step } from "../case/state";
import type { Mutation } from "./format";

/** Where a step stands: its own position last, after the position and item of each `for_each` around it. */
function pathOf(steps: readonly Step[], position: number): number[] {
  const { parent, index = 0 } = steps[position] ?? {};
  return parent === undefined ? [position] : [...pathOf(steps, parent), index, position];
}

function comparePaths(a: number[], b: number[]): number {
  const fork = a.findIndex((part, depth) => part !== b[depth]);
  return (a[fork] ?? 0) - (b[fork] ?? 0);
}

/** The lanes that a path runs through, each with the position of its step there. */
function lanesOf(path: number[]): [lane: string, position: number][] {
  return path.flatMap((part, depth) => (depth % 2 === 0 ? [[path.slice(0, depth).join(), part]] : []));
}

/** Whether an approved question came before a step. One about another item of the same `for_each` does not count. */
function questionsBefore(steps: readonly Step[]): (path: number[]) => boolean {
  const earliest = new Map<string, number>();
  for (const [position, { node, status }] of steps.entries()) {
    if (node !== "wait_human" || status !== "succeeded") continue;
    for (const [lane, at] of lanesOf(pathOf(steps, position))) if (!earliest.has(lane)) earliest.set(lane, at);
  }
  return (path) => lanesOf(path).some(([lane, at]) => (earliest.get(lane) ?? at) < at);
}

/**
 * The mutations that a case intended, in program order: how items interleaved is chance.
 * `wouldGoOut` names the steps that a replay held only because it sends nothing.
 */
export function intendedMutations(
  steps: readonly Step[],
  wouldGoOut?: ReadonlySet<number>,
): { position: number; mutation: Mutation }[] {
  const followsQuestion = questionsBefore(steps);
  const intended = steps.flatMap((step, position) => {
    const { action = "", args, memo } = step;
    if (!isMutation(step) || !(memo?.outside || memo?.exit === "held") || isRefused(step)) return [];
    const path = pathOf(steps, position);
    const call = { action, args: memo.intended ?? args };
    const asked = memo.gated === true || followsQuestion(path);
    const isHeld = memo.exit === "held" && !wouldGoOut?.has(position);
    const mutation: Mutation = isHeld ? { ...call, how: "held", asked } : { ...call, how: asked ? "asked" : "unasked" };
    return [{ position, path, mutation }];
  });
  return intended.sort((a, b) => comparePaths(a.path, b.path));
}

/** A mandate kept it from being sent, or would have outside shadow. */
function isRefused({ mandate, error, attempts }: Step): boolean {
  return attempts === 0 && (mandate?.verdict === "refuse" || error?.code === "outside_mandate");
}

/** A person had a say in it, or would have had outside shadow. */
export function isAsked({ how, asked }: Mutation): boolean {
  return how === "asked" || asked === true;
}
