import { expect, test } from "vitest";
import { simulate } from "../index";
import { START } from "../testing/run";
import { ask, autonomy, call, catalog, check, each, finish, pause, programOf, think } from "../testing/specs";

const run = (nodes, results, spec = {}, more = {}) =>
  simulate(programOf(nodes, spec), { results, ...more }, catalog, START);
const statuses = ({ steps }) => steps.map((step) => step.status);

test("it uses one result for each visit, and waits pass at once", () => {
  const nodes = [
    call("read", {}, { id: "probe" }),
    pause("1h"),
    check("{{ steps.probe.output }}", "up", { on_fail: { goto: "probe" } }),
    ask({ id: "sure" }),
    finish("{{ steps.probe.visits }}"),
  ];
  const probe = [{ output: "down" }, { output: "up" }];
  expect(run(nodes, { probe, sure: [{ decision: "approve" }] })).toMatchObject({
    status: "completed",
    output: 2,
    warnings: [],
  });
  expect(run(nodes, { probe, sure: [{ decision: "reject" }] }).status).toBe("rejected");
});

test("a timeout is the node's, else the wall clock's, and spares the other items", () => {
  const timeout = { decision: "timeout" };
  expect(run([ask()], { n1: [timeout] }).outcome.code).toBe("max_wall_clock");
  const nodes = [each([1, 2], [ask({ timeout: "1h", on_timeout: { continue: true } })], { concurrency: 2 })];
  expect(statuses(run(nodes, { n2: [timeout, { decision: "approve" }] }))).toEqual([
    "succeeded",
    "failed",
    "succeeded",
  ]);
});

test.each([call("read"), ask({ timeout: "1s" })])("it stops, waiting, where %j has no result", (node) => {
  const result = run([node], {});
  expect([result.status, result.outcome, statuses(result), result.warnings[0].path]).toEqual([
    "waiting",
    null,
    ["waiting"],
    "results.n1",
  ]);
});

test("it warns of results that are left over or name no node", () => {
  const { warnings } = run([call("read", {}, { id: "probe" })], { probe: [{ output: 1 }, { output: 2 }], prob: [] });
  expect(warnings).toMatchObject([
    { path: "results.probe[1]" },
    { message: expect.stringContaining('Did you mean "probe"?') },
  ]);
});

test.each([
  [[{ output: 1 }], "completed"],
  [[{ decision: "approve" }, { output: 1 }], "completed"],
  [[{ decision: "approve", output: 1 }], "completed"],
  [[{ decision: "approve" }], "waiting"],
  [[{ decision: "reject" }], "rejected"],
])("an action above auto_run_max given %j is %s", (n1, status) => {
  expect(run([call("mail")], { n1 }, autonomy("read_only")).status).toBe(status);
});

test("a made-up error fails its visit without retries", () => {
  const n1 = [{ error: "Down" }, { error: { code: "http_error", message: "503" } }, { output: 1 }];
  const { steps } = run([call("read", {}, { on_fail: { goto: "n1" } })], { n1 });
  expect(steps.map((step) => step.error)).toEqual([{ code: "action_failed", message: "Down" }, n1[1].error, null]);
});

test("the gate and the budgets are the real ones", () => {
  expect(statuses(run([call("mail")], {}, autonomy(), { rollout: "shadow" }))).toEqual(["held"]);
  expect(run([think()], { n1: [{ output: "bug" }] }).outcome.code).toBe("max_spend_usd");
});

test("it sees the given trigger, and refuses inputs and values that a real case would", () => {
  const trigger = { body: { n: 1 }, headers: { "X-Kind": "push" } };
  const seen = run(
    [finish("{{ [trigger.source, trigger.body.n, trigger.headers['x-kind']] }}")],
    {},
    { trigger: { webhook: {} } },
    { trigger },
  );
  expect(seen.output).toEqual(["webhook", 1, "push"]);
  const fields = [{ name: "n", type: "number", required: true }];
  expect(() => run([finish()], {}, { inputs: fields })).toThrow("inputs.n");
  expect(() => run([ask({ fields })], { n1: [{ decision: "approve", values: { n: "x" } }] })).toThrow(
    "results.n1[0].values.n",
  );
  expect(() => run([ask()], { n1: [{ output: 1 }] })).toThrow("Give a decision");
});
