import { expect, test } from "vitest";
import { simpleStatusOf, startSimple } from "../index";
import { drive, refusalOf } from "../testing/driver";

function loop(start) {
  const g = drive((name, occasion) => startSimple(start, name, occasion));
  const status = (move) => g.move(move) && simpleStatusOf(g.state);
  return Object.assign(g, { status, complete: (more) => status({ type: "complete_task", ...more }) });
}

const report = { promise_type: "file_exists", condition: "report.md" };

test("a numbered task counts once, and the count never passes the total", () => {
  const g = loop({ total_tasks: 3 });
  g.complete({ task_number: 2 });
  expect(g.complete({ task_number: 2 })).toMatchObject({ tasks_completed: 1, has_remaining_tasks: true });
  g.refuses("invalid", () => g.complete({ task_number: 4 }));
  g.complete();
  g.complete();
  expect(g.complete()).toMatchObject({ tasks_completed: 3, has_remaining_tasks: false, completion_reached: true });
});

test("it stops early when the promise holds, by a check of the current promise only", () => {
  const g = loop({ total_tasks: 5, ...report });
  g.status({ type: "set_promise", promise_type: "content_match", condition: "report.md", expected_value: "DONE" });
  expect(g.view().amendments).toMatchObject([{ from: { check: { file_exists: "report.md" } } }]);
  expect(g.status({ type: "check_promise", checked: { revision: 1, holds: true } }).completion_reached).toBe(false);
  expect(g.status({ type: "check_promise", checked: { revision: 2, holds: true } })).toMatchObject({
    completion_reached: true,
    has_remaining_tasks: false,
  });
  expect(g.view().criteria[0]).toMatchObject({ met: true, evidence: { source: "executed" } });
});

test("a count used up with the promise unmet blocks, and only a person clears that", () => {
  const g = loop({ total_tasks: 1, ...report });
  expect(g.complete({ checked: { revision: 1, holds: false } })).toMatchObject({
    completion_reached: false,
    blocking_issues: [expect.stringContaining("report.md")],
  });
  g.refuses("gate_open", () => g.move({ type: "reset" }));
  expect(g.status({ type: "set_promise", promise_type: "task_count" }).completion_reached).toBe(false);
  expect(g.answer("approve").status).toBe("done");
});

test("issues gather on one card, and stop the count", () => {
  const g = loop({ total_tasks: 2 });
  for (const issue of ["No key", "No disk", "No key"]) g.status({ type: "add_issue", issue });
  expect(simpleStatusOf(g.state)).toMatchObject({ blocking_issues: ["No key", "No disk"], has_remaining_tasks: false });
  expect(g.card().details.blockers).toEqual(["No key", "No disk"]);
  g.refuses("gate_open", () => g.complete());
  g.answer("approve");
  expect(g.complete()).toMatchObject({ tasks_completed: 1, blocking_issues: [] });
  g.refuses("guard_failed", () => g.to("VERIFY"));
});

test.each([
  [{ promise_type: "file_exists" }, "condition"],
  [{ promise_type: "content_match", condition: "a.txt" }, "expected_value"],
  [{ promise_type: "task_count", expected_value: "many" }, "expected_value"],
])("the promise %j is refused", (promise, path) => {
  expect(refusalOf(() => loop({ total_tasks: 2, ...promise })).facts.errors[0].path).toBe(path);
});
