import { expect, test } from "vitest";
import { stepView } from "../index";
import { MandatedRun, upTo } from "../testing/mandates";
import { error, start } from "../testing/run";
import { autonomy, call, programOf } from "../testing/specs";

const HOUR = 3_600_000;
const [halted, lifted] = [{ haltOver: () => "halt1" }, { haltOver: () => undefined }];
const refund = (more) => call("refund", { amount: 40 }, more);
const lift = (run) => run.with(lifted).send({ type: "halts_changed" });
const pulled = { target: () => ({ fingerprint: "first", approved: true, pulled: true }) };

test("a call waits with no deadline of its own, and goes once after the lift", () => {
  const run = start([refund({ timeout: "1s" })], autonomy(), { world: halted });
  expect([run.state.status, stepView(run.state.steps[0]).halted, run.ready.size]).toEqual(["waiting", true, 0]);
  expect(run.commands).toContainEqual({ type: "call_halted", haltId: "halt1" });
  expect(run.state.wakeAt - run.world.now).toBeGreaterThan(HOUR / 2);

  lift(lift(run.tick(60_000))).succeed();
  expect([run.state.status, run.performed.length, run.state.steps[0].attempts]).toEqual(["completed", 1, 1]);
});

test("a ready call is stopped when it would begin, when it would time out, and when it hears of the halt", () => {
  const ready = () => start([refund({ timeout: "1s" })], autonomy(), { world: pulled }).with(halted);
  for (const run of [ready().begin(), ready().tick(2000), ready().send({ type: "halts_changed" })]) {
    expect([run.statuses, run.ready.size, run.performed, run.state.steps[0].memo.misses]).toEqual([
      ["waiting"],
      0,
      [],
      undefined,
    ]);
  }
});

test("an attempt that was stopped on its way out is not one of the call's tries", () => {
  const run = start([refund({ retry: { max_attempts: 1 } })], autonomy()).begin();
  run.with(halted).report({ kind: "not_sent", error: error("halted") });
  expect(run.state.steps[0]).toMatchObject({ status: "waiting", attempts: 0 });
  expect(lift(run).succeed().state.status).toBe("completed");
});

test("a call that is backing off waits under a halt too, and keeps its backoff", () => {
  const missed = () => start([refund({ retry: { max_attempts: 2, backoff: "10m" } })], autonomy()).begin();
  const unsent = { kind: "not_sent", error: error("unreachable") };
  const before = missed().report(unsent).with(halted).send({ type: "halts_changed" });
  for (const run of [before, missed().with(halted).report(unsent)]) {
    expect(run.state.status).toBe("waiting");
    expect([lift(run).ready.size, run.state.wakeAt - run.world.now]).toEqual([0, 600_000]);
    expect(run.wake().succeed().state.status).toBe("completed");
  }
});

test("the wall clock runs on", () => {
  const run = start([refund()], autonomy(), { world: halted }).wake();
  expect([run.state.outcome.code, run.state.steps[0].error, lift(run).ready.size]).toEqual(["max_wall_clock", null, 0]);
});

test("a demotion made meanwhile holds, even over an approval", () => {
  const run = start([refund()], autonomy("read_only"), { world: halted }).answer("approve");
  expect(lift(run.with({ rollout: "shadow" })).statuses).toEqual(["held"]);
});

test("a waiting call takes no room in a limit, and an approval stands over a tighter mandate", () => {
  const under = (mandate) => new MandatedRun(programOf([refund()], autonomy()), { mandate, world: halted });
  const covered = under(upTo(50, [{ calls: 1, per: "1d" }]));
  expect(covered.counted).toEqual([]);
  expect(lift(covered).succeed().counted).toHaveLength(1);

  const approved = under(upTo(10)).answer("approve");
  expect(lift(approved).succeed().state.status).toBe("completed");
});
