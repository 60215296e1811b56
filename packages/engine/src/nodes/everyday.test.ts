import { mandateSchema } from "@loopgate/spec";
import { describe, expect, test } from "vitest";
import { listeningSteps, replay, simulate } from "../index";
import { START, shadow, start } from "../testing/run";
import { ask, autonomy, call, catalog, each, finish, programOf } from "../testing/specs";

const verdictOf = (run, nodes, spec) => replay(programOf(nodes, spec), run.past, { catalog }).report.verdict;

test("compute gives its value, fails by its route, and is held if it needs a held call's output", () => {
  const compute = (value, more) => ({ node: "compute", id: "v", value, ...more });
  expect(start([compute({ n: "{{ 1 + 1 }}" }), finish("{{ steps.v.output.n }}")]).state.output).toBe(2);
  expect(start([compute("{{ 1 / 0 }}", { on_fail: { complete: "" } })]).ending).toEqual(["completed", "completed"]);
  const held = start([call("mail", {}, { id: "m" }), compute("{{ steps.m.output.id }}")], autonomy(), shadow);
  expect(held.statuses).toEqual(["held", "held"]);
});

describe("wait_event", () => {
  const spec = { trigger: { webhook: { key: "{{ trigger.body.id }}" } } };
  const nodes = (more) => [
    { node: "wait_event", id: "e", match: "{{ event.body.done }}", timeout: "1m", ...more },
    finish("{{ steps.e.output.body }}"),
  ];
  const delivery = (seq, body, afterMs = 0) => ({
    seq,
    trigger: { source: "webhook", due_at: new Date(START + afterMs).toISOString(), body },
  });
  const offer = (run, deliveries, isRest = true) => run.send({ type: "deliveries", step: 0, deliveries, isRest });
  const taken = (run) => run.commands.flatMap(({ type, seq }) => (type === "take_delivery" ? seq : []));

  test("asks to be woken until it has seen the queue, and takes the oldest match alone", () => {
    const run = offer(start(nodes(), spec), [delivery(4, { done: false })], false);
    expect([run.state.wakeAt, listeningSteps(run.state)]).toEqual([START, [{ step: 0, seen: 4 }]]);
    offer(run, [delivery(5, {}), delivery(6, { done: true, n: 6 }), delivery(7, { done: true })]);
    expect([taken(run), run.state.output]).toEqual([[6], { done: true, n: 6 }]);
  });

  test("goes by when a delivery arrived, however late the case sees it", () => {
    const late = (afterMs) => offer(start(nodes(), spec).tick(300_000), [delivery(1, { done: true }, afterMs)]).tick();
    expect([late(59_999).state.status, late(60_000).state.status]).toEqual(["completed", "escalated"]);
    expect(verdictOf(late(59_999), nodes(), spec)).toBe("same");
  });

  test("says why match could not tell when it times out", () => {
    const { outcome } = offer(start(nodes(), spec), [delivery(1, {})]).wake().state;
    expect(outcome.reason).toMatch(/No matching delivery.*there is no field "done"/);
  });

  test("is replayed, and taken over by a retry", () => {
    const run = offer(offer(start(nodes(), spec), []).later(30_000), [delivery(1, { done: true }, 30_000)]);
    const under = (more) => verdictOf(run, nodes(more), spec);
    expect([under({ timeout: "5m" }), under({ timeout: "10s" }), under({ match: "{{ event.body.x }}" })]).toEqual([
      "same",
      "different",
      "unrecorded",
    ]);
    expect(run.retry().state.output).toEqual({ done: true });
  });

  test("is simulated with made-up deliveries", () => {
    const run = (...e) => simulate(programOf(nodes(), spec), { results: { e } }, catalog, START);
    const passedOver = run({ output: { body: { done: false } } }, { output: { body: { done: true } } });
    expect([passedOver.status, passedOver.warnings.map(({ path }) => path)]).toEqual(["completed", ["results.e[0]"]]);
    expect([run().status, run({ decision: "timeout" }).status]).toEqual(["waiting", "escalated"]);
    expect(() => run({ output: { done: true } })).toThrow("Give a delivery");
  });
});

test("a simulation repeats a result, and says where the mandate would ask", () => {
  const mandate = mandateSchema.parse({
    allow: [{ action: "mail", limits: [{ calls: 2, per: "1d" }] }],
    starters: ["owner"],
  });
  const program = programOf([each([1, 2, 3, 4], [call("mail", {}, { id: "m" })])], autonomy());
  const { status, warnings } = simulate(
    program,
    { mandate, results: { m: [{ output: {}, times: 9 }] } },
    catalog,
    START,
  );
  expect([status, warnings]).toEqual([
    "completed",
    [{ path: "results.m", message: expect.stringContaining("would be asked") }],
  ]);
});

describe("pick", () => {
  const nodes = (items = [1, 2, 3]) => [
    ask({ id: "q", pick: { items, label: "{{ index }}: {{ item }}" } }),
    each("{{ steps.q.output.picked }}", [call("refund", { amount: "{{ item }}" })]),
  ];

  test("labels each row, and gives the ticked items, or none on a no", () => {
    const picked = (...answer) => start(nodes(), autonomy()).answer(...answer).state.steps[0].output.picked;
    expect(start(nodes()).cards[0].pick.map(({ label }) => label)).toEqual(["0: 1", "1: 2", "2: 3"]);
    expect([picked("approve"), picked("approve", { picked: [0, 2] }), picked("reject")]).toEqual([
      [1, 2, 3],
      [1, 3],
      [],
    ]);
  });

  test("fails past 500 rows, and on what is no list", () => {
    expect(start(nodes("{{ lists.range(501) }}")).ending).toEqual(["failed", "too_many_items"]);
    expect(start(nodes("{{ 'a' }}")).ending).toEqual(["failed", "expression_failed"]);
  });

  test("carries ticks over by item, and never to a row that nobody saw", () => {
    const run = start(nodes(), autonomy())
      .answer("approve", { picked: [2] })
      .succeed();
    const under = (revised) => verdictOf(run, revised, autonomy());
    expect([under(nodes([3, 2])), under(nodes([1, 2, 3, 4])), under([ask({ id: "q" })])]).toEqual([
      "same",
      "unrecorded",
      "unrecorded",
    ]);
    const twice = run.retry().retry();
    expect([twice.state.steps[0].output.picked, twice.performed, twice.cards]).toEqual([[3], [], []]);
    expect(run.retry(programOf(nodes([3, 4]), autonomy())).openCards).toHaveLength(1);
  });
});
