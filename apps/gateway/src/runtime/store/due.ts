import type pg from "pg";
import type { Clock } from "../../platform/clock";
import { dueRows } from "../../platform/queue/due-rows";
import type { DueItem, DueItems } from "../../platform/queue/job-kind";
import type { LockedLineage } from "./locked-lineage";
import type { Store } from "./store";
import type { StoredCase } from "./stored-case";

export interface DueDeps {
  pool: pg.Pool;
  clock: Clock;
  store: Store;
}

export interface DueLoop extends DueItem {
  id: string;
  lineage_id: string;
}

export interface DueCase extends DueLoop {
  loop_id: string;
  version: number;
}

type Finder<Item> = (deps: DueDeps) => Promise<DueItems<Item>>;

export function dueLoops(column: string): Finder<DueLoop> {
  // A queue can fall due twice in one instant, and a loop has no version of its own that would tell the two apart.
  return dueRows({ table: "loops", column, select: "id, lineage_id, xmin::text AS written_by" });
}

export function dueCases(column: string): Finder<DueCase> {
  return dueRows({ table: "cases", column, select: "id, lineage_id, loop_id, version" });
}

/** Runs a change on a case that a job names. Nothing happens if retention has taken the case. */
export function changeCase<Result>(
  store: Store,
  { id, lineage_id, loop_id }: DueCase,
  run: (lineage: LockedLineage, stored: StoredCase) => Result,
): Promise<Result | undefined> {
  return store.change({ lineageId: lineage_id, loopId: loop_id, caseIds: [id] }, (lineage) => {
    const stored = lineage.cases.get(id);
    return stored && run(lineage, stored);
  });
}
