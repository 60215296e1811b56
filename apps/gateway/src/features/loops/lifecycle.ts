import { actResult, changeBy, isRunning, obstacleToAct } from "@loopgate/engine";
import { type LifecycleAct, type ParsedInputOf, Refusal } from "@loopgate/spec";
import { actorOf, requireOwner } from "../../platform/access/principal";
import { cancelOpenCases } from "../../runtime/cases/cancel";
import { moveQueues, skipQueue, takeOverQueue, takeOverSlots } from "../../runtime/firings/hand-over";
import { fireDueSlot } from "../../runtime/firings/slots";
import { targetsOf } from "../../runtime/loops/changed-actions";
import { checkedSpec } from "../../runtime/loops/checked-spec";
import { pauseByGateway } from "../../runtime/loops/pause-by-gateway";
import { planDrain } from "../../runtime/loops/plan-drain";
import { requireReplay } from "../../runtime/loops/replay-requirement";
import { loopView } from "../../runtime/loops/view";
import { findProgram } from "../../runtime/store/find-program";
import type { LockedLineage } from "../../runtime/store/locked-lineage";
import type { LockedLoop } from "../../runtime/store/locked-loop";
import type { OwnTransaction } from "../../runtime/store/store";
import type { Context, Handler } from "./deps";

/** One act on one loop, under its lineage's lock. */
interface Move {
  context: Context;
  lineage: LockedLineage;
  own: OwnTransaction;
  input: ParsedInputOf<"act">;
}

/** What each act does, once the loop's own state allows it. */
const moves: Record<LifecycleAct, (move: Move, loop: LockedLoop) => Promise<void>> = {
  loop_approve: approve,
  loop_reject: async (move, loop) => apply(move, "loop_reject", loop),
  loop_pause: async (move, loop) => apply(move, "loop_pause", loop),
  async loop_resume(move, loop) {
    await acceptActions(move, loop);
    apply(move, "loop_resume", loop);
  },
  loop_activate: activate,
  async loop_demote(move, loop) {
    apply(move, "loop_demote", loop);
    // The owner means to stop all changes, also by the cases that a predecessor is still finishing.
    const finishing = move.lineage.loops.filter((other) => other.status === "retired" && other.openCases > 0);
    for (const predecessor of finishing) move.lineage.changeLoop(predecessor, { rollout: "shadow" });
  },
  loop_retire: (move, loop) => retire(move, loop),
};

export function lifecycleHandler(act: LifecycleAct): Handler<"act"> {
  return async (input, context) => {
    const { id, lineageId } = await findProgram(context, input.item_id);
    const changed = await context.store.changeAlone({ lineageId, loopId: id }, async (lineage, own) => {
      requireOwner(context.principal, lineage.ownerId, "loop");
      const loop = lineage.loop(id);
      const obstacle = obstacleToAct(act, loop, loop.spec, input.cancel_open_cases ? 0 : loop.openCases);
      if (obstacle?.code === "unchanged") return false;
      if (obstacle) {
        const wayOut = obstacle.code === "open_cases" ? " To cancel, pass cancel_open_cases: true." : "";
        throw new Refusal(obstacle.code, obstacle.reason + wayOut);
      }
      await moves[act]({ context, lineage, own, input }, loop);
      planDrain(lineage, loop);

      return true;
    });
    return { changed, loop: await loopView(context, id) };
  };
}

async function approve(move: Move, loop: LockedLoop): Promise<void> {
  const { lineage, own } = move;
  await acceptActions(move, loop);
  await requireReplay(move, loop);
  const replaced = predecessorsOf(move, loop).filter(({ rollout }) => rollout === "shadow");
  // Whoever paused it was keeping its deliveries for later, and shadow would use them up.
  const keeping = replaced.find(({ status, queued }) => status === "paused" && queued > 0);
  await moveQueues(own.db, lineage, loop, replaced);
  for (const earlier of replaced) await retire(move, earlier, loop);
  apply(move, "loop_approve", loop);
  if (keeping) {
    const detail = `It took over the deliveries that version ${keeping.version} kept waiting. Activate it first, or they run in shadow.`;
    pauseByGateway(lineage, loop, "deliveries_waiting", detail);
  }
  fireDueSlot(lineage, loop);
}

async function activate(move: Move, loop: LockedLoop): Promise<void> {
  const { lineage, own } = move;
  await checkedSpec(
    { ...move.context, db: own.db },
    lineage.catalog,
    loop.spec,
    lineage.catalog.people.formerAddresses.keys(),
  );
  await cancelCases(move, loop, "The loop was activated.");
  const predecessors = predecessorsOf(move, loop);
  const active = predecessors.find((earlier) => earlier.rollout === "active");
  takeOverSlots(lineage, loop, active);
  await takeOverQueue(own.db, lineage, loop, predecessors);
  for (const earlier of predecessors) await retire(move, earlier, loop);
  // A lineage has one active loop at any moment, also within this transaction.
  await own.save();
  apply(move, "loop_activate", loop);
}

/** An active loop that gives way to a successor finishes its open cases. Any other's are cancelled. */
async function retire(move: Move, loop: LockedLoop, successor?: LockedLoop): Promise<void> {
  const reason = successor ? `Version ${successor.version} took its place.` : "The loop was retired.";
  if (!successor || loop.rollout === "shadow") await cancelCases(move, loop, reason);
  await skipQueue(move.own.db, move.lineage, loop, successor ? "handed_over" : "retired");
  apply(move, "loop_retire", loop, successor && reason);
  planDrain(move.lineage, loop);
}

function predecessorsOf({ lineage }: Move, loop: LockedLoop): LockedLoop[] {
  return lineage.loops.filter((other) => other.version < loop.version && isRunning(other));
}

/** Checks the spec again, and has the approval cover its actions as they are now. */
async function acceptActions({ context, lineage, own }: Move, loop: LockedLoop): Promise<void> {
  await checkedSpec(
    { ...context, db: own.db },
    lineage.catalog,
    loop.spec,
    lineage.catalog.people.formerAddresses.keys(),
  );
  lineage.changeLoop(loop, { approvedTargets: targetsOf(loop.spec, lineage.catalog) });
}

async function cancelCases({ context, lineage, own }: Move, loop: LockedLoop, reason: string): Promise<void> {
  if (loop.openCases > 0) await cancelOpenCases(lineage, own, loop, { actor: actorOf(context.principal), reason });
}

function apply({ context, lineage, input }: Move, act: LifecycleAct, loop: LockedLoop, note = input.note): void {
  lineage.changeLoop(loop, changeBy(act, loop, loop.spec, lineage.now));
  const data = {
    name: loop.name,
    version: loop.version,
    note: note ?? null,
    ...(act === "loop_approve" && { reviewed: input.reviewed ?? [] }),
  };
  lineage.record({ type: `loop.${actResult(act)}`, actor: actorOf(context.principal), loop_id: loop.id, data });
}
