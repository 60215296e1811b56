import { type CaseView, notFound } from "@loopgate/spec";
import type { Context, Handler } from "../api/feature";
import { idOf } from "../db/ids";
import { findProgram } from "../store/find-program";
import { sqlOn } from "../store/sql";
import { CASE_WITH_STEPS, type CaseWithSteps, type StoredCase, storedCaseOf } from "../store/stored-case";
import { topics } from "../work/signals";
import { waitFor, waitMs } from "../work/wait-for";
import { caseView } from "./view";

const READ_CASE = {
  name: "read-case",
  text: `SELECT ${CASE_WITH_STEPS}::text AS result FROM cases c WHERE id = $1 AND mind_id = $2`,
};

/** A case of the caller's Mind, as last committed. */
export async function readCase({ pool, principal }: Context, caseId: string): Promise<StoredCase> {
  const found = await sqlOn(pool)<CaseWithSteps | null>(READ_CASE, [idOf("case", caseId), principal.mindId]);
  if (!found) throw notFound("case");
  return storedCaseOf(found);
}

/** The case as it is once it no longer runs, or after `ms`. */
export async function viewWhenSettled(context: Context, stored: StoredCase, ms: number): Promise<CaseView> {
  const isSettled = ({ state }: StoredCase): boolean => state.status !== "running";
  const { id } = stored.state;
  const latest =
    ms === 0 || isSettled(stored)
      ? stored
      : await waitFor(context, { topic: topics.case(id), ms }, () => readCase(context, id), isSettled);
  return caseView(latest, (await findProgram(context, latest.loopId)).name);
}

export const findCase: Handler<"find_case"> = async ({ case_id, wait }, context) => {
  const ms = waitMs(wait);
  return viewWhenSettled(context, await readCase(context, case_id), ms);
};

export const getCase: Handler<"get_case"> = async ({ loop_id, case_id, wait }, context) => {
  const ms = waitMs(wait);
  const stored = await readCase(context, case_id);
  if (stored.loopId !== loop_id) throw notFound("case of this loop");
  return viewWhenSettled(context, stored, ms);
};
