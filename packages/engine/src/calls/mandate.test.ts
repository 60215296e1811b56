import { mandateSchema } from "@loopgate/spec";
import { describe, expect, test } from "vitest";
import { simulate } from "../index";
import { MandatedRun, upTo } from "../testing/mandates";
import { START } from "../testing/run";
import { autonomy, call, catalog, catalogWith, each, programOf } from "../testing/specs";

const refund = (amount, more) => call("refund", { amount }, more);
const goOn = { on_fail: { continue: true } };
const twice = upTo(50, [{ calls: 2, per: "1d" }]);
const under = (mandate, nodes, { spec = autonomy(), ...options } = {}) =>
  new MandatedRun(programOf(nodes, spec), { mandate, ...options });
const verdicts = (run) => run.state.steps.flatMap((step) => step.mandate?.verdict ?? []);
const overShop = { catalog: catalogWith("refund", { connection: "shop" }) };

test.each(["read_only", "irreversible"])("auto_run_max %s decides nothing", (max) => {
  const run = under(upTo(50), [refund(50), refund(80)], { spec: autonomy(max) }).succeed();
  expect([run.statuses, verdicts(run)]).toEqual([
    ["succeeded", "waiting"],
    ["run", "ask"],
  ]);
  expect(run.openCards).toMatchObject([{ kind: "action", reason: "amount is 80, and the mandate allows up to 50" }]);
});

test("the spec's ceiling and a changed action still hold", () => {
  expect(under(upTo(50), [refund(5)], { spec: {} }).ending).toEqual(["failed", "above_effect_ceiling"]);
  const target = () => ({ fingerprint: "new", approved: false, pulled: false });
  const run = under(upTo(50), [refund(5)], { world: { target } });
  expect([verdicts(run), run.answer("approve").succeed().counted]).toEqual([["ask"], []]);
});

test("an allowance covers nothing once its action has changed", () => {
  const run = under(upTo(50), [refund(5)], { inForce: { isAsPut: () => false } });
  expect(run.openCards[0].reason).toBe("refund has changed since the mandate was set");
});

test("a node's idempotent repeats nothing", () => {
  const run = under(upTo(50), [refund(5, { idempotent: true })]).miss("unknown");
  expect(run.openCards).toMatchObject([{ kind: "uncertain" }]);
});

describe("counting", () => {
  test("a step counts once, when it first leaves, whatever its result", () => {
    const run = under(upTo(50, [{ calls: 1, per: "1d" }]), [refund(5, goOn), refund(5)]);
    expect(run.counted).toEqual([]);
    run.miss("not_sent").wake().miss("unknown").answer("retry").miss("failed");
    expect([run.performed.length, run.counted.length, verdicts(run)]).toEqual([3, 1, ["run", "ask"]]);
  });

  test("calls that are ready together share the room", () => {
    const run = under(twice, [each([1, 2, 3], [refund(5)], { concurrency: 3 })]);
    run.begin().begin().begin();
    expect([run.performed.length, verdicts(run)]).toEqual([2, ["run", "run", "ask"]]);
  });

  test("what a person approved is not counted, and goes out as they edited it", () => {
    const run = under(twice, [refund(80)]).answer("approve", { args: { amount: 5 } });
    expect([run.succeed().performed[0].request.args, run.counted, verdicts(run)]).toEqual([{ amount: 5 }, [], ["ask"]]);
  });

  test("a call waits for the next transition if its limit's use is not known", () => {
    const run = under(twice, [refund(5)], { inForce: { knows: () => false } });
    expect([run.ready.size, run.state.wakeAt]).toEqual([0, START]);
    expect(run.under(twice).wake().succeed().ending).toEqual(["completed", "completed"]);
  });

  test("shadow holds every call, and fills limits of its own", () => {
    const nodes = [each([1, 2, 3], [refund(5)]), refund("{{ steps.n1.output[0] }}")];
    const run = under({ ...twice, otherwise: "refuse" }, nodes, { world: { rollout: "shadow" } });
    expect([run.ending[0], verdicts(run)]).toEqual(["completed", ["run", "run", "refuse", "refuse"]]);
    expect(run.counted.map(({ rollout }) => rollout)).toEqual(["shadow", "shadow"]);
  });
});

describe("a mandate that changes while a call waits", () => {
  const nothing = { otherwise: "refuse" };

  test("holds for a call that is ready", () => {
    const run = under(upTo(50), [refund(5)])
      .under(nothing)
      .begin();
    expect([run.ending, run.performed]).toEqual([["failed", "outside_mandate"], []]);
  });

  test("yields to an approval, but for its connections", () => {
    const approved = () => under(upTo(50), [refund(80)], { world: overShop }).answer("approve");
    expect(approved().under(nothing).begin().performed).toHaveLength(1);
    expect(
      approved()
        .under({ connections: ["git"] })
        .begin().ending,
    ).toEqual(["failed", "outside_mandate"]);
  });
});

test.each(["shadow", "active"])("a read over another connection fails in %s", (rollout) => {
  const world = { rollout, catalog: catalogWith("read", { connection: "shop" }) };
  expect(under({ connections: ["git"] }, [call("read")], { world }).ending).toEqual(["failed", "outside_mandate"]);
});

describe("a start by hand", () => {
  const mandate = { ...upTo(50), starters: ["Ann@example.com", "team:Help"] };

  test.each([
    [{ starter: ["ann@example.com"] }, "run"],
    [{ starter: ["bo@example.com", "team:Help"] }, "run"],
    [{ starter: ["owner", "cy@example.com"] }, "ask"],
    [{ starter: ["ann@example.com"], byAgent: true }, "ask"],
    [{ starter: undefined }, "ask"],
    [{ starter: undefined, trigger: { source: "webhook", due_at: "" } }, "run"],
  ])("%j: %s", (start, verdict) => {
    const spec = autonomy("irreversible", { agent_starts: true });
    expect(verdicts(under(mandate, [refund(5)], { start, spec }))).toEqual([verdict]);
  });

  test("keeps its starter through a retry", () => {
    const first = under(upTo(50), [refund(5)], { start: { starter: ["bo@example.com"] } }).cancel();
    expect(verdicts(under(upTo(50), [refund(5)], { start: { reuse: first.recording } }))).toEqual(["ask"]);
  });
});

test("a simulation goes by the mandate that it is given, as its clock moves", () => {
  const nodes = [refund(5), refund(5, goOn), { node: "wait", for: "1h" }, refund(5)];
  const mandate = mandateSchema.parse({
    ...upTo(50, [{ calls: 1, per: "1h" }]),
    otherwise: "refuse",
    starters: "team:a",
  });
  const results = { n1: [{ output: 1 }], n4: [{ output: 1 }] };
  const { steps } = simulate(programOf(nodes, autonomy("read_only")), { mandate, results }, catalog, START);
  expect(steps.map((step) => step.mandate?.verdict)).toEqual(["run", "refuse", undefined, "run"]);
});
