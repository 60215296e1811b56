import { setAside } from "@loopgate/engine";
import { OverQuota } from "@loopgate/spec";
import { isOutage } from "../../platform/db/outage";
import { sqlOn } from "../../platform/db/sql";
import type { JobKind } from "../../platform/queue/job-kind";
import type { Threads } from "../../platform/threads/task";
import { advanceCase, applyTransition } from "../cases/advance-case";
import { catchUp, isBehind } from "../firings/listeners";
import { jobNames } from "../store/announce";
import type { DueCase, DueDeps } from "../store/due";
import { changeCase, dueCases } from "../store/due";
import type { LockedLineage } from "../store/locked-lineage";
import type { StoredCase } from "../store/stored-case";

const MOST_TRIES = 3;

const SET_ASIDE =
  `This case was set aside, because ${MOST_TRIES} tries in a row to move it on failed, or took too much time or memory. ` +
  "Have its next step work on less data. The gateway's log has the cause.";

// Committed before the try, so that one which ends the process counts too. Any commit of the case clears the count.
const COUNT_TRY = {
  name: "count-try",
  text: "UPDATE cases SET tries = coalesce(tries, 0) + 1 WHERE id = $1 AND version = $2 RETURNING tries::text AS result",
};

/** Moves on the cases whose deadline has come, or that have more to run. */
export const wakes: JobKind<DueDeps & { threads: Threads }, DueCase> = {
  name: jobNames.wakes,
  findDue: dueCases("wake_at"),
  async run({ store, pool, threads }, due) {
    const moveOn = async (): Promise<void> => {
      if (await changeCase(store, due, tick)) while (await catchUp(store, due, threads.limits.bytes));
    };
    if (threads.isServing) {
      // Whatever fails here is tried again on a side thread, where it can harm nobody and its tries are counted.
      return moveOn().catch((error: unknown) => Promise.reject(isOutage(error) ? error : new OverQuota()));
    }
    const tries = await sqlOn(pool)<number | null>(COUNT_TRY, [due.id, String(due.version)]);
    if (tries !== null) await (tries > MOST_TRIES ? changeCase(store, due, giveUp) : moveOn());
  },
};

/** True if the case has yet to see its key's queue. */
function tick(lineage: LockedLineage, { state }: StoredCase): boolean {
  advanceCase(lineage, state.id, { type: "tick" });
  if (lineage.quota.isOver && lineage.case(state.id).state === state) throw new OverQuota();
  return isBehind(lineage.case(state.id).state);
}

function giveUp(lineage: LockedLineage, stored: StoredCase): void {
  applyTransition(lineage, stored, (program, world) => setAside(program, stored.state, SET_ASIDE, world));
}
