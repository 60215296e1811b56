import { isJsonObject, type Json, type JsonObject } from "../../json";
import { actionTraitsOf } from "../built-ins/index";
import type { Catalog } from "../catalog";
import { describeAudience, describeRoute, describeSpan, describeValue } from "../describe/phrases";
import { routeFields } from "../flow";
import { type Audience, describeNode, nodeFields, type Route } from "../nodes";
import type { ProgramNode } from "../program";
import { addsPeople, changeOf, differs, type SpecChange, type Widening } from "./change";

const labels: Record<string, string> = {
  "retry.max_attempts": "the number of attempts",
  "retry.backoff": "the pause before a retry",
};

/** The args of a built-in action that say where a call goes. */
const TARGET_ARGS = ["args.connection", "args.method", "args.path", "args.to"];
const AMOUNTS = ["retry.max_attempts", "max_output_tokens", "max_items", "concurrency"];

export function isMutation(node: ProgramNode, catalog: Catalog): boolean {
  return node.node === "invoke_action" && catalog.actions.get(node.action)?.effect !== "read_only";
}

/** A node's written fields, with `args` and `retry` opened up, so that one changed argument is one change. */
function fieldsOf(node: ProgramNode): Map<string, Json> {
  const { id, hasOwnId, nodes: _nested, ...fields } = node as unknown as JsonObject;
  const entries = Object.entries({ ...(hasOwnId ? { id } : {}), ...fields } as JsonObject);
  return new Map(
    entries.flatMap(([key, value]): [string, Json][] =>
      (key === "args" || key === "retry") && isJsonObject(value)
        ? Object.entries(value).map(([name, inner]) => [`${key}.${name}`, inner])
        : [[key, value]],
    ),
  );
}

export function diffNodeFields(old: ProgramNode, node: ProgramNode, path: string, catalog: Catalog): SpecChange[] {
  const [oldFields, fields] = [fieldsOf(old), fieldsOf(node)];
  return [...new Set([...oldFields.keys(), ...fields.keys()])].flatMap((field) => {
    const [name, part] = field.split(".");
    const rule = nodeFields(node).find((each) => each.name === name);
    const implied = part && isJsonObject(rule?.implied) ? rule.implied[part] : rule?.implied;
    const [before, after] = [oldFields, fields].map((all) => (all.has(field) ? all.get(field) : implied));
    if (!differs(before, after)) return [];
    const label =
      labels[field] ?? (field.startsWith("args.") ? `the argument ${field.slice(5)}` : (rule?.label ?? `the ${field}`));
    const text = `In “${describeNode(node)}”, ${label} is now ${show(field, after)} (was ${show(field, before)}).`;
    const widens = wideningOf(node, field, before, after, catalog);
    return changeOf(`${path}.${field}`, oldFields.get(field), fields.get(field), text, widens);
  });
}

function show(field: string, value: Json | undefined): string {
  if (value === undefined) return "not set";
  if (field === "when" && typeof value === "boolean") return value ? "always" : "never";
  if (routeFields.some((name) => name === field)) return describeRoute(value as Route);
  if (field === "audience" || field === "escalate_to") return describeAudience(value as Audience);
  return ["timeout", "for", "retry.backoff"].includes(field) ? describeSpan(String(value)) : describeValue(value);
}

function wideningOf(
  node: ProgramNode,
  field: string,
  before: Json | undefined,
  after: Json | undefined,
  catalog: Catalog,
): Widening {
  const isGuard = node.node === "wait_human" || node.node === "deterministic_check";
  const goesOn = (route: unknown): boolean => isJsonObject(route) && ("continue" in route || "goto" in route);
  if (field === "audience" || field === "escalate_to") {
    return addsPeople((before ?? []) as Audience, (after ?? []) as Audience) ? "audience" : null;
  }
  if (AMOUNTS.includes(field)) return Number(after) > Number(before) ? "budget" : null;
  if (field === "approvals") return Number(after) < Number(before) ? "autonomy" : null;
  if (field === "on_reject" || (isGuard && field.startsWith("on_"))) return goesOn(after) ? "autonomy" : null;
  if (isGuard) return field === "when" && after !== true ? "autonomy" : null;
  if (node.node !== "invoke_action" || !isMutation(node, catalog)) return null;
  if (field === "idempotent") return after ? "autonomy" : null;
  if (field === "when") return before === true || after === false ? null : "effects";
  return field === "action" || (actionTraitsOf(node.action).connections && TARGET_ARGS.includes(field))
    ? "effects"
    : null;
}
