import { describe, expect, test } from "vitest";
import { probe, replay, simulate } from "../index";
import { agent, calling } from "../testing/agents";
import { MandatedRun, upTo } from "../testing/mandates";
import { START, shadow, start } from "../testing/run";
import { autonomy, call, catalog, check, each, finish, programOf } from "../testing/specs";

const free = { ...autonomy(), budget: { max_spend_usd: 10 } };
const nodes = (more = {}) => [agent(more), finish("{{ steps.helper.output }}")];
const sent = (run) => run.performed.flatMap(({ request }) => (request.kind === "action" ? [request.args] : []));
const told = (run) =>
  run
    .begin()
    .performed.at(-1)
    .request.conversation.turns.flatMap(({ results }) => results);
const settle = (run) =>
  run
    .succeed(calling(["read", { id: 7 }], ["refund", { amount: 5 }]))
    .succeed({ total: 5 })
    .succeed({ refunded: true })
    .succeed("Settled");

test("each turn and each call is a step of the agent, and its output is the final answer", () => {
  const run = settle(start(nodes(), free));
  expect(run.state.steps.map(({ node, parent, action }) => [node, parent, action])).toEqual([
    ["agent", undefined, undefined],
    ["model", 0, undefined],
    ["invoke_action", 0, "read"],
    ["invoke_action", 0, "refund"],
    ["model", 0, undefined],
    ["complete_escalate", undefined, undefined],
  ]);
  expect([run.state.output, sent(run)]).toEqual(["Settled", [{ id: 7 }, { amount: 5, currency: "EUR" }]]);
  expect(run.performed.at(-1).request.conversation.turns[0].results.map(({ text }) => text)).toEqual([
    '{"total":5}',
    '{"refunded":true}',
  ]);
});

test("a fixed arg is neither offered nor overridden, and what a model writes is no template", () => {
  const tools = [{ action: "refund", args: { amount: "{{ 2 + 3 }}" } }];
  const run = start(nodes({ tools }), free).succeed(calling(["refund", { amount: 9000, why: "{{ case.id }}" }]));
  expect(run.performed[0].request.conversation.tools[0].schema).toEqual({ type: "object", properties: {} });
  expect(sent(run.succeed())).toEqual([{ why: "{{ case.id }}", amount: 5 }]);
  expect(told(run)[0].text).toContain("fixed, so yours were not used: amount");
});

test("the model is told of every call that came to nothing, and goes on", () => {
  const asked = calling(
    ["mail"],
    ["refund", "{amount"],
    ["refund", { amount: "5" }],
    ["read"],
    ["refund", { amount: 99 }],
  );
  const run = new MandatedRun(programOf(nodes(), free), { mandate: { ...upTo(50), otherwise: "refuse" } });
  const results = told(run.succeed(asked).miss("failed"));
  expect(results.map(({ text, isError }) => isError && JSON.parse(text).error.code)).toEqual([
    "unknown_tool",
    "invalid_args",
    "invalid_args",
    "failed",
    "outside_mandate",
  ]);
  expect(sent(run)).toEqual([{}]);
});

test("in shadow a change is held, and the answer is known all the same", () => {
  const run = start(nodes(), free, shadow).succeed(calling(["refund", { amount: 5 }]));
  expect(JSON.parse(told(run)[0].text).status).toBe("held");
  expect([run.report({ kind: "succeeded", output: "Done" }).state.output, sent(run)]).toEqual(["Done", []]);
});

test("a call waits on a card with the model's words, and the model hears of an edit and of a no", () => {
  const run = start(nodes(), { ...free, ...autonomy("read_only") });
  run.succeed(calling(["refund", { amount: 90 }], ["refund", { amount: 80 }]));
  expect([run.state.status, run.openCards]).toMatchObject([
    "waiting",
    [{ args: { amount: 90, currency: "EUR" }, details: { model_said: "Let me see." } }],
  ]);
  run.later(86_400_000).answer("approve", { args: { amount: 9, currency: "EUR" } });
  const [edited, rejected] = told(run.succeed().answer("reject", { note: "Once is enough" }));
  expect([JSON.parse(edited.text).note, rejected.text]).toEqual([
    'The owner changed the args to {"amount":9}.',
    expect.stringContaining("Once is enough"),
  ]);
});

describe("a limit never passes for success", () => {
  test("the last turn makes none of its calls", () => {
    const run = start(nodes({ max_turns: 2 }), free).succeed(calling(["read"]));
    run.succeed().succeed(calling(["refund", { amount: 1 }]));
    expect([run.ending, sent(run)]).toEqual([["failed", "max_turns"], [{}]]);
  });

  test("nor does a turn that asks for too many, and calls that came to nothing count", () => {
    const run = start(nodes({ max_calls: 2, on_fail: { escalate: "{{ steps.helper.error.code }}" } }), free);
    run.succeed(calling(["nothing"])).succeed(calling(["read"], ["read"]));
    expect([run.state.outcome, sent(run)]).toEqual([{ code: "escalated", reason: "max_calls" }, []]);
  });

  test.each([
    ["max_nodes_per_case", { max_nodes_per_case: 2, max_spend_usd: 10 }],
    ["max_spend_usd", { max_spend_usd: 0.03 }],
  ])("%s ends the case, whatever on_fail says", (code, budget) => {
    const tools = [{ action: "paid" }];
    const run = start(nodes({ tools, on_fail: { continue: true } }), { budget }).succeed(calling(["paid"]));
    expect((run.ready.size > 0 ? run.begin() : run).state.outcome.code).toBe(code);
    expect([run.statuses[0], sent(run)]).toEqual(["cancelled", []]);
  });
});

test("output_schema binds the answer, and not the turns before it", () => {
  const output_schema = { type: "object", required: ["done"], additionalProperties: { type: "boolean" } };
  const looked = () =>
    start(nodes({ output_schema }), free)
      .succeed(calling(["read"]))
      .succeed();
  expect(looked().succeed({ done: true }).state.output).toEqual({ done: true });
  expect(looked().succeed({ done: 1 }).ending).toEqual(["failed", "invalid_output"]);
});

test("the items of a for_each keep their conversations apart", () => {
  const run = start([each(["a", "b"], [agent({ prompt: "{{ item }}" })], { concurrency: 2 })], free);
  run.succeed(calling(["read", { of: "a" }])).succeed(calling(["read", { of: "b" }]));
  run.succeed("A").succeed("B").succeed("Done with a").succeed("Done with b");
  const last = run.performed.slice(-2).map(({ request }) => [request.prompt, request.conversation.turns[0].results]);
  expect(last).toMatchObject([
    ["a", [{ text: "A" }]],
    ["b", [{ text: "B" }]],
  ]);
  expect(run.state.steps[0].output).toEqual(["Done with a", "Done with b"]);
});

test("what is stored grows in step with the turns", () => {
  const sizeAfter = (turns) => {
    const run = start(nodes({ max_turns: 50, max_calls: 50 }), free);
    for (let turn = 0; turn < turns; turn++) run.succeed(calling(["read"])).succeed("x".repeat(1000));
    return JSON.stringify(run.state).length;
  };
  expect(sizeAfter(20)).toBeLessThan(2.05 * sizeAfter(10));
});

describe("a retry", () => {
  test("repeats no turn and no call", () => {
    const retried = settle(start([agent(), call("mail")], free))
      .miss("failed")
      .retry();
    expect(retried.state.steps.map(({ reused }) => reused)).toEqual([undefined, true, true, true, true, undefined]);
  });

  test("goes on from the turn that a raised limit allows", () => {
    const run = start(nodes({ max_turns: 1 }), free).succeed(calling(["refund", { amount: 5 }]));
    const retried = run.retry(programOf(nodes(), free)).succeed().succeed("Settled");
    expect(retried.performed.map(({ request }) => request.kind)).toEqual(["action", "model"]);
  });

  test("under another prompt asks the model and reads anew, and still sends nothing twice", () => {
    const run = settle(start([agent(), check(1, 2)], free));
    const retried = run.retry(programOf(nodes({ prompt: "Settle it." }), free));
    retried.succeed(calling(["read", { id: 7 }], ["refund", { amount: 5 }], ["refund", { amount: 5 }])).succeed();
    expect([sent(retried), retried.state.steps[3].reused]).toEqual([[{ id: 7 }], true]);
  });
});

describe("replay", () => {
  const { past } = settle(start(nodes(), free));
  const verdictOf = (changed) => replay(programOf(changed, free), past, { catalog }).report;

  test("feeds back the turns while the model would see the same", () => {
    expect(verdictOf([check(1, 1), ...nodes({ max_turns: 5 })]).verdict).toBe("same");
  });

  test.each([
    { prompt: "Settle order 8." },
    { system: "Be kind." },
    { tools: [...agent().tools, { action: "mail" }] },
    { node: "model", tools: undefined },
  ])("is unrecorded with %j", (more) => {
    const [changed, end] = nodes(more);
    expect(verdictOf([JSON.parse(JSON.stringify(changed)), end]).verdict).toBe("unrecorded");
  });

  test("shows the call that another fixed arg would make", () => {
    const report = verdictOf(nodes({ tools: [{ action: "read" }, { action: "refund", args: { currency: "USD" } }] }));
    expect([report.verdict, JSON.stringify(report)]).toEqual(["different", expect.stringContaining("USD")]);
  });

  test("probes move an agent's answer", () => {
    const gated = (most) =>
      programOf([agent(), call("mail", {}, { when: `{{ steps.helper.output.risk < ${most} }}` })], free);
    const ran = start(
      gated(3).nodes.map(({ hasOwnId: _, ...node }) => node),
      free,
    );
    ran
      .succeed(calling(["read"]))
      .succeed()
      .succeed({ risk: 1 })
      .succeed();
    expect(probe(gated(3), gated(7), [ran.past], { catalog }).probes[0]).toMatchObject({ widens: true });
  });
});

test("a simulation takes the turns and the calls' results in the order in which they come", () => {
  const turn = { tool_calls: [{ name: "refund", args: { amount: 5 } }] };
  const results = { helper: [{ output: turn }, { decision: "reject" }, { output: "Left alone" }] };
  const { output, steps } = simulate(
    programOf(nodes(), { ...free, ...autonomy("read_only") }),
    { results },
    catalog,
    START,
  );
  expect([output, steps[2].error.code]).toEqual(["Left alone", "rejected"]);
});
