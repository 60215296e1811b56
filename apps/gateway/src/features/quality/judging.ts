import type { CallResult, ModelRequest } from "@loopgate/engine";
import { caseFacts, isHalted, reserveForJudge, scoreAssertions, settleForJudge } from "@loopgate/engine";
import {
  type JsonObject,
  type Program,
  type Quality,
  type Rubric,
  routesOf,
  type StepError,
  shorten,
  specDefaults,
} from "@loopgate/spec";
import type { MindCatalog } from "../../catalog/actions/mind-catalog";
import { callModel } from "../../catalog/models/call-model";
import { newId } from "../../platform/db/ids";
import type { LeasedTable } from "../../platform/db/leases";
import { LEASE_MS } from "../../platform/db/leases";
import { applyTransition } from "../../runtime/cases/advance-case";
import { asSideCall } from "../../runtime/halts/under-way";
import type { DueCase } from "../../runtime/store/due";
import { changeCase } from "../../runtime/store/due";
import type { LockedLineage } from "../../runtime/store/locked-lineage";
import type { StoredCase } from "../../runtime/store/stored-case";
import type { Deps } from "./deps";
import { judgeRequest, readVerdict, type Verdict } from "./prompt";
import { giveScore } from "./score";

type Judge = Extract<Rubric, { judge: string }>;

/** One worker's hold on the scoring of a case. */
interface Scoring {
  deps: Deps;
  due: DueCase;
  holder: string;
  catalog: MindCatalog;
}

const leasedScores: LeasedTable = { table: "cases", until: "score_at", holder: ["id", "score_holder"], ms: LEASE_MS };
const JUDGE_TIMEOUT_MS = 120_000;
const LEASE_LOST: StepError = { code: "lease_lost", message: "Another worker has taken over." };
const HALTED: StepError = { code: "halted", message: "The judges wait under a halt." };
const NO_VERDICT: StepError = { code: "invalid_output", message: "The model answered with no verdict and reason." };
const MESSAGE_CHARACTERS = 1000;

/** Does nothing if another worker was quicker. */
export async function scoreWithJudges(deps: Deps, due: DueCase, program: Program): Promise<void> {
  const holder = newId();
  const taken = await changeCase(deps.store, due, (lineage, stored) => {
    if (stored.scoreAt === null || stored.scoreAt > lineage.now) return undefined;
    // Before the lease is taken, since they may turn out too costly for this thread.
    const [facts, asserted] = [caseFacts(program, stored.state), scoreAssertions(program, stored.state)];
    lineage.putCase({ ...stored, scoreAt: lineage.now + LEASE_MS, scoreHolder: holder });
    return { facts, asserted, catalog: lineage.catalog };
  });
  if (!taken) return;
  const scoring = { deps, due, holder, catalog: taken.catalog };
  await deps.leases.holdDuring(leasedScores, { id: due.id, score_holder: holder }, () =>
    judge(scoring, program, taken),
  );
}

/** Undefined if the lease was lost. */
function underLease<Result>(
  { deps, due, holder }: Scoring,
  run: (lineage: LockedLineage, stored: StoredCase) => Result,
): Promise<Result | undefined> {
  return changeCase(deps.store, due, (lineage, stored) =>
    stored.scoreHolder === holder ? run(lineage, { ...stored, scoreAt: lineage.now + LEASE_MS }) : undefined,
  );
}

/** Goes through the rubrics in order. The first judge that cannot run leaves the case unscored. */
async function judge(
  scoring: Scoring,
  program: Program,
  { facts, asserted }: { facts: JsonObject; asserted: Quality["results"] },
): Promise<void> {
  const results: Quality["results"] = [];
  for (const rubric of program.quality.rubrics) {
    if ("assert" in rubric) {
      results.push(...asserted.splice(0, 1));
      continue;
    }
    const answer = await askJudge(scoring, rubric, facts);
    if (answer === HALTED) return;
    if ("code" in answer) return leaveUnscored(scoring, rubric, answer);
    results.push({ name: rubric.name, ...answer });
  }
  await underLease(scoring, (lineage, stored) => giveScore(lineage, stored, results));
}

/** Tries the role's routes in order, for as long as they are down. */
async function askJudge(scoring: Scoring, rubric: Judge, facts: JsonObject): Promise<Verdict | StepError> {
  const { catalog } = scoring;
  const role = rubric.role ?? specDefaults.judgeRole;
  let failure: StepError = { code: "no_model", message: `No model is set up for the role ${role}.` };
  for (const route of routesOf(catalog, role)) {
    const request = judgeRequest(rubric.judge, facts, route);
    const result = await askRoute(scoring, request);
    if ("code" in result) return result;
    if (result.kind === "succeeded") return readVerdict(result.output) ?? NO_VERDICT;
    if ("error" in result) failure = result.error;
    if (result.kind === "failed") break;
  }
  return failure;
}

async function askRoute(scoring: Scoring, request: ModelRequest): Promise<CallResult | StepError> {
  const { deps, due, catalog } = scoring;
  const reservation =
    (await underLease(scoring, (lineage, stored) =>
      waitIfHalted(lineage, stored, request)
        ? HALTED
        : applyTransition(lineage, stored, (program, world) => reserveForJudge(program, stored.state, request, world))
            .reservation,
    )) ?? LEASE_LOST;
  if ("code" in reservation) return reservation;
  const sender = { lineageId: due.lineage_id };
  const result = await asSideCall(deps, due.mind_id, { ...sender, connection: request.route.connection }, () =>
    callModel({ ...deps, sender }, catalog, request, JUDGE_TIMEOUT_MS),
  );
  // The money is settled even if the lease was lost meanwhile.
  await changeCase(deps.store, due, (lineage, stored) =>
    applyTransition(lineage, stored, (program, world) =>
      settleForJudge(program, stored.state, { reservation, result }, world),
    ),
  );
  return isHalted(result) ? askRoute(scoring, request) : result;
}

/** Gives the scoring up, which ends this worker's lease. It begins again when the halt is lifted. */
function waitIfHalted(lineage: LockedLineage, stored: StoredCase, { route }: ModelRequest): boolean {
  const halt = lineage.haltOver(route.connection);
  if (!halt) return false;
  lineage.putCase({ ...stored, scoreAt: null, scoreHolder: null });
  lineage.awaitLift(halt.id, "score", stored.state.id);
  return true;
}

function leaveUnscored(scoring: Scoring, { name }: Judge, { code, message }: StepError): Promise<void> {
  return underLease(scoring, (lineage, stored) => {
    lineage.putCase({ ...stored, scoreAt: null, scoreHolder: null });
    const data = { rubric: name, code, reason: shorten(message, MESSAGE_CHARACTERS) };
    lineage.record({ type: "case.unscored", loop_id: stored.loopId, case_id: stored.state.id, data });
  });
}
