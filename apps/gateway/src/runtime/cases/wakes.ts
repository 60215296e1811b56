import type { JobKind } from "../../platform/queue/job-kind";
import { jobNames } from "../store/announce";
import type { DueCase, DueDeps } from "../store/due";
import { changeCase, dueCases } from "../store/due";
import { advanceCase } from "./advance-case";

/** Moves on the cases whose deadline has come, or that have more to run. */
export const wakes: JobKind<DueDeps, DueCase> = {
  name: jobNames.wakes,
  findDue: dueCases("wake_at"),
  run: ({ store }, due) => changeCase(store, due, (lineage) => advanceCase(lineage, due.id, { type: "tick" })),
};
