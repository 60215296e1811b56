import { canonicalJson, isJsonObject, type Json, specDefaults } from "@loopgate/spec";
import { turnBehind } from "../agent/conversation";
import { replaceArgs } from "../calls/edits";
import { isMutation } from "../case/reader";
import { settle } from "../case/settle";
import type { Turn } from "../case/turn";
import { positionsPicked } from "../nodes/pick";
import type { Entry } from "./format";
import { fitOutput, subjectOf } from "./match";
import { isDecided, isMadeAfresh, sentArgs } from "./reusable";
import { Shelf } from "./shelf";

const shelves = new WeakMap<Turn, Shelf>();

/** In a retry, ends a step with what the earlier case got, or tells the gate what is known of the call. */
export function reuseEarlier(turn: Turn, position: number): boolean {
  const { progress } = turn;
  const step = turn.step(position);
  if (!progress.reusable || step.node === "wait") return false;
  // A read is made anew, unless a turn that was taken over chose it: the turns that follow rest on what it gave then.
  if (isMadeAfresh(step) && !turnBehind(turn, step)?.reused) return false;
  const shelf = shelves.get(turn) ?? new Shelf(progress.reusable);
  shelves.set(turn, shelf);
  const entry = shelf.find(subjectOf(turn.plan, step));
  const output = entry && outputToReuse(turn, position, entry);
  // Shadow holds the call and settles no doubt, so the entry stays for a later retry.
  if (output === undefined && turn.isShadow) return false;

  if (entry) {
    useUp(turn, entry);
    if (entry.approval) replaceArgs(turn, position, entry.approval.args);
    turn.update(position, {}, { approval: entry.approval, unsure: entry.unsure });
  }
  if (!entry || output === undefined) {
    if (isMutation(step) && !entry?.unsure) noteEarlierTry(turn, position, entry);
    return false;
  }
  const picked = positionsPicked(step, entry.ticks);
  turn.update(position, { reused: true, ...(entry.model !== undefined && { model: entry.model }) }, { picked });
  settle(turn, position, { exit: entry.exit === "done" ? "done" : "rejected", output, error: entry.error });
  return true;
}

function useUp(turn: Turn, entry: Entry): void {
  shelves.get(turn)?.useUp(entry);
  turn.progress.reusable = turn.progress.reusable?.filter((each) => each !== entry);
}

/** Undefined if the step must be made, or asked about, again. */
function outputToReuse(turn: Turn, position: number, entry: Entry): Json | undefined {
  const output = isDecided(entry) ? fitOutput(turn, position, entry) : undefined;
  if (output === undefined || !hasEnoughApprovals(turn, position, entry, output)) return undefined;
  // A person said that it took effect, and gave no output. If a later step reads one, they are asked for it.
  const lacksOutput = entry.unsure && output === null && isOutputRead(turn, turn.step(position).id);
  return lacksOutput && !turn.isShadow ? undefined : output;
}

function isOutputRead({ plan }: Turn, id: string): boolean {
  return [...plan.places.values()].some(({ needs, whenNeeds }) =>
    [...needs, ...whenNeeds].some((needed) => needed === id || needed === "*"),
  );
}

function hasEnoughApprovals(turn: Turn, position: number, entry: Entry, output: Json): boolean {
  const node = turn.nodeAt(position);
  if (node.node !== "wait_human" || entry.exit !== "done") return true;
  const approvers = isJsonObject(output) && Array.isArray(output.by) ? output.by.length : 0;
  return approvers >= (node.approvals ?? specDefaults.approvals);
}

/** The calls of a step's action that took effect, or may have, and that nothing in this case has matched yet. */
function unmatchedCalls(turn: Turn, position: number): Entry[] {
  const ofAction = `[${canonicalJson(turn.step(position).action)},`;
  return (turn.progress.reusable ?? []).filter(
    ({ mutation, content, exit, unsure }) => mutation && (exit === "done" || unsure) && content.startsWith(ofAction),
  );
}

/** Has the gate ask first, if the call may be an earlier one with other args, or if its own last try is in question. */
function noteEarlierTry(turn: Turn, position: number, own: Entry | undefined): void {
  const { id, memo } = turn.step(position);
  // An item whose very call is known to have come to nothing is not mistaken for another item.
  const mayBeThis = ({ item }: Entry): boolean => !own?.item || own.item !== memo?.item || item === own.item;
  const likeness = (entry: Entry): number => 2 * Number(entry.item === memo?.item) + Number(entry.id === id);
  const [sent] = unmatchedCalls(turn, position)
    .filter(mayBeThis)
    .sort((a, b) => likeness(b) - likeness(a));
  if (sent) {
    const earlier = { outcome: sent.exit === "done" ? "succeeded" : "unknown", args: sentArgs(sent) } as const;
    turn.update(position, {}, { earlier, approval: undefined });
  } else if (own?.askAgain) {
    const outcome = own.exit === "rejected" || own.exit === "failed" ? own.exit : "unsent";
    const earlier = { outcome, args: sentArgs(own), ...(own.error && { message: own.error.message }) } as const;
    turn.update(position, {}, { earlier, approval: undefined });
  }
}

/** A person says that the earlier call on the card is this one. The step takes its place, and nothing is sent. */
export function takeEarlierCall(turn: Turn, position: number, output: Json | undefined): void {
  const { earlier, shown = "" } = turn.memo(position);
  if (!earlier) return;
  const { args } = earlier;
  const entry = unmatchedCalls(turn, position).find((each) => canonicalJson(sentArgs(each)) === canonicalJson(args));
  if (entry) useUp(turn, entry);
  replaceArgs(turn, position, args);
  const known = entry?.exit === "done" && !entry.unsure;
  turn.update(position, { reused: true }, { approval: { fingerprint: shown, args }, unsure: !known || undefined });
  settle(turn, position, { exit: "done", output: output ?? entry?.output ?? null });
}
