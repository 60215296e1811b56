import { expect, onTestFinished, test, vi } from "vitest";
import { eventually, expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import {
  costlyCheck,
  costlyItems,
  deepInput,
  endlessSimulation,
  jsonInput,
  largeReads,
  largeReply,
  numbers,
  polling,
} from "../support/loads";
import { connectService } from "../support/service";
import { watchServingThread } from "../support/serving-thread";
import { complete, equals, question } from "../support/specs";

const gateway = useGateway();
const roomy = { budget: { max_open_cases: 100, max_nodes_per_case: 10_000 } };
const withNumbers = { ...roomy, inputs: [jsonInput("xs")] };

const untilNoneOpen = (mind, loop) =>
  eventually("every case to end", async () => (await mind.loop(loop)).open_cases === 0, 50_000);

test("an endless simulation is stopped at its stated cost, while another Mind's costly one is answered", async () => {
  const [greedy, other] = [await gateway.newMind(), await gateway.newMind()];
  const serving = watchServingThread();
  let isOver = false;
  const endless = greedy.agent.attempt("loop_simulate", endlessSimulation).finally(() => {
    isOver = true;
  });
  const once = { spec: { ...endlessSimulation.spec, nodes: [costlyCheck()] }, inputs: { xs: numbers(150) } };
  expect(await other.agent.call("loop_simulate", once)).toMatchObject({ status: "completed" });
  expect(isOver).toBe(false);

  expectRefusal(await endless, 422, "too_costly");
  expect((await endless).body).toMatchObject({ limit: 25_000_000, detail: expect.stringContaining("25,000,000") });
  expect(serving.cost()).toBeLessThan(200_000);
});

test("a simulation stops when its caller has gone", async () => {
  const mind = await gateway.newMind();
  const handOver = vi.spyOn(gateway.services().threads, "hereOrElsewhere");
  onTestFinished(() => handOver.mockRestore());
  const hangUp = new AbortController();
  const sent = fetch(`${gateway.url}/v1/simulations`, {
    method: "POST",
    headers: { authorization: `Bearer ${mind.agent.key}`, "content-type": "application/json" },
    body: JSON.stringify(endlessSimulation),
    signal: hangUp.signal,
  }).catch(() => undefined);
  const call = await eventually(
    "the simulation",
    () => handOver.mock.calls.findIndex(([, args]) => args.name === "loop_simulate") + 1,
  );
  hangUp.abort();
  await sent;
  await expect(handOver.mock.results[call - 1].value).rejects.toMatchObject({ code: "unavailable" });
});

test("a costly case commits in slices, off the serving thread, and ends", async () => {
  const mind = await gateway.newMind();
  const loop = await mind.shadowLoop(costlyItems(4), withNumbers);
  const serving = watchServingThread();
  const { case_id } = await mind.start(loop, { xs: numbers(400) });
  await untilNoneOpen(mind, loop);
  expect(await mind.case({ case_id })).toMatchObject({ status: "completed", steps: { length: 6 } });
  expect((await gateway.services().db.case.findUnique({ where: { id: case_id } })).version).toBeGreaterThan(4);
  expect(serving.cost()).toBeLessThan(1_000_000);
});

test("large cases wake together, are read and replayed, and are cancelled, and the serving thread parses none whole", async () => {
  const mind = await gateway.newMind();
  const reply = largeReply(200_000);
  await connectService(mind, () => [200, reply]);
  const loop = await mind.shadowLoop(largeReads("shop", 4, [{ node: "wait", for: "1h" }]), roomy);
  const startAll = async () => {
    const started = await Promise.all(numbers(6).map(() => mind.start(loop)));
    await eventually("all to wait", async () => (await mind.cases(loop)).every(({ status }) => status !== "running"));
    return started;
  };
  const serving = watchServingThread();
  const [first] = await startAll();
  await gateway.travel("1h");
  await untilNoneOpen(mind, loop);
  const { replay } = await mind.owner.act("loop_replay", loop.loop_id);
  expect(replay.history.map(({ verdict }) => verdict)).toEqual(Array(6).fill("same"));
  await startAll();
  await mind.owner.act("loop_retire", loop.loop_id, { cancel_open_cases: true });
  expect((await mind.cases(loop)).map(({ status, output }) => [status, output])).toEqual([
    ...Array(6).fill(["cancelled", null]),
    ...Array(6).fill(["completed", 4 * reply.rows.length]),
  ]);
  const read = await fetch(`${gateway.url}/v1/cases/${first.case_id}`, {
    headers: { authorization: `Bearer ${mind.owner.key}` },
  });
  const text = await read.text();
  expect(serving.longestJson()).toBeLessThan(400_000);
  expect(JSON.parse(text).steps.map((step) => step.output?.body?.rows.length)).toEqual([
    ...Array(4).fill(reply.rows.length),
    undefined,
    undefined,
  ]);
});

test("a large input is read on a side thread, and its case is answered and repeated as any other", async () => {
  const mind = await gateway.newMind();
  const loop = await mind.shadowLoop(
    [equals("{{ inputs.xs }}", "{{ inputs.xs }}"), question(), complete()],
    withNumbers,
  );
  const xs = deepInput(300_000);
  const serving = watchServingThread();
  const start = () =>
    mind.owner.call("start_case", { loop_id: loop.loop_id, inputs: { xs } }, { "idempotency-key": "once" });
  const { case_id, inputs } = await start();
  expect([inputs.xs, (await start()).case_id]).toEqual([xs, case_id]);
  const answered = await mind.owner.call("answer_card", {
    card_id: (await mind.untilCard(loop)).card_id,
    decision: "approve",
  });
  expect(answered).toMatchObject({ card: { status: "answered" }, case: { case_id, status: "completed" } });
  expect(serving.cost()).toBeLessThan(100_000);
});

test("a wake of a long case loads the step that it is at, and none of its past", async () => {
  const mind = await gateway.newMind();
  const loop = await mind.shadowLoop(polling(60, "1h"), roomy);
  const started = await mind.start(loop);
  const wake = async (times) => {
    for (const _time of numbers(times)) await gateway.travel("1h");
  };
  await wake(50);
  const serving = watchServingThread();
  await wake(10);
  expect(serving.longestJson()).toBeLessThan(4000);
  expect(await mind.case(started)).toMatchObject({ status: "completed", steps: { length: 120 } });
});

test("a case whose transition fails again and again is set aside with a card, and the others go on", async () => {
  const mind = await gateway.newMind();
  const loop = await mind.shadowLoop([{ node: "wait", for: "1h" }, complete()], roomy);
  const [broken, sound] = [await mind.start(loop), await mind.start(loop)];
  // It stands for any failure that repeats: this case cannot be written unless it fails.
  await gateway
    .services()
    .pool.query(`ALTER TABLE cases ADD CONSTRAINT broken CHECK (id <> '${broken.case_id}' OR status <> 'completed')`);
  await gateway.travel("1h");
  expect(await mind.case(sound)).toMatchObject({ status: "completed" });
  const { outcome } = await eventually("it to be set aside", async () => {
    await gateway.sweep();
    return mind.case(broken).then((now) => now.status === "failed" && now);
  });
  expect(outcome.code).toBe("set_aside");
  expect(await mind.openCards(loop)).toMatchObject([
    { kind: "escalation", case_id: broken.case_id, question: outcome.reason },
  ]);
});
