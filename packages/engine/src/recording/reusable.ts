import { actionTraitsOf, canonicalJson, isJsonObject, type JsonObject, parseJson } from "@loopgate/spec";
import type { Step } from "../case/state";
import type { Entry, Recording } from "./format";

/** What a retry may take over. A shadow case did nothing for real, but hands on what it took over itself. */
export function reusableEntries({ case: { rollout }, entries, unreached, result }: Recording): Entry[] {
  // Whoever retries a case that ended on a no wants it asked again. An earlier no, which the case went on from, stands.
  const finalNo = entries.findLast(({ exit }) => exit === "rejected");
  const isFinal = result.status === "rejected" || finalNo === entries.at(-1);
  const own = entries
    .filter((entry) => (rollout === "active" ? isWorthReusing(entry) : entry.reused))
    .map((entry) => ((isFinal && entry === finalNo) || isFailedEdit(entry) ? toBeAskedAgain(entry) : entry));
  return [...own, ...unreached].sort((a, b) => rankOf(a) - rankOf(b));
}

/** The recording for a retry that puts every question and card to people again. What was sent is still not repeated. */
export function withoutAnswers(recording: Recording): Recording {
  const forget = (entry: Entry): Entry => {
    const isUnsent = entry.exit === "rejected" || (entry.approval && entry.exit !== "done");
    return entry.node === "wait_human" || isUnsent ? toBeAskedAgain(entry) : entry;
  };
  return { ...recording, entries: recording.entries.map(forget), unreached: recording.unreached.map(forget) };
}

/** A call in doubt is put to a person anyway. */
function toBeAskedAgain(entry: Entry): Entry {
  return entry.unsure ? entry : { ...entry, askAgain: true };
}

function isFailedEdit(entry: Entry): boolean {
  const { exit, approval } = entry;
  return (
    exit === "failed" && approval !== undefined && canonicalJson(approval.args) !== canonicalJson(intendedArgs(entry))
  );
}

export function isDecided({ exit, unsure, askAgain }: Entry): boolean {
  return !askAgain && (exit === "done" || (exit === "rejected" && !unsure));
}

/** Of like calls, one that was settled is used first: else a try that failed would be sent beside its later success. */
function rankOf(entry: Entry): number {
  if (!entry.mutation || isDecided(entry)) return 0;
  return entry.unsure ? 1 : 2;
}

function isWorthReusing(entry: Entry): boolean {
  // A question without an answer is kept too, so that the answer to a like question is not taken for its own.
  if (entry.node === "wait_human") return !entry.rehearsed;
  // A delivery that was taken will not come again.
  if (["model", "agent", "wait_event"].includes(entry.node)) return entry.exit === "done";
  if (entry.chosen && !entry.mutation) return entry.exit === "done";
  if (countsOnce(entry)) return entry.exit === "done";
  const isFailedItem = entry.exit === "failed" && entry.item !== undefined;
  const hasHistory = isDecided(entry) || entry.unsure || entry.approval || entry.askAgain || isFailedItem;
  return Boolean(entry.mutation && hasHistory);
}

function countsOnce({ node, mutation, content }: Entry): boolean {
  return node === "invoke_action" && !mutation && actionTraitsOf(parseJson<[string]>(content)[0]).countsOnce === true;
}

/** A retry reads again. But a claim that the earlier case won is still its own, and what it added is added. */
export function isMadeAfresh({ effect, action = "" }: Step): boolean {
  return effect === "read_only" && !actionTraitsOf(action).countsOnce;
}

/** Of a call: its args as the loop made them. */
function intendedArgs({ content }: Entry): JsonObject {
  const [, args] = parseJson<unknown[]>(content);
  return isJsonObject(args) ? args : {};
}

/** Of a call: its args after any edit. */
export function sentArgs(entry: Entry): JsonObject {
  return entry.approval?.args ?? intendedArgs(entry);
}
