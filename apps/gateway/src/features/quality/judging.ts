import { caseFacts, scoreAssertions } from "@loopgate/engine";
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
import { callModel } from "../../catalog/models/call-model";
import type { Services } from "../../main/services";
import { JUDGE_TIMEOUT_MS, type Lease } from "./lease";
import { judgeRequest, readVerdict, type Verdict } from "./prompt";
import { changeCase, giveScore } from "./score";
import { reserve, settle } from "./spend";

type Judge = Extract<Rubric, { judge: string }>;

const LEASE_LOST: StepError = { code: "lease_lost", message: "Another worker has taken over." };
const NO_VERDICT: StepError = { code: "invalid_output", message: "The model answered with no verdict and reason." };
const MESSAGE_CHARACTERS = 1000;

/** Goes through the rubrics in order. The first judge that cannot run leaves the case unscored. */
export async function scoreWithJudges(services: Services, lease: Lease, program: Program): Promise<void> {
  const facts = caseFacts(program, lease.state);
  const asserted = scoreAssertions(program, lease.state);
  const results: Quality["results"] = [];
  for (const rubric of program.quality.rubrics) {
    if ("assert" in rubric) {
      results.push(...asserted.splice(0, 1));
      continue;
    }
    const answer = await askJudge(services, lease, rubric, facts);
    if ("code" in answer) return leaveUnscored(lease, rubric, answer);
    results.push({ name: rubric.name, ...answer });
  }
  await lease.change((lineage, stored) => giveScore(lineage, stored, results));
}

/** Tries the role's routes in order, for as long as they are down. */
async function askJudge(
  services: Services,
  lease: Lease,
  judge: Judge,
  facts: JsonObject,
): Promise<Verdict | StepError> {
  const role = judge.role ?? specDefaults.judgeRole;
  let failure: StepError = { code: "no_model", message: `No model is set up for the role ${role}.` };
  for (const route of routesOf(lease.catalog, role)) {
    const request = judgeRequest(judge.judge, facts, route);
    const reservation = (await lease.change((lineage, stored) => reserve(lineage, stored, request))) ?? LEASE_LOST;
    if ("code" in reservation) return reservation;
    const result = await callModel(services, lease.catalog, request, JUDGE_TIMEOUT_MS);
    // The money is settled even if the lease was lost meanwhile.
    await changeCase(services, lease.row, (lineage, stored) => settle(lineage, stored, reservation, result));
    if (result.kind === "succeeded") return readVerdict(result.output) ?? NO_VERDICT;
    if ("error" in result) failure = result.error;
    if (result.kind === "failed") break;
  }
  return failure;
}

function leaveUnscored(lease: Lease, { name }: Judge, { code, message }: StepError): Promise<void> {
  return lease.change((lineage, stored) => {
    lineage.putCase({ ...stored, scoreAt: null });
    const data = { rubric: name, code, reason: shorten(message, MESSAGE_CHARACTERS) };
    lineage.record({ type: "case.unscored", loop_id: stored.loopId, case_id: stored.state.id, data });
  });
}
