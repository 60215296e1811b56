import { describe, expect, test } from "vitest";
import { beginCalls } from "../../apps/gateway/src/runtime/calls/attempts";
import { callCaps } from "../../apps/gateway/src/runtime/store/places";
import { eventually } from "../support/client";
import { useGateway } from "../support/gateway";
import { connectService } from "../support/service";
import { allow, complete, invoke, question, stepStatuses } from "../support/specs";

/** A service's replies wait until `open` is called. */
function heldReplies() {
  let open: () => void;
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, respond: () => opened.then(() => [200, { ok: true }]) };
}

describe("on one process", () => {
  const gateway = useGateway();

  test("send, ask, send: a restart during the wait sends each once", async () => {
    const mind = await gateway.newMind();
    const service = await connectService(mind);
    await service.donate("send", "irreversible");
    const loop = await mind.activeLoop(
      [invoke("send", { n: 1 }), question(), invoke("send", { n: 2 })],
      allow("irreversible"),
    );
    await mind.start(loop);
    const card = await mind.untilCard(loop);
    await gateway.restart();
    expect((await mind.owner.answer(card, "approve", { wait: "20s" })).case.status).toBe("completed");
    expect(service.seen.map(({ body }) => body.args.n)).toEqual([1, 2]);
  });

  test("what a card showed is what is sent, and a rejected call is not retried", async () => {
    const mind = await gateway.newMind();
    let amount = 40;
    const service = await connectService(mind, () => [200, { amount }]);
    await service.donate("refund", "irreversible");
    const read = invoke("http.get", { connection: "shop", path: "/order" }, { id: "order" });
    const refund = invoke(
      "refund",
      { amount: "{{ steps.order.output.body.amount }}" },
      { retry: { max_attempts: 5, backoff: "1ms" } },
    );
    const loop = await mind.activeLoop([read, refund], allow("irreversible", "read_only"));
    for (const decision of ["reject", "approve"]) {
      amount = 40;
      await mind.start(loop);
      const card = await mind.untilCard(loop);
      amount = 4000;
      await mind.owner.answer(card, decision, { wait: "20s" });
    }
    expect(service.writes().map(({ body }) => body.args)).toEqual([{ amount: 40 }]);
  });

  test("a case cancelled in mid-call keeps the late result as an event", async () => {
    const mind = await gateway.newMind();
    const replies = heldReplies();
    const service = await connectService(mind, replies.respond);
    await service.donate("send", "irreversible");
    const { case_id } = await mind.start(await mind.activeLoop([invoke("send", {})], allow("irreversible")));
    await eventually("the call", () => service.seen.length === 1);
    const cancelled = (await mind.owner.act("case_cancel", case_id)).case;
    expect(cancelled.steps[0].error.code).toBe("outcome_unknown");
    replies.open();
    const late = await eventually(
      "the event",
      async () => (await mind.owner.list("list_events", { case_id, type: "case.late_result" }))[0],
    );
    expect(late.data.result).toEqual({ kind: "succeeded", output: { ok: true } });
    expect(await mind.case({ case_id })).toEqual(cancelled);
  });

  test("a slow service fills only its own lane, and its backlog runs once it answers", async () => {
    const mind = await gateway.newMind();
    const replies = heldReplies();
    const [slow, quick] = [
      await connectService(mind, replies.respond),
      await connectService(mind, undefined, { name: "quick" }),
    ];
    await Promise.all([slow.donate("slow", "read_only"), quick.donate("quick", "read_only")]);
    const count = callCaps.lane + 20;
    const jammed = await mind.shadowLoop([invoke("slow", {}, { timeout: "5m" })], {
      budget: { max_open_cases: count },
    });
    await Promise.all(Array.from({ length: count }, () => mind.start(jammed)));
    await eventually("a full lane", () => slow.seen.length >= callCaps.lane);
    expect((await mind.run(await mind.shadowLoop([invoke("quick", {})]))).status).toBe("completed");
    expect(slow.seen).toHaveLength(callCaps.lane);
    replies.open();
    await eventually("the backlog to run", async () => (await mind.loop(jammed)).open_cases === 0);
    expect(slow.seen).toHaveLength(count);
  });

  test("a loop lists the calls that shadow held, page by page", async () => {
    const mind = await gateway.newMind();
    await (await connectService(mind)).donate("send", "irreversible");
    const each = { node: "for_each", items: [1, 2, 3], nodes: [invoke("send", { n: "{{ item }}" })] };
    const { loop_id } = await mind.run(await mind.shadowLoop([each], allow("irreversible")));
    const first = await mind.owner.call("list_held_calls", { loop_id, limit: 2 });
    const rest = await mind.owner.list("list_held_calls", { loop_id, cursor: first.next_cursor });
    expect([...first.items, ...rest].map(({ action, args }) => `${action} ${args.n}`)).toEqual([
      "send 3",
      "send 2",
      "send 1",
    ]);
  });
});

describe("with a pool of two connections", () => {
  const gateway = useGateway({ LOOPGATE_POOL_SIZE: "2" });

  test("30 answers at once all succeed while their calls are under way", async () => {
    const mind = await gateway.newMind();
    const replies = heldReplies();
    const service = await connectService(mind, replies.respond);
    await service.donate("slow", "read_only");
    const loops = await Promise.all(
      Array.from({ length: 30 }, () => mind.shadowLoop([question(), invoke("slow", {}), complete()])),
    );
    const started = await Promise.all(loops.map((loop) => mind.start(loop)));
    await Promise.all(started.map(({ steps }) => mind.owner.answer(steps[0], "approve")));
    await eventually("30 calls", () => service.seen.length === 30);
    replies.open();
    for (const one of started) expect((await mind.untilEnded(one)).status).toBe("completed");
  });
});

describe("with the API apart from its workers", () => {
  const gateway = useGateway({ LOOPGATE_ROLE: "api" });

  async function readyToSend() {
    const mind = await gateway.newMind();
    const service = await connectService(mind);
    await service.donate("send", "irreversible");
    const loop = await mind.activeLoop([invoke("send", {})], allow("irreversible"));
    return { mind, service, loop, started: await mind.start(loop) };
  }

  async function withWorker(use) {
    const worker = await gateway.addPeer({ LOOPGATE_ROLE: "worker" });
    return use(worker).finally(worker.stop);
  }

  /** As a worker leaves it that dies just after its commit. */
  async function leaseToDeadWorker({ loop, started }) {
    await beginCalls(gateway.services(), [{ lineage_id: loop.lineage_id, case_id: started.case_id, step: 0 }]);
  }

  test("a call waits for a worker, and the gate decides again when one takes it", async () => {
    const [kept, demoted] = [await readyToSend(), await readyToSend()];
    await demoted.mind.owner.act("loop_demote", demoted.loop.loop_id);
    const ended = await withWorker(() =>
      Promise.all([kept, demoted].map(({ mind, started }) => mind.untilEnded(started))),
    );
    expect(ended.map(stepStatuses)).toEqual([["succeeded"], ["held"]]);
    expect([kept.service.seen.length, demoted.service.seen.length]).toEqual([1, 0]);
  });

  test("a dead worker's mutation is sent again only when a person says so", async () => {
    const ready = await readyToSend();
    const { mind, service, loop } = ready;
    await leaseToDeadWorker(ready);
    gateway.clock.set(gateway.clock.now() + 21_000);
    await withWorker(async () => {
      const card = await mind.untilCard(loop);
      expect([card.kind, service.seen.length]).toEqual(["uncertain", 0]);
      expect((await mind.owner.answer(card, "retry", { wait: "20s" })).case.status).toBe("completed");
    });
    expect(service.seen).toHaveLength(1);
  });

  test("a case whose worker is dead can be cancelled, which frees its place", async () => {
    const ready = await readyToSend();
    await leaseToDeadWorker(ready);
    expect((await ready.mind.owner.act("case_cancel", ready.started.case_id)).case.status).toBe("cancelled");
    expect((await ready.mind.tryStart(ready.loop)).status).toBe(201);
  });

  test("an answer resumes its case whatever jobs exist, under keys that a job id could not have", async () => {
    const mind = await gateway.newMind();
    await (await connectService(mind)).donate("look", "read_only");
    const loop = await mind.shadowLoop([question(), invoke("look", {}), question(), invoke("look", {})]);
    await mind.start(loop);
    const statuses = await withWorker(async () => {
      const seen = [];
      for (const key of ["a:b", "123"]) {
        const { card_id } = await mind.untilCard(loop);
        seen.push(
          (
            await mind.owner.call(
              "answer_card",
              { card_id, decision: "approve", wait: "20s" },
              { "idempotency-key": key },
            )
          ).case.status,
        );
      }
      return seen;
    });
    expect(statuses).toEqual(["waiting", "completed"]);
  });
});
