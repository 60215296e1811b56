import { type Criterion, type CriterionCheck, invalid, type PromiseRequest, type SimpleStatus } from "@loopgate/spec";
import { describeCheck } from "../standing/criteria";
import type { GoalState } from "../state";

export const PROMISE_ID = "promise";

/** The promise of a simple loop is its one criterion. */
export function promiseCriterion(request: Partial<PromiseRequest>, total: number): Criterion {
  const criterion = { id: PROMISE_ID, text: "", tier: 1, check: checkOf(request, total) } as const;
  return { ...criterion, text: `The promise holds: ${describeCheck(criterion)}` };
}

function checkOf({ promise_type, condition, expected_value }: Partial<PromiseRequest>, total: number): CriterionCheck {
  const expected = String(expected_value ?? "");
  if (promise_type === undefined || promise_type === "task_count") {
    const task_count = Number(expected || (/^\d+$/.test(condition ?? "") ? condition : total));
    if (Number.isInteger(task_count) && task_count > 0 && task_count <= 100_000) return { task_count };
    throw invalid([
      { path: "expected_value", message: "For task_count, give a whole number of tasks from 1 to 100000." },
    ]);
  }
  if (!condition) throw invalid([{ path: "condition", message: `For ${promise_type}, give the file's path.` }]);
  if (promise_type === "file_exists") return { file_exists: condition };
  if (expected) return { content_match: { path: condition, text: expected } };
  throw invalid([{ path: "expected_value", message: "For content_match, give the text that the file must hold." }]);
}

export function promiseOf({ counter, contract }: GoalState): SimpleStatus["promise"] {
  const check = contract.criteria[0]?.check;
  if (!counter || !check || "command" in check) return null;
  const { revision } = counter;
  if ("task_count" in check) {
    return { revision, promise_type: "task_count", condition: null, expected_value: check.task_count };
  }
  if ("file_exists" in check) {
    return { revision, promise_type: "file_exists", condition: check.file_exists, expected_value: null };
  }
  const { path, text } = check.content_match;
  return { revision, promise_type: "content_match", condition: path, expected_value: text };
}
