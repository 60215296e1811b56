import { type CaseState, isRunning, recordingOf, withoutAnswers } from "@loopgate/engine";
import { isOpen, type JsonObject, notFound, Refusal } from "@loopgate/spec";
import { actorOf, requireOwner } from "../../platform/access/principal";
import type { Db } from "../../platform/db/database";
import { sqlThrough } from "../../platform/db/sql";
import { admitByHand } from "../../runtime/cases/admit";
import { openCase } from "../../runtime/cases/open-case";
import { readCase, viewWhenSettled } from "../../runtime/cases/read";
import { keyOf } from "../../runtime/firings/delivery-key";
import { findProgram } from "../../runtime/store/find-program";
import type { LockedLineage } from "../../runtime/store/locked-lineage";
import type { LockedLoop } from "../../runtime/store/locked-loop";
import { activeTwinOf, newestAttemptAt } from "./attempts";
import type { Handler } from "./deps";

export const retryCase: Handler<"act"> = async ({ item_id, note, ask_again = false }, context) => {
  const { store, principal, creationId: id } = context;
  const original = await readCase(context, item_id);
  const { lineageId } = await findProgram(context, original.loopId);
  const twin = await activeTwinOf(context, lineageId, original);
  const scope = { lineageId, loopId: original.loopId, caseIds: [id] };

  const retry = await store.changeAlone(scope, async (lineage, own) => {
    requireOwner(principal, lineage.ownerId, "loop");
    const startedBefore = lineage.cases.get(id);
    if (startedBefore) return startedBefore;
    if (isOpen(original.state.status)) {
      throw new Refusal("case_open", "This case is still open. Let it end, or cancel it, and then retry it.");
    }
    const loop = revisionInForce(lineage) ?? lineage.loop(original.loopId);
    admitByHand(lineage, loop);
    if (twin?.case_id === null) {
      const detail = "This case's delivery is still queued for the active revision, which will act on it by itself.";
      throw new Refusal("invalid_transition", detail);
    }

    const of = twin?.case_id ?? item_id;
    const newestId = await newestAttemptAt(own.db, of);
    await own.load([{ lineageId, caseIds: [newestId] }]);
    const { state, loopId } = lineage.case(newestId);
    if (isOpen(state.status)) {
      const detail = `Case ${newestId} is doing this very work. Let it end, or cancel it, and then retry.`;
      throw new Refusal("case_open", detail, { case_id: newestId });
    }
    const { trigger } = original.state;
    const key = lineage.metered(() => keyOf(loop.spec, trigger));
    if (key !== null) await requireFreeKey(own.db, lineage, loop, key);
    const ran = (await store.programs.find(sqlThrough(own.db), [loopId])).get(loopId);
    if (!ran) throw notFound("loop");

    const by = actorOf(principal);
    const data = { retry_id: id, note: note ?? null, ask_again };
    lineage.record({ type: "case.retried", actor: by, loop_id: original.loopId, case_id: item_id, data });
    const recording = recordingOf(ran.program, state);
    return openCase(lineage, loop, {
      id,
      by,
      trigger,
      key,
      inputs: inputsFor(loop, original.state),
      retry: { of, reuse: ask_again ? withoutAnswers(recording) : recording },
    });
  });
  return { changed: true, case: await viewWhenSettled(context, retry, 0) };
};

async function requireFreeKey(db: Db, lineage: LockedLineage, loop: LockedLoop, key: string): Promise<void> {
  const where = { lineage_id: lineage.id, delivery_key: key, ended_at: null };
  const open = await db.case.findMany({ where, select: { id: true, loop_id: true } });
  const holder = open.find(({ loop_id }) => lineage.keys.sharesKeys(loop, loop_id));
  if (!holder) return;
  const detail = `Case ${holder.id} has this delivery's key. Let it end, or cancel it, and then retry.`;
  throw new Refusal("case_open", detail, { case_id: holder.id });
}

/** A paused active revision refuses the retry: a shadow case beside it would only seem to have done the work. */
function revisionInForce({ loops }: LockedLineage): LockedLoop | undefined {
  const running = loops.filter(isRunning);
  const active = running.find(({ rollout }) => rollout === "active");
  return active ?? running.findLast(({ status }) => status === "approved") ?? running.at(-1);
}

/** Leaves out what the revision no longer declares. A case that failed on its inputs has null for those it lacked. */
function inputsFor({ spec }: LockedLoop, { inputs, steps, status }: CaseState): JsonObject {
  const declared = new Set(spec.inputs.map(({ name }) => name));
  const hadInputs = steps.length > 0 || status !== "failed";
  const kept = Object.entries(inputs).filter(([name, value]) => declared.has(name) && (hadInputs || value !== null));
  return Object.fromEntries(kept);
}
