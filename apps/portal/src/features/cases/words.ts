import {
  type CaseTrigger,
  type Json,
  type ListedCase,
  type NodeKind,
  type Outcome,
  type StepView,
  stringifyJson,
} from "@loopgate/spec";
import { isObject, toText } from "../../lib/values";
import { nodeLooks } from "../../ui/kinds";

export const sourceWords: Record<CaseTrigger["source"], string> = {
  schedule: "Schedule",
  webhook: "Webhook",
  manual: "By hand",
};

export function startedBy({ started_by, trigger, retry_of }: ListedCase): string {
  if (!started_by || started_by.kind === "gateway") return sourceWords[trigger.source];
  return `${started_by.name}${started_by.kind === "agent" ? " (agent)" : ""}${retry_of ? ", as a retry" : ""}`;
}

/** An expression's failure is worded for its author. This is for the owner. */
export function plainCause({ code, reason }: Outcome): string | undefined {
  if (code !== "expression_failed") return undefined;
  const missing = new Set(
    Array.from(reason.matchAll(/with has\(trigger\.body\.([\w.]+)\)/g), ([, path]) => `“${path}”`),
  );
  if (missing.size === 0) return "The loop could not work out a value that it needs.";
  return `It needs a delivery with ${[...missing].join(" and ")}, and did not get one.`;
}

/** The first plain values in some JSON, on one line: "order: 1042 · amount: 80". */
export function glance(value: Json, most = 4): string {
  if (!isObject(value)) return value === null ? "" : stringifyJson(value).slice(0, 200);
  const parts = Object.entries(value).map(([name, inner]) =>
    isObject(inner) ? glance(inner, most) : `${name}: ${toText("string", inner).slice(0, 80)}`,
  );
  return parts.filter(Boolean).slice(0, most).join(" · ");
}

function toolsOf({ args }: StepView): string {
  const tools = isObject(args) && Array.isArray(args.tools) ? args.tools.filter(isObject) : [];
  return tools.length > 0 ? `with ${tools.map(({ name }) => name).join(", ")}` : "";
}

/** What a step did, from the values that it really had. */
export function stepHeadline(step: StepView): { kind: string; text: string } {
  if (step.tool !== undefined)
    return { kind: "Call", text: [step.action ?? step.tool, glance(step.args)].filter(Boolean).join(" with ") };
  if (step.node === "agent") return { kind: nodeLooks.agent.label, text: toolsOf(step) };
  const look = nodeLooks[step.node as NodeKind];
  const arg = (name: string): string =>
    toText("string", isObject(step.args) ? step.args[name] : undefined).slice(0, 200);
  return { kind: look?.label ?? step.node, text: look?.headline?.(arg, step) ?? "" };
}
