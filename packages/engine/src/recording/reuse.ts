import { isJsonObject, type Json, specDefaults } from "@loopgate/spec";
import { replaceArgs } from "../calls/answers";
import { settle } from "../case/settle";
import type { Turn } from "../case/turn";
import type { Entry, Recording } from "./format";
import { fitOutput, subjectOf } from "./match";
import { Shelf } from "./shelf";

const shelves = new WeakMap<Turn, Shelf>();

/** What a retry may take over. A shadow case did nothing for real, but hands on what it took over itself. */
export function reusableEntries({ case: { rollout }, entries, unreached }: Recording): Entry[] {
  const own = entries.filter((entry) => (rollout === "active" ? isWorthReusing(entry) : entry.reused));
  return [...own, ...unreached].sort((a, b) => rankOf(a) - rankOf(b));
}

function isDecided({ exit, unsure }: Entry): boolean {
  return exit === "done" || (exit === "rejected" && !unsure);
}

/** Of like calls, one that was settled is used first: else a try that failed would be sent beside its later success. */
function rankOf(entry: Entry): number {
  if (!entry.mutation || isDecided(entry)) return 0;
  return entry.unsure ? 1 : 2;
}

function isWorthReusing(entry: Entry): boolean {
  // A question without an answer is kept too, so that the answer to a like question is not taken for its own.
  if (entry.node === "wait_human") return !entry.rehearsed;
  if (entry.node === "model") return entry.exit === "done";
  const hasHistory = isDecided(entry) || entry.unsure || entry.approval;
  return Boolean(entry.mutation && hasHistory);
}

/** In a retry, ends a step with what the earlier case got, or tells the gate what is known of the call. */
export function reuseEarlier(turn: Turn, position: number): boolean {
  const { progress } = turn;
  const step = turn.step(position);
  if (!progress.reusable || step.node === "wait" || step.effect === "read_only") return false;
  const shelf = shelves.get(turn) ?? new Shelf(progress.reusable);
  shelves.set(turn, shelf);
  const entry = shelf.find(subjectOf(turn.plan, step));
  if (!entry) return false;

  const output = fitOutput(turn, position, entry);
  const isReused = isDecided(entry) && output !== undefined && hasEnoughApprovals(turn, position, entry, output);
  // Shadow holds the call and settles no doubt, so the entry stays for a later retry.
  if (!isReused && turn.isShadow) return false;

  shelf.useUp(entry);
  progress.reusable = progress.reusable.toSpliced(progress.reusable.indexOf(entry), 1);
  if (entry.approval) replaceArgs(turn, position, entry.approval.args);
  turn.update(position, {}, { approval: entry.approval, unsure: isReused ? undefined : entry.unsure });
  if (!isReused) return false;
  turn.update(position, { reused: true, ...(entry.model !== undefined && { model: entry.model }) });
  settle(turn, position, { exit: entry.exit === "done" ? "done" : "rejected", output, error: entry.error });
  return true;
}

function hasEnoughApprovals(turn: Turn, position: number, entry: Entry, output: Json): boolean {
  const node = turn.nodeAt(position);
  if (node.node !== "wait_human" || entry.exit !== "done") return true;
  const approvers = isJsonObject(output) && Array.isArray(output.by) ? output.by.length : 0;
  return approvers >= (node.approvals ?? specDefaults.approvals);
}
