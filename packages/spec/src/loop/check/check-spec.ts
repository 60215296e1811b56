import { isJsonObject } from "../../json";
import type { Problem } from "../../problems";
import { specLimits } from "../limits";
import { type Spec, specSchema } from "../spec";
import { kindOf } from "../words";
import { checkBlocks } from "./blocks";
import { type Checking, type Draft, placeNodes, type SpecContext } from "./draft";
import { checkInputs } from "./inputs";
import { checkNode } from "./nodes";
import { Report } from "./report";
import { salvage } from "./shape";
import { checkStorable } from "./storage";
import { inInputDefault } from "./templates";
import { tools } from "./tools";
import { checkTrigger } from "./trigger";
import { addWarnings } from "./warnings";

export interface SpecCheck {
  /** With its defaults filled in. Null exactly when there are errors. */
  spec: Spec | null;
  errors: Problem[];
  warnings: Problem[];
}

/** Everything that compose refuses or warns of, all at once. Without a context, it skips what needs a Mind. */
export function checkSpec(draft: unknown, context?: SpecContext): SpecCheck {
  const report = new Report();
  report.collect(() => runChecks(draft, context, report));
  const { errors, warnings } = report;
  return { spec: errors.length === 0 ? specSchema.parse(draft) : null, errors, warnings };
}

function runChecks(given: unknown, context: SpecContext | undefined, report: Report): void {
  if (!isJsonObject(given)) {
    report.error([], `A spec must be an object with purpose, trigger and nodes, not ${kindOf(given)}.`);
    return;
  }
  checkStorable(given, report);
  const count = countNodes(given.nodes);
  const tooMany = count > specLimits.nodes;
  if (tooMany) {
    report.error(
      ["nodes"],
      `It has ${count} nodes, nested ones included, and a spec may have ${specLimits.nodes}. Split the loop.`,
    );
  }
  // Several checks compare each node with every other, so far past the limit they are not worth their time.
  if (count > specLimits.nodes * 5) return;

  const draft = salvage(specSchema, given, [], report) as Draft;
  const checking: Checking = { ...context, draft, nodes: placeNodes(draft), report, tools };
  checkTrigger(checking);
  checkInputs(draft.inputs, ["inputs"], inInputDefault, checking);
  for (const node of checking.nodes) checkNode(node, checking);
  checkBlocks(checking);
  addWarnings(checking);
}

function countNodes(nodes: unknown): number {
  if (!Array.isArray(nodes)) return 0;
  return nodes.reduce((sum: number, node) => sum + 1 + (isJsonObject(node) ? countNodes(node.nodes) : 0), 0);
}
