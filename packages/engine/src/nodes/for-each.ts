import { type ProgramNode, render, specDefaults, traitsOf } from "@loopgate/spec";
import { openLane, rest } from "../case/lanes";
import { stepsFrom } from "../case/partial";
import type { Lane } from "../case/progress";
import { itemsOf } from "../case/scope";
import { type Settlement, StepFailure, settle } from "../case/settle";
import type { Step } from "../case/state";
import type { Turn } from "../case/turn";
import { show } from "../case/words";
import { type Runner, setArgs, type Visit } from "./visit";

type ForEachNode = ProgramNode<"for_each">;

function beginForEach(visit: Visit, node: ForEachNode): void {
  const items = render(node.items, visit.scope);
  const limit = node.max_items ?? specDefaults.maxItems;
  if (!Array.isArray(items)) throw new StepFailure("expression_failed", `"items" must be a list, not ${show(items)}.`);
  if (items.length > limit) {
    const message = `There are ${items.length} items, and max_items is ${limit}. Raise it, or filter the list.`;
    throw new StepFailure("max_items", message);
  }
  setArgs(visit, { items });
}

/** Begins the next item if there is room, and ends the step after the last. */
function tendForEach(turn: Turn, lane: Lane, position: number, node: ForEachNode): void {
  const { begun, open } = lane.items ?? { begun: 0, open: 0 };
  const count = itemsOf(turn.step(position)).length;
  if (begun < count && open < (node.concurrency ?? specDefaults.concurrency)) {
    lane.items = { begun: begun + 1, open: open + 1 };
    openLane(turn, { lane: lane.id, step: position, index: begun });
  } else if (open > 0) rest(turn);
  else {
    delete lane.items;
    settle(turn, position, gather(turn, position, count));
  }
}

// Read from the steps at the end, so that the progress, which is written at every commit, does not grow with the items.
function gather(turn: Turn, position: number, count: number): Settlement {
  const last: (Step | undefined)[] = Array.from({ length: count });
  for (const step of stepsFrom(turn.state, position + 1)) {
    const hasOutput = step.status !== "skipped" && !traitsOf(step).hasNoOutput;
    if (step.parent === position && step.index !== undefined && hasOutput) last[step.index] = step;
  }
  return {
    exit: "done",
    output: last.map((step) => step?.output ?? null),
    blind: last.some((step) => step?.memo?.blind),
  };
}

export const forEachRunner: Runner<"for_each"> = { begin: beginForEach, tend: tendForEach };
