import { type CaseStart, type Recording, resolveInputs, sizeOf, startCase } from "@loopgate/engine";
import { type Actor, type CaseTrigger, costOfBytes, invalid, type JsonObject, noteCost } from "@loopgate/spec";
import { toInstant } from "../../platform/clock";
import { newId } from "../../platform/db/ids";
import type { LockedLineage } from "../store/locked-lineage";
import type { LockedLoop } from "../store/locked-loop";
import type { StoredCase } from "../store/stored-case";
import { carryOut } from "./advance-case";
import { worldOf } from "./world";

export interface Opening {
  trigger: CaseTrigger;
  id?: string;
  inputs?: JsonObject | undefined;
  /** Who started it by hand. */
  by?: Actor;
  starter?: CaseStart["starter"];
  /** The webhook delivery that it comes from, with its firing's number if it was queued. */
  delivery?: { id: string; seq?: number };
  /** Of its delivery. No open case may have it. */
  key?: string | null;
  retry?: { of: string; reuse: Recording };
}

/**
 * Starts an admitted case, records its firing, and runs it as far as it goes without waiting. Bad inputs refuse a start
 * by hand. They fail any other case, where there is nobody to refuse.
 */
export function openCase(lineage: LockedLineage, loop: LockedLoop, opening: Opening): StoredCase {
  const { id = newId(), trigger, key = null, by, delivery, retry } = opening;
  const facts: Omit<CaseStart, "inputs"> = {
    id,
    trigger,
    previousStartedAt: lineage.lastCompleted[loop.rollout],
    // The inputs are still the agent's when a person retries its case.
    byAgent: by?.kind === "agent" || retry?.reuse.case.byAgent === true,
    given: Object.entries(opening.inputs ?? {}).flatMap(([name, value]) => (value === null ? [] : name)),
    starter: opening.starter,
    reuse: retry?.reuse,
  };
  const world = worldOf(lineage, loop);
  const { values, problems } = lineage.metered(() =>
    resolveInputs(loop.program, opening.inputs ?? {}, { rollout: loop.rollout, ...facts }, lineage.now),
  );
  if (by && problems.length > 0) throw invalid(problems);
  const transition = startCase(
    loop.program,
    { inputs: values, inputProblems: problems.length > 0 ? problems : undefined, ...facts },
    world,
  );

  const source = by ? "manual" : trigger.source;
  const due_at = by ? toInstant(lineage.now) : trigger.due_at;
  const seq = delivery?.seq ?? lineage.nextFiring();
  lineage.putFiring({
    loop_id: loop.id,
    seq,
    source,
    due_at,
    last_due_at: due_at,
    result: "started",
    count: 1,
    case_id: id,
    delivery: delivery?.id,
    bytes: 0,
  });
  if (loop.lastSkip) lineage.changeLoop(loop, { lastSkip: null });
  lineage.record({ type: "case.started", actor: by, loop_id: loop.id, case_id: id, data: { source } });

  const stored = {
    state: transition.state,
    loopId: loop.id,
    startedBy: by ?? null,
    retryOf: retry?.of ?? null,
    key,
    version: 0,
    scoreAt: null,
    scoreHolder: null,
    quality: null,
  };
  lineage.recount(loop, { openCases: loop.openCases + 1 });
  if (key !== null) lineage.keys.noteOpened(key, id, loop.id);
  // Writing them is what a start with large values costs.
  noteCost(costOfBytes(sizeOf(values) + sizeOf(trigger)));
  lineage.putCase(stored);
  carryOut(lineage, stored, transition, true);
  return lineage.case(id);
}
