import { hostname } from "node:os";
import type { Phase } from "@loopgate/spec";
import { connect } from "../account/connect";
import { exitCodes, Failure } from "../failure";
import { print, printJson, warn } from "../terminal/output";
import { checksOf, confirmCommands, describeFinding, type Finding, requireCriteriaFor, runCheck } from "./local/checks";
import { untilInterrupted } from "./local/interruption";
import type { CheckOptions } from "./options";
import { checkOrdersOf } from "./orders";

const TAKES_EVIDENCE: Phase[] = ["EXECUTE", "VERIFY", "REPAIR", "REVIEW_GATE", "INTEGRATE"];

/** Runs a goal's checks in this folder, for an agent or a person that makes the other moves. */
export async function verifyGoal(name: string, options: CheckOptions & { session?: string }): Promise<void> {
  const orders = checkOrdersOf(options);
  const client = await connect(options);
  const goal = await client.call("get_goal", { goal: name, full: true });
  if (goal.form !== "full") throw new Failure(`${goal.slug} is a backlog or a simple loop, and has no checks to run.`);
  requireCriteriaFor(orders.checkFor, goal.criteria);
  const checks = checksOf(goal.criteria, orders);
  if (checks.length === 0) throw new Failure(`${goal.slug} has no criterion with a check to run.`);
  await confirmCommands(goal.criteria);
  const session = options.session ?? ((goal.owner_machine === hostname() && goal.owner_session) || undefined);
  let isRecording = goal.status === "working" && TAKES_EVIDENCE.includes(goal.phase);
  const recorded = isRecording;
  await untilInterrupted(async (signal) => {
    const results: Finding["verification"][] = [];
    for (const check of checks) {
      const { verification } = await runCheck(check, goal, {
        signal,
        timeoutMs: orders.timeoutMs,
        folder: process.cwd(),
      });
      results.push(verification);
      if (!options.json) print(...describeFinding(verification));
      if (!isRecording) continue;
      const record = { goal: goal.goal_id, session, kind: "verification", ...verification } as const;
      isRecording =
        (await client.call(check.isOwn ? "goal_record_executed" : "goal_record", record, { signal })).status ===
        "working";
    }
    const passed = results.every((result) => result.passed);
    const left = goal.criteria.filter(({ id }) => !checks.some(({ criterion_id }) => criterion_id === id));
    if (left.length > 0) warn(`These have no check to run: ${left.map(({ id }) => id).join(", ")}.`);
    if (!recorded) warn(`Nothing was recorded: the goal is ${goal.status}, in ${goal.phase}.`);
    if (options.json) printJson({ passed, recorded, results });
    if (!passed) process.exitCode = exitCodes.failed;
  });
}
