import { isJsonObject, type Json } from "@loopgate/spec";
import { argsOf } from "../case/scope";
import type { Step } from "../case/state";
import { clip, show } from "../case/words";
import type { Mutation } from "../recording/format";

export function describeArgs(args: Json): string {
  if (!isJsonObject(args)) return show(args);
  const fields = Object.entries(args).map(([name, value]) => `${name} ${show(value)}`);
  return clip(fields.join(", "), 400) || "no args";
}

export function describeCall({ action, args }: Pick<Mutation, "action" | "args">): string {
  return `${action} with ${describeArgs(args)}`;
}

export function describeNeed(step: Step): string {
  return `needs ${needOf(step)}, which this case never had`;
}

function needOf(step: Step): string {
  const { id, node, action = "", args, memo } = step;
  if (node === "wait_human") return `an answer to ${show(argsOf(step).question ?? null)}`;
  if (memo?.digest) return `a turn of the model at ${id}, after this prompt and these tools and results`;
  if (node === "model") return `a model's result for ${id}`;
  if (node === "wait_event") return `a delivery that matches at ${id}`;
  if (node === "wait") return `the end of the wait at ${id}`;
  return `${memo?.gated ? "the owner's approval" : "the result"} of ${describeCall({ action, args })}`;
}
