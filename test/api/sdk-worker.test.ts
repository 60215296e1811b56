import { once } from "node:events";
import { ActionError, defineAction, startWorker } from "@loopgate/sdk";
import { describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { eventually } from "../support/client";
import { useGateway } from "../support/gateway";
import { startService } from "../support/service";
import { allow, invoke } from "../support/specs";

const gateway = useGateway();

async function serve({ url, key }, action, options = {}) {
  const errors = [];
  const actions = [defineAction({ id: "job", description: "", effect: "read_only", args: z.object({}), ...action })];
  const worker = await startWorker({ url, key, actions, onError: (error) => errors.push(error), ...options });
  onTestFinished(() => worker.stop({ graceMs: 0 }));
  return { worker, errors };
}

function gate() {
  let open: (value?: unknown) => void;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { opened, open };
}

describe("with a gateway", () => {
  test("a schema and a function become an action that loops call, and that has a dry run", async () => {
    const mind = await gateway.newMind();
    const sent = [];
    await serve(mind.owner, {
      effect: "irreversible",
      args: z.object({ amount: z.number(), currency: z.string().default("EUR") }),
      run: (args, { idempotencyKey }) => ({ count: sent.push({ ...args, idempotencyKey }), "nul\0": "half \ud83d" }),
      dryRun: ({ amount }) => ({ would: amount }),
    });
    const action = await mind.agent.call("get_action", { action_id: "job" });
    expect(action).toMatchObject({ source: "pulled", dry_run: true, args_schema: { required: ["amount"] } });
    const tried = await mind.agent.call("invoke_action", { action_id: "job", args: { amount: 5 }, dry_run: true });
    expect([tried.output, sent]).toEqual([{ would: 5 }, []]);

    const ended = await mind.run(await mind.activeLoop([invoke("job", { amount: 9 })], allow("irreversible")));
    expect(ended.steps[0].output).toEqual({ count: 1, "nul\uFFFD": "half \uFFFD" });
    expect(sent).toEqual([{ amount: 9, currency: "EUR", idempotencyKey: expect.any(String) }]);
  });

  test("errors reach the step, and a retryable one is tried again", async () => {
    const mind = await gateway.newMind();
    const behaviours = {
      flaky({ attempt }) {
        if (attempt === 1) throw new ActionError("Busy.", { retryable: true });
      },
      coded: () => Promise.reject(new ActionError("No \0 stock.", { code: "sold_out" })),
      huge: () => "x".repeat(1_100_000),
      circular() {
        const list = [];
        return Object.assign(list, [list]);
      },
    };
    const args = z.object({ how: z.string().refine((how) => how in behaviours) });
    await serve(mind.owner, { args, run: ({ how }, context) => behaviours[how](context) });
    const more = { on_fail: { continue: true }, retry: { backoff: "10ms" } };
    const nodes = [...Object.keys(behaviours), "unknown"].map((how) => invoke("job", { how }, more));
    const { steps } = await mind.run(await mind.shadowLoop(nodes));
    expect(steps.map(({ error, attempts }) => [error?.code, attempts])).toEqual([
      [undefined, 2],
      ["sold_out", 1],
      ["invalid_output", 1],
      ["invalid_output", 1],
      ["invalid_args", 1],
    ]);
  });

  test("calls run side by side up to the concurrency, and a stop lets them finish", async () => {
    const mind = await gateway.newMind();
    const { opened, open } = gate();
    let begun = 0;
    const { worker } = await serve(mind.owner, { run: () => ++begun && opened }, { concurrency: 2 });
    const loop = await mind.shadowLoop([invoke("job", {})], { budget: { max_open_cases: 3 } });
    const cases = [await mind.start(loop), await mind.start(loop), await mind.start(loop)];
    await eventually("two calls", () => begun === 2);
    const stopped = worker.stop();
    open();
    await stopped;
    await Promise.all(cases.slice(0, 2).map(mind.untilEnded));
    expect([begun, (await mind.case(cases[2])).status]).toEqual([2, "running"]);
  });

  test("a result outlives a restart of the gateway, and the worker goes on", async () => {
    const mind = await gateway.newMind();
    const { opened, open } = gate();
    let begun = 0;
    await serve(mind.owner, { effect: "irreversible", run: () => ++begun && opened });
    const started = await mind.start(
      await mind.activeLoop([invoke("job", {}), invoke("job", {})], allow("irreversible")),
    );
    await eventually("the call", () => begun);
    await gateway.restart(() => open("done"));
    expect((await mind.untilEnded(started)).steps.map(({ output }) => output)).toEqual(["done", "done"]);
    expect(begun).toBe(2);
  });

  test("a key without the grant cannot start one", async () => {
    await expect(serve((await gateway.newMind()).agent, { run() {} })).rejects.toMatchObject({ code: "missing_grant" });
  });
});

describe("under a short lease", () => {
  const refusal = (status, code) => [status, { status, code, detail: code }];

  /** Hands out one call, then answers each extension with `extend(count)`. */
  async function lender(extend, call = {}, laterClaims = undefined) {
    const count = (verb) => service.seen.filter(({ url }) => url.endsWith(verb)).length;
    const lent = { call_id: "c1", action_id: "job", args: {}, attempt: 1, timeout_ms: 60_000, lease_ms: 1500, ...call };
    const service = await startService(({ url }) => {
      if (url.endsWith("/claim")) return count("/claim") === 1 ? [200, { items: [lent] }] : laterClaims;
      return url.endsWith("/extend") ? extend(count("/extend")) : [200, {}];
    });
    return { ...service, count };
  }
  const renewed = () => [200, { lease_ms: 1500 }];
  const untilAborted = (_args, { signal }) => once(signal, "abort").then(() => signal.throwIfAborted());

  test("a long call keeps extending it", async () => {
    const service = await lender(renewed);
    const run = (_args, { signal }) =>
      eventually("extensions", () => service.count("/extend") > 3).then(() => signal.aborted);
    await serve(service, { run });
    const { body } = await eventually("the result", () => service.seen.find(({ url }) => url.endsWith("/finish")));
    expect(body).toEqual({ output: false });
  });

  test.each([
    ["is lost", () => refusal(409, "lease_lost"), {}, "lease_lost"],
    ["runs out in an outage", () => refusal(503, "unavailable"), {}, "out of reach"],
    ["outlasts the call's timeout", renewed, { timeout_ms: 50 }, "timed out"],
  ])("the action is aborted when it %s, and no failure is claimed", async (_when, extend, call, reason) => {
    const service = await lender(extend, call);
    const { errors, worker } = await serve(service, { run: untilAborted });
    expect((await eventually("the abort", () => errors[0])).message).toContain(reason);
    await worker.stop();
    expect(service.count("/finish")).toBe(0);
  });

  test("a stop does not wait past its grace for an action that never ends", async () => {
    const signals = [];
    const run = (_args, { signal }) => new Promise(() => signals.push(signal));
    const { worker } = await serve(await lender(renewed), { run });
    await eventually("the call", () => signals[0]);
    await worker.stop({ graceMs: 10 });
    expect(signals[0].aborted).toBe(true);
  });

  test("a dry run never falls back on the real thing, and a revoked key ends the worker", async () => {
    const service = await lender(renewed, { dry_run: true }, refusal(401, "unauthenticated"));
    const { worker } = await serve(service, { run: () => "ran" });
    await expect(worker.done).rejects.toMatchObject({ code: "unauthenticated" });
    expect(service.seen.find(({ url }) => url.endsWith("/finish")).body.error.code).toBe("dry_run_unsupported");
  });
});
