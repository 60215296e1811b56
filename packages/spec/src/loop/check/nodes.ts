import { formatPath } from "../../problems";
import { routeFields } from "../flow";
import type { NodeKind } from "../nodes";
import { patternProblem } from "../templates/pattern";
import { hasTemplate } from "../templates/syntax";
import { parseInstant } from "../time/instant";
import { kindOf, quote, suggest } from "../words";
import { checkActionNode, checkModelNode } from "./calls";
import type { Checking, PlacedNode } from "./draft";
import { checkAudience, checkDuration, checkName } from "./fields";
import { checkInputs } from "./inputs";
import type { Path } from "./report";
import { checkLoneTemplate, checkTemplates, placeOf } from "./templates";

const templatedFields = [
  "subject",
  "expected",
  "question",
  "details",
  "shadow_output",
  "prompt",
  "system",
  "for",
  "until",
  "reason",
  "output",
] as const;

const checksByKind: Partial<Record<NodeKind, (node: PlacedNode, checking: Checking) => void>> = {
  deterministic_check: checkComparison,
  invoke_action: checkActionNode,
  model: checkModelNode,
  wait: checkWait,
};

export function checkNode(node: PlacedNode, checking: Checking): void {
  const at = (field: string): Path => [...node.path, field];
  const place = placeOf(node);
  checkId(node, checking);
  if (typeof node.when === "string") checkLoneTemplate(node.when, at("when"), place, checking);
  if (typeof node.items === "string") checkLoneTemplate(node.items, at("items"), place, checking);
  else checkTemplates(node.items, at("items"), place, checking);
  for (const field of templatedFields) checkTemplates(node[field], at(field), place, checking);
  checkDuration(node.timeout, at("timeout"), checking.report);
  checkAudience(node.audience, at("audience"), checking);
  checkAudience(node.escalate_to, at("escalate_to"), checking);
  checkInputs(node.fields, at("fields"), place, checking);
  if (node.node) checksByKind[node.node]?.(node, checking);
  for (const field of routeFields) {
    const route = node[field];
    if (route && "goto" in route) checkGoto(route.goto, node, [...at(field), "goto"], checking);
    else checkTemplates(route, at(field), place, checking);
  }
}

function checkId(node: PlacedNode, { nodes, report }: Checking): void {
  if (!node.hasOwnId) return;
  const path = [...node.path, "id"];
  checkName(node.id, path, report);
  const namesakes = nodes.filter(({ id }) => id === node.id);
  const holder = namesakes.find(({ hasOwnId }) => !hasOwnId) ?? namesakes[0];
  if (!holder || holder === node) return;
  const where = formatPath(["spec", ...holder.path]);
  report.error(
    path,
    `Duplicate id: ${quote(node.id)} is the ${holder.hasOwnId ? "id" : "default id"} of ${where}. Choose another.`,
  );
}

function checkGoto(target: string, node: PlacedNode, path: Path, { nodes, report }: Checking): void {
  const ids = node.siblings.map(({ id }) => id);
  if (ids.includes(target)) return;
  const elsewhere = nodes.find(({ id }) => id === target);
  if (!elsewhere) report.error(path, `No node has the id ${quote(target)}. ${suggest(target, ids)}`);
  else if (node.parent) {
    report.error(
      path,
      `A goto stays in its own for_each, and ${quote(target)} is not in that list. To end the item, use {"complete": reason}.`,
    );
  } else {
    report.error(path, `${quote(target)} is inside a for_each, which a goto cannot enter. Go to the for_each itself.`);
  }
}

function checkComparison({ check, expected, path }: PlacedNode, { report }: Checking): void {
  const at = [...path, "expected"];
  if (check === undefined || check === "is_true") return;
  if (expected === undefined) report.error(at, `The check "${check}" needs something to compare with. Add expected.`);
  else if (check === "matches" && typeof expected !== "string") {
    report.error(at, `It must be a regular expression in a string, not ${kindOf(expected)}.`);
  } else if (check === "matches" && typeof expected === "string" && !hasTemplate(expected)) {
    report.willCompile(expected, at);
    const problem = patternProblem(expected);
    if (problem) report.error(at, problem);
  }
}

function checkWait(node: PlacedNode, { report }: Checking): void {
  const { path, until } = node;
  const given = (["for", "until"] as const).filter((field) => field in node || report.hasError([...path, field]));
  if (given.length !== 1)
    report.error(path, 'A wait needs exactly one of "for" (a duration) and "until" (an instant).');
  if (node.for !== undefined && !hasTemplate(node.for)) checkDuration(node.for, [...path, "for"], report, 0);
  if (until !== undefined && !hasTemplate(until) && parseInstant(until) === undefined) {
    report.error(
      [...path, "until"],
      `${quote(until)} is not an instant. Write one with its zone, such as "2030-01-31T09:00:00Z".`,
    );
  }
}
