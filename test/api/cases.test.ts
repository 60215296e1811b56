import { expect, test } from "vitest";
import { eventually, expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { complete, equals, question, stepStatuses } from "../support/specs";

const gateway = useGateway();

test("at a cap of one, a slot and ten starts over two processes make one case", async () => {
  const mind = await gateway.newMind();
  const peer = await gateway.addPeer();
  const loop = await mind.shadowLoop([question({ timeout: "2d" })], { trigger: { cron: "0 0 * * *" } });
  gateway.clock.set(Date.parse(loop.next_runs[0]));
  const start = (url) =>
    fetch(`${url}/v1/loops/${loop.loop_id}/cases`, {
      method: "POST",
      headers: { authorization: `Bearer ${mind.owner.key}` },
    });
  const [, , ...replies] = await Promise.all([
    gateway.sweep(),
    peer.sweep(),
    ...Array.from({ length: 10 }, (_, n) => start(n % 2 ? peer.url : gateway.url)),
  ]);
  await peer.stop();
  expect(await mind.cases(loop)).toHaveLength(1);
  expect(replies.filter(({ status }) => status === 409).length).toBeGreaterThanOrEqual(9);
});

test("activating as a slot fires never leaves an active loop with an open shadow case", async () => {
  const mind = await gateway.newMind();
  for (let round = 0; round < 5; round += 1) {
    const loop = await mind.shadowLoop([question({ timeout: "2d" })], { trigger: { cron: "0 0 * * *" } });
    gateway.clock.set(Date.parse(loop.next_runs[0]));
    await Promise.all([
      mind.owner.tryAct("loop_activate", loop.loop_id),
      round % 2 ? gateway.sweep() : mind.loop(loop).then(gateway.sweep),
    ]);
    expect((await mind.cases(loop)).map(({ rollout }) => rollout)).toEqual([(await mind.loop(loop)).rollout]);
  }
});

test("cancelling twice frees one place, and a final state stays", async () => {
  const mind = await gateway.newMind();
  const loop = await mind.shadowLoop([question()]);
  const first = await mind.start(loop);
  const twice = await Promise.all([1, 2].map(() => mind.owner.act("case_cancel", first.case_id)));
  expect(twice.map(({ changed }) => changed).sort()).toEqual([false, true]);
  expect(await mind.owner.call("get_card", { card_id: first.steps[0].card_id })).toMatchObject({
    status: "withdrawn",
    answers: [],
  });

  const second = await mind.start(loop);
  expectRefusal(await mind.tryStart(loop), 409, "at_capacity");
  const [answer, cancel] = await Promise.all([
    mind.owner.tryAnswer(second.steps[0], "approve"),
    mind.owner.tryAct("case_cancel", second.case_id),
  ]);
  expect([answer.status, cancel.status].sort()).toEqual([200, 409]);
  expect((await mind.case(second)).status).toBe(answer.status === 200 ? "completed" : "cancelled");
  expect((await mind.loop(loop)).open_cases).toBe(0);
});

test("a case longer than one transaction runs to its budget", async () => {
  const mind = await gateway.newMind();
  const loop = await mind.shadowLoop([equals(1, 2, { id: "again", on_fail: { goto: "again" } })], {
    budget: { max_nodes_per_case: 350 },
  });
  const ended = await mind.owner.call("start_case", { loop_id: loop.loop_id, wait: "30s" });
  expect([ended.outcome.code, ended.steps.length]).toEqual(["max_nodes_per_case", 350]);
});

test("a wait ends at its time, and the wall clock interrupts one", async () => {
  const mind = await gateway.newMind();
  const nodes = [{ node: "wait", for: "1h" }, complete()];
  const patient = await mind.start(await mind.shadowLoop(nodes));
  const hasty = await mind.start(await mind.shadowLoop(nodes, { budget: { max_wall_clock: "30m" } }));
  await gateway.travel("59m");
  expect([(await mind.case(patient)).status, (await mind.case(hasty)).outcome.code]).toEqual([
    "waiting",
    "max_wall_clock",
  ]);
  await gateway.travel("1m");
  expect(stepStatuses(await mind.case(patient))).toEqual(["succeeded", "succeeded"]);
});

test("failures of cases that ran side by side count once", async () => {
  const mind = await gateway.newMind();
  const loop = await mind.shadowLoop([question({ on_timeout: { fail: "Nobody came" } })], {
    budget: { max_open_cases: 3 },
  });
  await Promise.all([1, 2, 3].map(() => mind.start(loop)));
  await gateway.travel("2h");
  expect(await mind.loop(loop)).toMatchObject({ open_cases: 0, consecutive_failures: 1 });
});

test("previous_started_at is of the last completed case in the same rollout", async () => {
  const mind = await gateway.newMind();
  const loop = await mind.shadowLoop([complete("{{ case.previous_started_at }}")]);
  const first = await mind.run(loop);
  expect([first.output, (await mind.run(loop)).output]).toEqual([null, first.started_at]);
  await mind.owner.act("loop_activate", loop.loop_id);
  expect((await mind.run(loop)).output).toBeNull();
});

test("bad inputs or a bad wait start nothing", async () => {
  const mind = await gateway.newMind();
  const loop = await mind.shadowLoop([complete()], { inputs: [{ name: "n", type: "number", required: true }] });
  expect(expectRefusal(await mind.tryStart(loop, { n: "two" }), 422, "invalid").errors[0].path).toBe("inputs.n");
  expectRefusal(
    await mind.owner.attempt("start_case", { loop_id: loop.loop_id, inputs: { n: 1 }, wait: "2m" }),
    422,
    "invalid",
  );
  expect([await mind.cases(loop), await mind.firings(loop)]).toEqual([[], []]);
});

test("outputs of every JSON type come back as they were, in a case and in a list", async () => {
  const mind = await gateway.newMind();
  const loop = await mind.shadowLoop([complete("{{ inputs.value }}")], { inputs: [{ name: "value", type: "json" }] });
  const values = ["123", 'a "b" \\u0000 😀', 0.5, false, [1, null], { z: 1, a: { $type: "DateTime", value: "x" } }];
  for (const value of values) expect((await mind.case(await mind.start(loop, { value }))).output).toEqual(value);
  expect((await mind.cases(loop)).map(({ output }) => output).reverse()).toEqual(values);
});

test("cases that start within one millisecond list in order", async () => {
  const mind = await gateway.newMind();
  const loop = await mind.shadowLoop([complete()]);
  await Promise.all(Array.from({ length: 30 }, () => mind.start(loop)));
  const listed = await eventually("30 cases", () => mind.cases(loop).then((all) => all.length === 30 && all));
  const first = await mind.owner.call("list_cases", { status: "completed", limit: 20 });
  const rest = await mind.owner.list("list_cases", { status: "completed", cursor: first.next_cursor });
  expect([...first.items, ...rest]).toEqual(listed);
});
