import type { Json } from "../../json";
import type { Route } from "../nodes";
import { type ProgramNode, specDefaults } from "../program";
import { countOf, shorten } from "../words";
import { describeAudience, describeSpan, describeUse } from "./phrases";
import { actionUseOf } from "./uses";

const relations = {
  equals: "equals",
  not_equals: "does not equal",
  contains: "contains",
  matches: "matches",
  greater_than: "is greater than",
  less_than: "is less than",
  is_true: "is true",
};

/** A value on one line. A lone template is shown as its bare expression. */
export function describeValue(value: Json | undefined): string {
  const isTemplate = typeof value === "string" && value.lastIndexOf("{{") === 0 && value.endsWith("}}");
  return shorten(isTemplate ? value.slice(2, -2) : JSON.stringify(value ?? null));
}

/** Where a route leads, to follow "then": "go to retry". */
export function describeRoute(route: Route): string {
  if ("goto" in route) return `go to ${route.goto}`;
  if ("continue" in route) return "carry on";
  const [[ending, reason] = []] = Object.entries(route);
  return `${ending} (${shorten(reason ?? "", 60)})`;
}

/** What a node does, in one plain line with no full stop. */
export function describeNode(node: ProgramNode): string {
  switch (node.node) {
    case "deterministic_check": {
      const expected = node.check === "is_true" ? "" : ` ${describeValue(node.expected)}`;
      return `Check that ${describeValue(node.subject)} ${relations[node.check]}${expected}`;
    }
    case "wait_human": {
      const { audience = specDefaults.audience, approvals = specDefaults.approvals } = node;
      const whom =
        approvals > 1 ? `${describeAudience(audience, "and")} for ${approvals} approvals` : describeAudience(audience);
      return `Ask ${whom}: ${shorten(node.question)}`;
    }
    case "invoke_action":
      return `Call ${describeUse(actionUseOf(node))}`;
    case "model":
      return `Ask the ${node.role ?? specDefaults.modelRole} model: ${shorten(node.prompt)}`;
    case "for_each":
      return Array.isArray(node.items)
        ? `For each of ${countOf(node.items.length, "item")}`
        : `For each item of ${describeValue(node.items)}`;
    case "wait":
      return node.for === undefined ? `Wait until ${shorten(node.until ?? "")}` : `Wait ${describeSpan(node.for)}`;
    case "complete_escalate": {
      const whom = node.escalate_to ? ` to ${describeAudience(node.escalate_to)}` : "";
      const ending = node.outcome === "complete" ? "Complete the case" : `Escalate${whom}`;
      return node.reason ? `${ending}: ${shorten(node.reason)}` : ending;
    }
  }
}
