import { canonicalJson, checkFields, type Input, isJsonObject, type Json } from "@loopgate/spec";
import { answerProblems, isAgentsTurn } from "../agent/conversation";
import type { Plan } from "../case/plan";
import { argsOf } from "../case/scope";
import type { Step } from "../case/state";
import type { Turn } from "../case/turn";
import { matches } from "../nodes/event";
import { pickAsBefore } from "../nodes/pick";
import type { Entry, Subject } from "./format";

export function subjectOf(plan: Plan, step: Step): Subject {
  const { id, node, memo } = step;
  const ownId = plan.places.get(id)?.node.hasOwnId ?? false;
  // As a kind of their own, an agent's turns are never matched by id alone.
  const kind = isAgentsTurn(step) ? "agent" : node;
  return { node: kind, id, ownId, content: canonicalJson(contentOf(step)), ...(memo?.item && { item: memo.item }) };
}

function contentOf(step: Step): unknown {
  const args = argsOf(step);
  if (step.node === "invoke_action") return [step.action, step.memo?.intended ?? args];
  if (step.node === "wait_event") return args.match;
  if (step.node === "model") return [args.role, step.memo?.digest ?? args.prompt];
  return step.node === "wait_human" ? args.question : args;
}

function fieldsOf(step: Step): Input[] {
  return step.node === "wait_human" ? ((argsOf(step).fields ?? []) as Input[]) : [];
}

export function emptiedFields(step: Step): string[] | undefined {
  const values = isJsonObject(step.output) ? step.output.values : undefined;
  if (!isJsonObject(values)) return undefined;
  const emptied = fieldsOf(step).filter((field) => (field.default ?? null) !== null && values[field.name] === null);
  return emptied.length > 0 ? emptied.map(({ name }) => name) : undefined;
}

/** An entry's output as this step would have it. Undefined if it does not fit the node's present schema or fields. */
export function fitOutput(turn: Turn, position: number, { exit, output, emptied, ticks }: Entry): Json | undefined {
  const node = turn.nodeAt(position);
  if (exit !== "done") return output;
  if (node.node === "wait_event") return matches(turn, position, output) === true ? output : undefined;
  if (node.node === "model") {
    return answerProblems(turn.step(position), node.output_schema, output).length === 0 ? output : undefined;
  }
  if (node.node !== "wait_human" || !isJsonObject(output) || !isJsonObject(output.values)) return output;
  const fields = fieldsOf(turn.step(position));
  // A field that was merely left empty takes a default that a revision has given it since.
  const given = Object.entries(output.values).filter(([name, value]) =>
    fields.some((field) => field.name === name && (value !== null || field.type === "json" || emptied?.includes(name))),
  );
  const { values, problems } = checkFields(fields, Object.fromEntries(given), "values");
  const { picked: _earlier, ...answer } = output;
  const picked = pickAsBefore(turn.step(position), ticks);
  return problems.length === 0 && picked ? { ...answer, values, ...picked } : undefined;
}
