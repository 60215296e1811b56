import { expect, test } from "vitest";
import { eventually, expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { allow, invoke } from "../support/specs";

const gateway = useGateway();
const donorKey = { name: "Worker", kind: "agent", grants: ["read", "donate_actions"] };
const quickRetry = { retry: { max_attempts: 2, backoff: "10ms" }, timeout: "1h" };

async function workerOf(effect, more = {}) {
  const mind = await gateway.newMind();
  const worker = await mind.withKey(donorKey);
  await worker.call("donate_action", { action_id: "work", effect, ...more });
  await mind.owner.call("confirm_action", { action_id: "work" });
  const claim = (input) => worker.list("claim_calls", { action_ids: ["work"], wait: "20s", ...input });
  const finish = async ({ call_id }, result) => (await worker.call("finish_call", { call_id, ...result })).accepted;
  const loop = await mind.activeLoop([invoke("work", { n: 1 }, quickRetry)], {
    ...allow("irreversible"),
    budget: { max_open_cases: 20 },
  });
  return { mind, worker, claim, finish, loop };
}

test("a waiting worker gets the call, and its output is the step's", async () => {
  const { mind, claim, finish, loop } = await workerOf("irreversible");
  const claiming = claim();
  const started = await mind.start(loop);
  const [call] = await claiming;
  expect(call).toMatchObject({ action_id: "work", args: { n: 1 }, dry_run: false, attempt: 1 });
  expect([await finish(call, { output: { done: 1 } }), await finish(call, { output: "again" })]).toEqual([true, false]);
  expect((await mind.untilEnded(started)).steps[0]).toMatchObject({ status: "succeeded", output: { done: 1 } });
});

test("workers that race get each call once", async () => {
  const { mind, claim, finish, loop } = await workerOf("irreversible");
  for (let count = 0; count < 12; count++) await mind.start(loop);
  const calls = (await Promise.all([1, 2, 3, 4].map(() => claim({ limit: 3 })))).flat();
  calls.push(...(await claim({ limit: 12, wait: undefined })));
  expect([calls.length, new Set(calls.map(({ call_id }) => call_id)).size]).toEqual([12, 12]);
  for (const call of calls) await finish(call, {});
});

test("a retryable error repeats a read under the same key, and any other fails it", async () => {
  const { mind, claim, finish, loop } = await workerOf("read_only");
  const started = await mind.start(loop);
  const [first] = await claim();
  await finish(first, { error: { message: "Later", retryable: true } });
  const [second] = await claim();
  expect([second.attempt, second.idempotency_key]).toEqual([2, first.idempotency_key]);
  expect(await finish(first, { output: "stale" })).toBe(false);
  await finish(second, { error: { code: "no_stock", message: "None left" } });
  expect((await mind.untilEnded(started)).steps[0].error).toEqual({ code: "no_stock", message: "None left" });
});

test("a lease lasts while it is extended; once it lapses a mutation goes to a person, not to another worker", async () => {
  const { mind, worker, claim, finish, loop } = await workerOf("irreversible");
  await mind.start(loop);
  const [call] = await claim();
  const extend = () => worker.attempt("extend_call", { call_id: call.call_id });
  for (let round = 0; round < 3; round++) {
    await gateway.travel(`${call.lease_ms / 2}ms`);
    expect((await extend()).status).toBe(200);
  }
  await gateway.travel(`${call.lease_ms + 1}ms`);
  expect((await mind.untilCard(loop)).kind).toBe("uncertain");
  expectRefusal(await extend(), 409, "lease_lost");
  expect([await claim({ wait: undefined }), await finish(call, { output: "late but true" })]).toEqual([[], false]);
  expect(JSON.stringify(await mind.owner.list("list_events", { loop_id: loop.loop_id }))).toContain("late but true");
});

test("only the donor or an admin serves an action", async () => {
  const { mind, claim, loop } = await workerOf("irreversible");
  const [other, foreign] = [await mind.withKey(donorKey), (await gateway.newMind()).owner];
  await mind.start(loop);
  expectRefusal(await other.attempt("claim_calls", { action_ids: ["work"] }), 403, "not_yours");
  expectRefusal(await mind.owner.attempt("claim_calls", { action_ids: ["http.send"] }), 422, "invalid");
  const [{ call_id }] = await claim();
  for (const name of ["extend_call", "finish_call"]) {
    expectRefusal(await other.attempt(name, { call_id }), 403, "not_yours");
    expectRefusal(await foreign.attempt(name, { call_id }), 404, "not_found");
  }
  expect(await mind.owner.call("finish_call", { call_id })).toEqual({ accepted: true });
});

test("a call that is waiting when its loop is demoted never reaches a worker", async () => {
  const { mind, claim, loop } = await workerOf("irreversible");
  const started = await mind.start(loop);
  await mind.owner.act("loop_demote", loop.loop_id);
  expect(await claim({ wait: undefined })).toEqual([]);
  expect((await mind.untilEnded(started)).steps[0].status).toBe("held");
});

test("invoke_action reaches a worker for a dry run, and says so when none is running", async () => {
  const { mind, claim, finish } = await workerOf("reversible", { dry_run: true });
  const tryIt = () => mind.agent.attempt("invoke_action", { action_id: "work", args: { n: 2 }, dry_run: true });
  const answered = tryIt();
  const [call] = await claim();
  expect(call).toMatchObject({ args: { n: 2 }, dry_run: true });
  await finish(call, { output: "would work" });
  expect((await answered).body).toEqual({ output: "would work" });

  const unanswered = tryIt();
  await eventually("the call to be offered", () => gateway.services().db.directCall.count());
  await gateway.travel("31s");
  expect(expectRefusal(await unanswered, 502, "action_failed").detail).toContain("No worker claimed");
});
