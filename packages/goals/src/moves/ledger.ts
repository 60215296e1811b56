import { invalid, type RecordOf, shorten } from "@loopgate/spec";
import type { Draft } from "../draft";
import { sameWords } from "../text";
import { openGate } from "./gates";

function put<Entry extends { id: string }>(entries: Entry[], entry: Entry): void {
  const index = entries.findIndex(({ id }) => id === entry.id);
  entries.splice(index < 0 ? entries.length : index, 1, entry);
}

function freeId(entries: { id: string }[], prefix: string): string {
  let number = entries.length + 1;
  while (entries.some(({ id }) => id === `${prefix}-${number}`)) number += 1;
  return `${prefix}-${number}`;
}

export function needed<Value>(value: Value | null | undefined, path: string, message: string): Value {
  if (value === undefined || value === null) throw invalid([{ path, message }]);
  return value;
}

export function recordCandidate(draft: Draft, given: RecordOf<"candidate">): void {
  const { ledger } = draft.goal;
  const known = ledger.find(({ id }) => id === given.id);
  put(ledger, {
    ...draft.stamp(),
    id: given.id,
    text: needed(given.text ?? known?.text, "text", "A new candidate needs its text."),
    value: needed(given.value ?? known?.value, "value", "A new candidate needs a value: high, medium or low."),
    status: given.status ?? known?.status ?? "open",
    reason: given.reason ?? null,
  });
}

export function recordCoverage(draft: Draft, given: RecordOf<"coverage">): void {
  const { coverage } = draft.goal;
  const { surface, text = surface, status, evidence, reason } = given;
  const known = coverage.find(({ id, text: its }) =>
    given.id ? id === given.id : id === text || sameWords(its, text ?? ""),
  );
  const id = given.id ?? known?.id ?? freeId(coverage, "surface");
  needed(given.id ?? text, "surface", "Say which surface this is, in words or by its id.");
  if (status === "covered") needed(evidence, "evidence", "A covered surface needs evidence: say where the proof is.");
  if (status === "rejected") needed(reason, "reason", "A rejected surface needs a reason.");
  put(coverage, {
    ...draft.stamp(),
    id,
    text: text ?? known?.text ?? id,
    status,
    evidence: evidence ?? null,
    reason: reason ?? null,
  });
}

export function recordRisk(draft: Draft, { id, text }: RecordOf<"risk">): void {
  const { risks } = draft.goal;
  const same = risks.find((known) => sameWords(known.text, text));
  put(risks, { ...draft.stamp(), id: id ?? same?.id ?? freeId(risks, "risk"), text });
}

/** Gives whether the same blocker has been met before, since a person last answered. */
export function noteBlocker(draft: Draft, { id, text }: RecordOf<"blocker">): boolean {
  const { blockers } = draft.goal;
  const same = blockers.find((known) => !known.cleared && (known.id === id || sameWords(known.text, text)));
  blockers.push({ ...draft.stamp(), id: id ?? same?.id ?? freeId(blockers, "blocker"), text, cleared: false });
  return same !== undefined;
}

export function recordBlocker(draft: Draft, given: RecordOf<"blocker">): void {
  if (!noteBlocker(draft, given)) return;
  openGate(draft, { gate: "blocker", question: `The same blocker came twice: ${shorten(given.text, 1000)}` });
}
