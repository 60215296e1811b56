import { canonicalJson, isJsonObject, type Json } from "@loopgate/spec";
import { argsOf } from "../case/scope";
import type { Step } from "../case/state";
import { clip, show } from "../case/words";
import type { Mutation, ReplaySide } from "../recording/format";
import { groupBy } from "../recording/group-by";

/** A mutation of the replayed case. */
interface Intended {
  mutation: Mutation;
  /** A person would have a say first. Unlike `how`, this is known in shadow too. */
  asked: boolean;
  /** It would go out now, and did not then. */
  unsent: boolean;
}

const UNASKED = ", and it would go out unasked";

function keyOf({ action, args }: Mutation): string {
  return canonicalJson([action, args]);
}

function describeArgs(args: Json): string {
  if (!isJsonObject(args)) return show(args);
  const fields = Object.entries(args).map(([name, value]) => `${name} ${show(value)}`);
  return clip(fields.join(", "), 400) || "no args";
}

function describeCall({ action, args }: Pick<Mutation, "action" | "args">): string {
  return `${action} with ${describeArgs(args)}`;
}

/**
 * `changes` make the verdict `different`, and `notes` only inform. Of a replay that stopped early (not `isWhole`),
 * nothing can be said about the calls that it never came to.
 */
export function compareMutations(
  before: Mutation[],
  after: Intended[],
  isWhole: boolean,
): { changes: string[]; notes: string[] } {
  const changes: string[] = [];
  const notes: string[] = [];
  const added: Intended[] = [];
  const unmatched = groupBy(before, keyOf);
  for (const intended of after) {
    const { mutation, asked, unsent } = intended;
    const twin = unmatched.get(keyOf(mutation))?.shift();
    if (!twin) added.push(intended);
    else if (unsent && twin.how !== "held") {
      changes.push(`would now call ${describeCall(mutation)}, which was stopped before${asked ? "" : UNASKED}`);
    } else if (twin.how === "asked" && mutation.how === "unasked") {
      notes.push(`would still call ${describeCall(mutation)}, but it would now go out unasked`);
    }
  }

  const dropped = groupBy(isWhole ? [...unmatched.values()].flat() : [], (mutation) => mutation.action);
  for (const { mutation, asked } of added) {
    const old = dropped.get(mutation.action)?.shift();
    const call = describeCall(mutation);
    const change = old ? `would now call ${call} instead of ${describeArgs(old.args)}` : `would now also call ${call}`;
    changes.push(change + (asked ? "" : UNASKED));
  }
  for (const mutation of [...dropped.values()].flat()) changes.push(`would no longer call ${describeCall(mutation)}`);

  const isMoved = (mutation: Mutation, index: number): boolean =>
    keyOf(mutation) !== keyOf(after[index]?.mutation ?? mutation);
  if (isWhole && changes.length === 0 && before.some(isMoved))
    changes.push("would now make its calls in another order");
  return { changes, notes };
}

export function describeEnding(before: ReplaySide, { status, outcome }: ReplaySide): string {
  const cause = status !== "completed" && outcome ? `: ${clip(outcome.reason, 300)}` : "";
  return `would now end ${status} instead of ${before.status}${cause}`;
}

export function describeNeed(step: Step): string {
  return `needs ${needOf(step)}, which this case never had`;
}

function needOf(step: Step): string {
  const { id, node, action = "", args, memo } = step;
  if (node === "wait_human") return `an answer to ${show(argsOf(step).question ?? null)}`;
  if (node === "model") return `a model's result for ${id}`;
  if (node === "wait") return `the end of the wait at ${id}`;
  return `${memo?.gated ? "the owner's approval" : "the result"} of ${describeCall({ action, args })}`;
}
