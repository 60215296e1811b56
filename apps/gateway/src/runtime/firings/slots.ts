import { type Schedule, scheduleOf } from "@loopgate/spec";
import { toInstant } from "../../platform/clock";
import type { JobKind } from "../../platform/queue/job-kind";
import { obstacleFor } from "../cases/admit";
import { openCase } from "../cases/open-case";
import { pauseByGateway } from "../loops/pause-by-gateway";
import { jobNames } from "../store/announce";
import type { DueDeps, DueLoop } from "../store/due";
import { dueLoops } from "../store/due";
import type { LockedLineage } from "../store/locked-lineage";
import type { LockedLoop } from "../store/locked-loop";
import { noteSkip } from "./skips";

const SKIPS_WORTH_TELLING = 5;

export const slots: JobKind<DueDeps, DueLoop> = {
  name: jobNames.slots,
  findDue: dueLoops("next_slot_at"),
  run: ({ store }, { id, lineage_id }) =>
    store.change({ lineageId: lineage_id, loopId: id }, (lineage) => fireDueSlot(lineage, lineage.loop(id))),
};

/** Takes the latest due slot and stores the next, in the commit that starts its case: so no slot is lost or doubled. */
export function fireDueSlot(lineage: LockedLineage, loop: LockedLoop): void {
  const firstDue = loop.nextSlotAt;
  if (firstDue === null || firstDue > lineage.now) return;
  const due = readSchedule(loop, firstDue, lineage.now);
  if (due instanceof Error) {
    pauseByGateway(lineage, loop, "schedule_broken", due.message);
    return;
  }

  lineage.changeLoop(loop, { nextSlotAt: due.next });
  if (due.missed > 0) skip(lineage, loop, "missed", firstDue, due.missed);
  const obstacle = obstacleFor(lineage, loop, "by_itself");
  if (!obstacle) openCase(lineage, loop, { trigger: { source: "schedule", due_at: toInstant(due.latest) } });
  else if (obstacle !== "not_approved") skip(lineage, loop, obstacle, due.latest, 1);
}

/** A schedule that was sound when composed can break later, when the machine drops its time zone. */
function readSchedule(
  loop: LockedLoop,
  firstDue: number,
  now: number,
): (ReturnType<Schedule["dueBetween"]> & { next: number | null }) | Error {
  try {
    const schedule = scheduleOf(loop.spec.trigger, loop.approvedAt ?? firstDue);
    if (!schedule) return new Error("The trigger has no schedule.");
    const due = schedule.dueBetween(firstDue, now);
    return { ...due, next: schedule.after(due.latest) };
  } catch (error) {
    return error instanceof Error ? error : new Error(String(error));
  }
}

function skip(lineage: LockedLineage, loop: LockedLoop, reason: string, dueAt: number, slotCount: number): void {
  const count = noteSkip(lineage, loop, { source: "schedule", reason, dueAt, count: slotCount });
  // Slots skipped for backoff are told as the failures that cause them.
  if (reason === "at_capacity" && count === SKIPS_WORTH_TELLING) {
    const data = { name: loop.name, reason, count };
    lineage.record({ type: "loop.keeps_skipping", loop_id: loop.id, data, notify: true });
  }
}
