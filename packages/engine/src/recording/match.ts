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

/**
 * The index of the first entry that best matches a step, or -1. An id alone never matches across the items of a
 * `for_each`: the answer about one item says nothing of another.
 */
export function findEntry(entries: readonly Entry[], wanted: Subject): number {
  const sameContent = (entry: Entry): boolean => entry.content === wanted.content;
  const sameItem = (entry: Entry): boolean => entry.item === wanted.item;
  const sameId = (entry: Entry): boolean => entry.id === wanted.id;
  const bothNamed = (entry: Entry): boolean => entry.ownId && wanted.ownId;
  const mayBeSameQuestion = (entry: Entry): boolean => sameContent(entry) && (sameId(entry) || !bothNamed(entry));

  const rules: ((entry: Entry) => boolean)[] =
    wanted.node === "wait_human"
      ? [
          (entry) => sameItem(entry) && mayBeSameQuestion(entry),
          (entry) => sameItem(entry) && bothNamed(entry) && sameId(entry),
          mayBeSameQuestion,
        ]
      : [(entry) => sameItem(entry) && sameContent(entry), sameContent];
  if (wanted.node === "model") rules.push((entry) => sameItem(entry) && sameId(entry));

  for (const rule of rules) {
    const index = entries.findIndex((entry) => entry.node === wanted.node && rule(entry));
    if (index !== -1) return index;
  }
  return -1;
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
