import type { Json } from "../../json";
import { compileExpression, type Expression } from "../templates/compile";
import { ExpressionError } from "../templates/error";
import { callProblem } from "../templates/problems";
import { hasTemplate, isLoneTemplate, splitTemplates } from "../templates/syntax";
import { listOf, nearest, quote, shorten, suggest } from "../words";
import type { Checking, PlacedNode, Placement } from "./draft";
import type { Path } from "./report";

/** Where a template stands decides what it can read. */
export interface Place {
  names: readonly string[];
  /** The innermost for_each around it. */
  within?: PlacedNode | undefined;
}

const CASE_NAMES = ["inputs", "steps", "trigger", "case"];
export const inWebhook: Place = { names: ["trigger"] };
export const inInputDefault: Place = { names: ["inputs", "trigger", "case"] };
export const inCase: Place = { names: CASE_NAMES };

export function placeOf({ parent }: Placement, ...more: string[]): Place {
  return { names: [...new Set([...CASE_NAMES, ...(parent ? ["item", "index"] : []), ...more])], within: parent };
}

const TYPE_NAMES = ["int", "uint", "double", "bool", "string", "bytes", "list", "map", "null_type", "type"];
const STEP_FIELDS = ["output", "status", "error", "visits"];
const FIXED_FIELDS = new Map([
  ["trigger", ["source", "due_at", "body", "headers", "query"]],
  ["event", ["body", "headers"]],
  ["case", ["id", "rollout", "started_at", "previous_started_at"]],
]);

/** Checks the templates in every string of a value. */
export function checkTemplates(value: Json | undefined, path: Path, place: Place, checking: Checking): void {
  if (typeof value === "object" && value !== null) {
    for (const [key, inner] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      checkTemplates(inner, [...path, key], place, checking);
    }
  }
  if (typeof value !== "string" || !hasTemplate(value)) return;
  const { report } = checking;
  const attempt = (work: () => void): void => {
    try {
      work();
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      report.error(path, error.message);
    }
  };
  attempt(() => {
    for (const expression of new Set(
      splitTemplates(value).flatMap((piece) => ("text" in piece ? [] : piece.expression)),
    )) {
      report.willCompile(expression, path);
      attempt(() => checkExpression(compileExpression(expression), path, place, checking));
    }
  });
}

/** For a field that must yield something other than text. */
export function checkLoneTemplate(text: string, path: Path, place: Place, checking: Checking): void {
  if (!isLoneTemplate(text)) {
    const wayOut = hasTemplate(text) ? "with nothing around it" : `such as "{{ ${shorten(text, 60) || "…"} }}"`;
    checking.report.error(path, `This would always be text. Write exactly one template, ${wayOut}.`);
  }
  checkTemplates(text, path, place, checking);
}

function checkExpression(expression: Expression, path: Path, place: Place, checking: Checking): void {
  const refuse = (problem: string | undefined): void => {
    if (problem) checking.report.error(path, `In {{ ${shorten(expression.source)} }}: ${problem}`);
  };
  for (const problem of new Set(expression.calls.map(callProblem))) refuse(problem);
  for (const names of expression.paths) refuse(referenceProblem(names, place, checking));
}

function referenceProblem([name = "", field, part]: string[], place: Place, checking: Checking): string | undefined {
  if (field === undefined && TYPE_NAMES.includes(name)) return undefined;
  if (!place.names.includes(name)) return unknownName(name, place, checking);
  if (field === undefined) return undefined;
  if (name === "steps") return stepProblem(field, part, place, checking);
  if (name === "trigger" && field === "headers" && part !== undefined && part !== part.toLowerCase()) {
    return `header names are in lower case. Write ${quote(part.toLowerCase())}.`;
  }
  if (name === "inputs") {
    const declared = inputNames(checking);
    if (!checking.draft.inputs || declared.includes(field)) return undefined;
    return `there is no input ${quote(field)}. ${suggestField("inputs", field, declared, "Declare it in spec.inputs.")}`;
  }
  const fields = FIXED_FIELDS.get(name);
  return fields && !fields.includes(field) ? `${name} has no ${quote(field)}. ${suggest(field, fields)}` : undefined;
}

function inputNames({ draft }: Checking): string[] {
  return draft.inputs?.flatMap((input) => input?.name ?? []) ?? [];
}

function unknownName(name: string, place: Place, checking: Checking): string {
  const inScope = `Here you can use ${listOf(place.names)}.`;
  if (name === "item" || name === "index") return `${name} exists only in the nodes inside a for_each. ${inScope}`;
  if (name === "event") return `event exists only in a wait_event's match. Later, read steps.<id>.output. ${inScope}`;
  if (CASE_NAMES.includes(name)) return `${name} is not known yet when this is evaluated. ${inScope}`;
  const meant =
    (inputNames(checking).includes(name) && `inputs.${name}`) ||
    (checking.nodes.some(({ id }) => id === name) && `steps.${name}`) ||
    nearest(name, place.names);
  return `nothing is named ${quote(name)}. ${meant ? `Did you mean ${quote(meant)}?` : inScope}`;
}

function stepProblem(id: string, field: string | undefined, place: Place, { nodes }: Checking): string | undefined {
  const enclosing = new Set<PlacedNode | undefined>([undefined]);
  for (let loop = place.within; loop; loop = loop.parent) enclosing.add(loop);
  const node = nodes.find((each) => each.id === id);
  if (!node) {
    const visible = nodes.filter(({ parent }) => enclosing.has(parent)).map((each) => each.id);
    return `no node has the id ${quote(id)}. ${suggestField("steps", id, visible, "Give a node that id.")}`;
  }
  if (!enclosing.has(node.parent)) {
    return `${quote(id)} runs once for each item, so only its for_each can read it. Use steps.${node.parent?.id}.output.`;
  }
  if (field === undefined || STEP_FIELDS.includes(field)) return undefined;
  const near = nearest(field, STEP_FIELDS) ?? `output.${field}`;
  return `a step has ${listOf(STEP_FIELDS)}, and no ${quote(field)}. Did you mean ${quote(`steps.${id}.${near}`)}?`;
}

/** CEL reads `steps.look-up` as a subtraction. */
function suggestField(owner: string, field: string, known: string[], otherwise: string): string {
  const hyphenated = known.find((name) => name.startsWith(`${field}-`));
  return hyphenated ? `Write ${owner}['${hyphenated}'] for a name with a hyphen.` : suggest(field, known, otherwise);
}
