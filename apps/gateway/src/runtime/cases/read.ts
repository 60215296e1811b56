import { type CaseView, notFound } from "@loopgate/spec";
import { idOf } from "../../platform/db/ids";
import { sqlOn } from "../../platform/db/sql";
import { topics } from "../../platform/signals/signals";
import type { WaitDeps } from "../../platform/signals/wait-for";
import { waitFor } from "../../platform/signals/wait-for";
import type { ProgramDeps } from "../store/find-program";
import { findProgram } from "../store/find-program";
import { CASE_WITH_STEPS, type CaseWithSteps, type StoredCase, storedCaseOf } from "../store/stored-case";
import { caseView } from "./view";

const READ_CASE = {
  name: "read-case",
  text: `SELECT ${CASE_WITH_STEPS}::text AS result FROM cases c WHERE id = $1 AND mind_id = $2`,
};

/** A case of the caller's Mind, as last committed. */
export async function readCase(
  { pool, principal }: Pick<ProgramDeps, "pool" | "principal">,
  caseId: string,
): Promise<StoredCase> {
  const found = await sqlOn(pool)<CaseWithSteps | null>(READ_CASE, [idOf("case", caseId), principal.mindId]);
  if (!found) throw notFound("case");
  return storedCaseOf(found);
}

/** A case once it no longer runs, or after `ms`. `from` is its id, or the case as it has just been committed. */
export async function viewWhenSettled(
  context: ProgramDeps & WaitDeps,
  from: StoredCase | string,
  ms: number,
): Promise<CaseView> {
  const id = typeof from === "string" ? from : from.state.id;
  const isSettled = ({ state }: StoredCase): boolean => state.status !== "running";
  let latest: StoredCase | undefined;
  const look = async (): Promise<StoredCase> => {
    const recent = context.store.recentCases.get(id);
    if (!latest && typeof from !== "string") latest = from;
    // The process that settled it need not read it back.
    else if (latest && recent && recent.version > latest.version && isSettled(recent)) latest = recent;
    else latest = await readCase(context, id);
    return latest;
  };
  const found = await waitFor(context, { topic: topics.case(id), ms }, look, isSettled);
  return caseView(found, (await findProgram(context, found.loopId)).name);
}
