import type { Json } from "../../json";
import { formatPath } from "../../problems";
import { type Audience, nodeFields, type Route, traitsOf } from "../nodes";
import type { Field } from "../nodes/descriptor";
import { quote, suggest } from "../words";
import type { Checking, DraftInput, PlacedNode } from "./draft";
import { checkAudience, checkDuration, checkName } from "./fields";
import { checkInputs } from "./inputs";
import type { Path } from "./report";
import { checkLoneTemplate, checkTemplates, placeOf } from "./templates";

export function checkNode(node: PlacedNode, checking: Checking): void {
  checkId(node, checking);
  for (const { name, holds, value } of nodeFields(node)) {
    if (holds && holds !== "own" && value !== undefined) checkField(holds, value, [...node.path, name], node, checking);
  }
  traitsOf(node).check?.(node, checking);
}

function checkField(holds: Field["holds"], value: Json, path: Path, node: PlacedNode, checking: Checking): void {
  const target = holds === "route" && (value as Partial<Extract<Route, { goto: string }>>).goto;
  if (typeof target === "string") checkGoto(target, node, [...path, "goto"], checking);
  else if (holds === "duration") checkDuration(value as string, path, checking.report);
  else if (holds === "audience") checkAudience(value as Audience, path, checking);
  else if (holds === "inputs") checkInputs(value as DraftInput[], path, placeOf(node), checking);
  else if (holds === "value" && typeof value === "string") checkLoneTemplate(value, path, placeOf(node), checking);
  else checkTemplates(value, path, placeOf(node), checking);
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
