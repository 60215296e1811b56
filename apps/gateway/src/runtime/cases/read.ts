import type { CaseStatus, CaseView } from "@loopgate/spec";
import { notFound, OverQuota } from "@loopgate/spec";
import type { Principal } from "../../platform/access/principal";
import { idOf } from "../../platform/db/ids";
import { sqlOn } from "../../platform/db/sql";
import { answerBytes, WrittenJson } from "../../platform/operations/written-json";
import { topics } from "../../platform/signals/signals";
import type { WaitDeps } from "../../platform/signals/wait-for";
import { waitFor } from "../../platform/signals/wait-for";
import type { Task, Threads } from "../../platform/threads/task";
import type { ProgramDeps } from "../store/find-program";
import { findProgram } from "../store/find-program";
import { isSmall, WHOLE_BYTES } from "../store/load-plan";
import type { CaseWithSteps, StoredCase } from "../store/stored-case";
import { CASE_WITH_STEPS, storedCaseOf } from "../store/stored-case";
import { caseView } from "./view";

export interface ReadDeps extends ProgramDeps {
  threads: Threads;
}

/** A case's row, with all of the case if this thread can take it. */
interface Found {
  loopId: string;
  status: CaseStatus;
  whole?: StoredCase;
}

const READ_CASE = {
  name: "read-case",
  text: `SELECT json_build_object('loopId', loop_id, 'status', status, 'whole', CASE WHEN ${WHOLE_BYTES} <= $3::float8 THEN ${CASE_WITH_STEPS} END)::text
    AS result FROM cases c WHERE id = $1 AND mind_id = $2`,
};

/** Up to this size, a case is read at each look of a request that waits for it. */
const SMALL_BYTES = 256 * 1024;

export const caseViewTask: Task<{ caseId: string; principal: Principal }, Uint8Array> = { name: "case-view" };

/** A case of the caller's Mind, as last committed. It is whole only if it has at most so many bytes. */
export async function findCaseRow({ pool, principal }: ProgramDeps, caseId: string, mostBytes = 0): Promise<Found> {
  const values = [idOf("case", caseId), principal.mindId, String(mostBytes)];
  const found = await sqlOn(pool)<(Omit<Found, "whole"> & { whole: CaseWithSteps | null }) | null>(READ_CASE, values);
  if (!found) throw notFound("case");
  return { ...found, whole: found.whole ? storedCaseOf(found.whole) : undefined };
}

/** All of a case. Throws OverQuota if that is too much for this thread. */
export async function readCase(context: ReadDeps, caseId: string): Promise<StoredCase> {
  const { whole } = await findCaseRow(context, caseId, context.threads.limits.bytes);
  if (!whole) throw new OverQuota();
  return whole;
}

export async function readCaseView(context: ReadDeps, caseId: string): Promise<CaseView> {
  return viewOf(context, await readCase(context, caseId));
}

/**
 * A case once it no longer runs, or after `ms`. `from` is its id, or the case as it has just been committed. A large
 * one comes as WrittenJson, so the view can only be put into an answer, and not be read.
 */
export async function viewWhenSettled(
  context: ReadDeps & WaitDeps,
  from: StoredCase | string,
  ms: number,
): Promise<CaseView> {
  const { store, threads, principal, isAbandoned } = context;
  const caseId = typeof from === "string" ? from : from.state.id;
  let known = typeof from === "string" ? undefined : from;
  let version: number | undefined;
  const look = async (): Promise<Found> => {
    const recent = store.recentCases.get(caseId);
    // The thread that settled it need not read it back.
    if (recent && recent.version > (version ?? recent.version) && recent.state.status !== "running") known = recent;
    const found = known ? foundOf(known) : await findCaseRow(context, caseId, SMALL_BYTES);
    [version, known] = [(known ?? found.whole)?.version, undefined];
    return found;
  };
  const { whole } = await waitFor(
    context,
    { topic: topics.case(caseId), ms },
    look,
    ({ status }) => status !== "running",
  );
  if (whole) return viewOf(context, whole);
  const requester = { mindId: principal.mindId, isAbandoned };
  const bytes = await threads.hereOrElsewhere(caseViewTask, { caseId, principal }, requester, async () =>
    answerBytes(await readCaseView(context, caseId)),
  );
  return new WrittenJson(bytes) as unknown as CaseView;
}

function foundOf(stored: StoredCase): Found {
  const { loopId, state } = stored;
  return { loopId, status: state.status, whole: isSmall(state) ? stored : undefined };
}

async function viewOf(context: ProgramDeps, stored: StoredCase): Promise<CaseView> {
  return caseView(stored, (await findProgram(context, stored.loopId)).name);
}
