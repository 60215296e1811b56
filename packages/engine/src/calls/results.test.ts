import { describe, expect, test } from "vitest";
import { priceMicros, worstPriceMicros } from "../index";
import { error, START, start } from "../testing/run";
import { autonomy, call, catalog, each, finish, think } from "../testing/specs";

const calling = (action, more) => start([call(action, {}, more)], autonomy());
const funded = { budget: { max_spend_usd: 1 } };

describe("retries", () => {
  test("back off under one key, honour Retry-After, and end with the last error and output", () => {
    const run = calling("tag", { retry: { max_attempts: 4 } }).miss("busy");
    expect([run.state.status, run.statuses, run.state.wakeAt]).toEqual(["running", ["running"], START + 1000]);
    expect(run.wake().miss("unknown").state.wakeAt).toBe(START + 3000);
    expect(run.wake().miss("busy", { retryAfterMs: 60_000 }).state.wakeAt).toBe(START + 63_000);
    run.wake().miss("busy", { output: { status: 503 } });
    expect(run.state.steps[0]).toMatchObject({
      status: "failed",
      attempts: 4,
      output: { status: 503 },
      error: { code: "busy" },
    });
    expect(run.performed.map((attempt) => attempt.idempotencyKey)).toEqual(Array(4).fill("case1-0"));
  });

  test.each([
    ["read", {}, "failed", "failed"],
    ["read", {}, "unknown", "running"],
    ["mail", {}, "busy", "failed"],
    ["mail", {}, "not_sent", "running"],
    ["mail", {}, "unknown", "waiting"],
    ["mail", { idempotent: true }, "unknown", "running"],
  ])("%s %j after %s is %s", (action, more, kind, status) => {
    expect(calling(action, more).miss(kind).statuses).toEqual([status]);
  });

  test("a call that no worker takes within its timeout was never sent", () => {
    const world = { target: () => ({ fingerprint: "", approved: true, pulled: true }) };
    const run = start([call("mail", {}, { timeout: "2s", retry: { max_attempts: 1 } })], autonomy(), { world }).tick(
      2000,
    );
    expect([...run.ending, run.cards, run.ready.size]).toEqual(["failed", "timeout", [], 0]);
  });
});

describe("an unknown outcome", () => {
  test("is for a person to settle", () => {
    const lost = () => calling("mail").miss("unknown");
    expect(lost().cards).toMatchObject([{ kind: "uncertain", action: "mail", audience: ["owner"] }]);
    expect(lost().answer("done").state.steps[0]).toMatchObject({ status: "succeeded", output: null });
    expect(lost().answer("reject").ending[0]).toBe("rejected");
    expect(lost().answer("retry").succeed().performed).toMatchObject([
      { attempt: 1 },
      { attempt: 2, idempotencyKey: "case1-0" },
    ]);
  });

  test("follows silence past the timeout, and a result after that is only noted", () => {
    const run = calling("mail", { timeout: "10s" }).begin().tick(10_000);
    expect(run.cards).toEqual([]);
    const { state } = run.wake();
    expect(run.report({ kind: "succeeded", output: 1 }).state).toBe(state);
    expect([run.openCards[0].kind, run.commands.at(-1).type]).toEqual(["uncertain", "late_result"]);
  });

  test("is the step's error if the case ends in mid-call, but not before the call began", () => {
    const run = calling("mail").begin().cancel().report({ kind: "succeeded", output: 1 });
    expect([run.state.steps[0].error.code, run.commands.at(-1).type]).toEqual(["outcome_unknown", "late_result"]);
    expect(calling("mail").cancel().state.steps[0]).toMatchObject({ status: "cancelled", error: null, attempts: 0 });
  });

  test("does not follow from a pending call, however long it takes", () => {
    const run = calling("mail").begin().report({ kind: "pending" }).tick(86_400_000);
    expect([run.state.status, run.report({ kind: "succeeded", output: 1 }).state.status]).toEqual([
      "waiting",
      "completed",
    ]);
  });
});

describe("what comes back", () => {
  test("is made storable", () => {
    expect(calling("read").succeed({ "a\0": "\ud83d" }).state.steps[0].output).toEqual({ "a\ufffd": "\ufffd" });
    expect(calling("read").miss("failed", { error: { code: "x", message: "\0" } }).state.outcome.reason).toBe("\ufffd");
  });

  test("fails the step over 1 MiB, or over 16 MiB a case", () => {
    expect(calling("read").succeed("é".repeat(600_000)).ending).toEqual(["failed", "too_large"]);
    const run = start([each(Array(20).fill(0), [call("read")])]);
    while (run.ready.size > 0) run.succeed("x".repeat(1_000_000));
    expect([...run.ending, run.performed.length]).toEqual(["failed", "too_large", 17]);
  });
});

describe("spend", () => {
  test("zero means zero, whatever on_fail says, and free calls run", () => {
    const run = start([call("read"), call("paid", {}, { on_fail: { continue: true } })])
      .succeed()
      .begin();
    expect([...run.ending, run.performed.length, run.state.spendMicros]).toEqual(["failed", "max_spend_usd", 1, 0]);
  });

  test("the day's budget counts what other cases spent", () => {
    const spec = {
      budget: { max_spend_usd: 1, max_daily_spend_usd: 0.05 },
      escalation: { on_budget_exhausted: "escalate" },
    };
    const run = start([call("paid"), call("paid")], spec, { world: { spentTodayMicros: 30_000 } })
      .succeed()
      .begin();
    expect([...run.ending, run.performed.length]).toEqual(["escalated", "max_daily_spend_usd", 1]);
  });

  test.each([
    ["not_sent", 0],
    ["unknown", 20_000],
    ["busy", 20_000],
  ])("an action that was %s costs %d", (kind, micros) => {
    expect(start([call("paid")], funded).miss(kind).state.spendMicros).toBe(micros);
  });

  test("a reservation is settled on its own day", () => {
    const run = start([think()], funded, { world: { now: Date.parse("2030-01-31T23:59:59Z") } })
      .begin()
      .later(2000);
    run.report({ kind: "succeeded", output: "bug", usage: { inputTokens: 10, outputTokens: 5 } });
    expect(run.spent).toEqual({ "2030-01-31": 200 });
    expect(run.state.steps[0]).toMatchObject({ model: "first", tokens: { input: 10, output: 5 }, cost_usd: 0.0002 });
  });

  test("prices round up to whole micro-dollars, and the worst counts bytes", () => {
    const route = { input_usd_per_mtok: 1.1, output_usd_per_mtok: 0.15 };
    expect([100, 101].map((inputTokens) => priceMicros(route, { inputTokens, outputTokens: 0 }))).toEqual([110, 112]);
    const worst = (prompt) => worstPriceMicros({ route: catalog.models.fast[0], prompt, maxOutputTokens: 1 });
    expect(worst("😀") - worst("")).toBe(40);
  });
});

describe("a model step", () => {
  test("tries each route in turn for three rounds, and error replies cost nothing", () => {
    const run = start([think({ role: "deep" })], funded);
    while (run.state.wakeAt !== null) run.miss("busy").miss("not_sent").wake();
    expect(run.performed.map(({ request }) => request.route.model).join(" ")).toBe(
      "first second first second first second",
    );
    expect([run.state.status, run.state.spendMicros]).toEqual(["failed", 0]);
  });

  test("keeps its reservation when no usage is reported", () => {
    const run = start([think()], funded).succeed("bug");
    const worst = worstPriceMicros(run.performed[0].request);
    const failing = (code) => start([think()], funded).miss("failed", { error: error(code) });
    const spent = [run, failing("max_output_tokens"), failing("http_error")].map(({ state }) => state.spendMicros);
    expect(spent).toEqual([worst, worst, 0]);
  });

  test("checks the answer against output_schema", () => {
    const typed = () =>
      start(
        [think({ output_schema: { type: "object", required: ["label"] } }), finish("{{ steps.n1.output.label }}")],
        funded,
      );
    expect(typed().succeed({ label: "bug" }).state.output).toBe("bug");
    expect(typed().succeed({}).ending).toEqual(["failed", "invalid_output"]);
  });

  test("fails clearly when no model is set up", () => {
    expect(start([think()], funded, { world: { catalog: { ...catalog, models: {} } } }).ending).toEqual([
      "failed",
      "no_model",
    ]);
  });
});
