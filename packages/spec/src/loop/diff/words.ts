import { type Comparison, comparisonsIn } from "../analysis/conditions";
import { reachedFrom } from "../analysis/graph";
import { describeUse } from "../describe/phrases";
import { describeCondition, describeTerm } from "../describe/terms";
import { actionUseOf } from "../describe/use";
import { describeNode, traitsOf } from "../nodes";
import type { Way } from "../nodes/descriptor";
import { listOf, shorten } from "../words";
import type { Logic, Step } from "./versions";

export function nameOf({ node }: Step): string {
  return `“${describeNode(node)}”`;
}

/** What a step calls: "refund", "http.get on shop", "the fast AI model". */
export function calledBy({ node }: Step): string {
  const { calls, modelRole } = traitsOf(node);
  const uses = calls?.(node).map((call) => describeUse(actionUseOf(call))) ?? [];
  return listOf(modelRole ? [`the ${modelRole(node)} AI model`, ...uses] : uses);
}

/** The outside actions that a case can call from these steps on. */
export function callsFrom(...steps: Step[]): string[] {
  const actions = new Set<string>();
  for (const step of reachedFrom(steps)) for (const action of step.actions) actions.add(action);
  return [...actions];
}

/** What it is that changes when a step's own values do, to follow "It changes". */
export function whatChanges(step: Step): string {
  if (step.role === "question") return "what people are asked and shown";
  if (step.role === "write") return "what it remembers, which later cases go by";
  if (step.role === "loop") return "which items it acts on";
  if (step.role === "end") return "what an escalation shows";
  if (traitsOf(step.node).takesDeliveries) return "which delivery it waits for";
  return step.role === "delay" ? "how long it waits" : `what is sent to ${calledBy(step)}`;
}

/** The cases that leave a step this way, to begin a sentence. */
export function situationOf(step: Step, way: Way): string {
  if (way === "timeout") return step.role === "delay" ? "If no delivery comes" : "If nobody answers";
  if (way === "rejected") return "If a person says no";
  if (step.test) return `When ${shorten(describeCondition(step.test.term, way === "done"), 160)}`;
  return way === "failed" ? `If ${nameOf(step)} fails` : `After ${nameOf(step)}`;
}

/** The cases on which two versions of a condition disagree, if one moved bound is all that tells them apart. */
export function situationBetween(old: Logic, now: Logic): string {
  const [olds, news] = [comparisonsIn(old.condition), comparisonsIn(now.condition)];
  const text = ({ subject, relation, values }: Comparison): string => JSON.stringify([subject, relation, values]);
  const moved = news.flatMap((each, index) => {
    const was = olds[index];
    return was && text(was) === text(each) ? [] : [[was, each] as const];
  });
  const [[was, is] = []] = moved;
  const isOneBound = moved.length === 1 && olds.length === news.length && was?.subject === is?.subject;
  if (!isOneBound || !was || !is?.term || was.relation[0] !== is.relation[0] || !/[<>]/.test(is.relation))
    return "In some cases";
  const [low, high] = [was, is].sort((a, b) => Number(a.values[0]) - Number(b.values[0])) as [Comparison, Comparison];
  const [from, to] = [low, high].map(({ values: [value = null] }) => describeTerm({ value }));
  const startsAt = low.relation === "<" || low.relation === ">=" ? "from" : "over";
  return `When ${shorten(describeTerm(is.term))} is ${from === to ? from : `${startsAt} ${from} up to ${to}`}`;
}
