import { canonicalJson, checkAgainstSchema, checkValues, type Input, isJsonObject, type Json } from "@loopgate/spec";
import type { Plan } from "../case/plan";
import { argsOf } from "../case/scope";
import type { Step } from "../case/state";
import type { Turn } from "../case/turn";
import type { Entry, Subject } from "./format";

export function subjectOf(plan: Plan, step: Step): Subject {
  const { id, node, memo } = step;
  const ownId = plan.places.get(id)?.node.hasOwnId ?? false;
  return { node, id, ownId, content: canonicalJson(contentOf(step)), ...(memo?.item && { item: memo.item }) };
}

function contentOf(step: Step): unknown {
  const args = argsOf(step);
  if (step.node === "invoke_action") return [step.action, step.memo?.intended ?? args];
  if (step.node === "model") return [args.role, args.prompt];
  return step.node === "wait_human" ? args.question : args;
}

/** An entry's output as this step would have it. Undefined if it does not fit the node's present schema or fields. */
export function fitOutput(turn: Turn, position: number, { exit, output }: Entry): Json | undefined {
  const node = turn.nodeAt(position);
  if (exit !== "done") return output;
  if (node.node === "model" && node.output_schema) {
    return checkAgainstSchema(node.output_schema, output, "output").length === 0 ? output : undefined;
  }
  if (node.node !== "wait_human" || !isJsonObject(output) || !isJsonObject(output.values)) return output;
  const fields = (argsOf(turn.step(position)).fields ?? []) as Input[];
  const given = Object.entries(output.values).filter(([name]) => fields.some((field) => field.name === name));
  const { values, problems } = checkValues(fields, Object.fromEntries(given), "values");
  return problems.length === 0 ? { ...output, values } : undefined;
}
