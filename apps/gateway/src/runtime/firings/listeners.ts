import { advance, type CaseState, type DeliveriesOffered, isRunning, listeningSteps } from "@loopgate/engine";
import { OverQuota } from "@loopgate/spec";
import { applyTransition } from "../cases/advance-case";
import type { DueCase } from "../store/due";
import { frontSql } from "../store/load";
import type { LockedLineage } from "../store/locked-lineage";
import type { LockedLoop, QueuedDelivery } from "../store/locked-loop";
import type { Store } from "../store/store";
import { type NumberedDelivery, noteLeftQueue, putFate } from "./queue";

type Offer = Omit<DeliveriesOffered, "type" | "deliveries"> & { deliveries: NumberedDelivery[] };

/** Puts deliveries of a loop before a case's `wait_event`. Gives the one that it takes. */
export function offer(
  lineage: LockedLineage,
  loop: LockedLoop,
  caseId: string,
  offered: Offer,
): NumberedDelivery | undefined {
  const stored = lineage.case(caseId);
  const { commands } = applyTransition(lineage, stored, (program, world) =>
    advance(program, stored.state, { type: "deliveries", ...offered }, world),
  );
  const seq = commands.find((command) => command.type === "take_delivery")?.seq;
  const taken = offered.deliveries.find((delivery) => delivery.seq === seq);
  if (!taken) return undefined;
  putFate(lineage, loop, taken, { result: "taken", case_id: caseId });
  lineage.record({ type: "case.delivery_taken", loop_id: stored.loopId, case_id: caseId });
  if (loop.lastSkip) lineage.changeLoop(loop, { lastSkip: null });
  return taken;
}

const QUEUED_WITH_KEY = {
  name: "queued-with-key",
  text: `SELECT (${frontSql("loop_id = $1::uuid AND key = $2 AND seq > $3::bigint", "$4::float8")})::text AS result`,
};

export function isBehind(state: CaseState): boolean {
  return listeningSteps(state).some(({ seen }) => seen !== undefined);
}

/** Offers the next page of its key's queue to a step that has yet to see it. False if no step is left that has. */
export function catchUp(store: Store, { id, lineage_id, loop_id }: DueCase, mostBytes: number): Promise<boolean> {
  return store.changeAlone({ lineageId: lineage_id, loopId: loop_id, caseIds: [id] }, async (lineage, { sql }) => {
    const { state, key } = lineage.case(id);
    const behind = listeningSteps(state).find(({ seen }) => seen !== undefined);
    if (!behind) return false;
    const loop =
      lineage.loops.find((each) => isRunning(each) && lineage.keys.sharesKeys(each, loop_id)) ?? lineage.loop(loop_id);
    const values = [loop.id, key ?? "", String(behind.seen), String(mostBytes)];
    const deliveries = ((await sql<QueuedDelivery[] | null>(QUEUED_WITH_KEY, values)) ?? []).map(
      ({ trigger, ...rest }) => {
        if (!trigger) throw new OverQuota();
        return { ...rest, trigger };
      },
    );
    const offered = { step: behind.step, deliveries, isRest: deliveries.length === 0 };
    const taken = lineage.metered(() => offer(lineage, loop, id, offered));
    if (taken) noteLeftQueue(lineage, loop, taken);
    return isBehind(lineage.case(id).state);
  });
}
