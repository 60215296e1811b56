import { expect, test } from "vitest";
import { expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { connectService } from "../support/service";
import { allow, complete, draft, invoke, question, stepStatuses } from "../support/specs";

const gateway = useGateway();
const simulate = (mind, nodes, spec, more) =>
  mind.agent.call("loop_simulate", { spec: draft(nodes, spec).spec, ...more });
const warningPaths = ({ warnings }) => warnings.map(({ path }) => path);

test("an agent tries every route of a draft, and nothing is called or stored", async () => {
  const mind = await gateway.newMind();
  const shop = await connectService(mind);
  await shop.donate("refund", "irreversible");
  const nodes = [
    invoke("http.get", { connection: "shop" }, { id: "order", on_fail: { escalate: "The shop is down" } }),
    question({ id: "sure", fields: [{ name: "amount", type: "number" }] }),
    invoke("refund", { amount: "{{ steps.sure.output.values.amount }}" }, { id: "pay" }),
    complete("{{ steps.pay.output.receipt }}"),
  ];
  const run = (results, rollout) => simulate(mind, nodes, allow("irreversible", "read_only"), { results, rollout });
  const { db } = gateway.services();
  const stored = () => Promise.all([db.event, db.loop, db.case, db.card, db.call].map((table) => table.count()));
  const before = await stored();

  const read = { order: [{ output: {} }] };
  const approved = { ...read, sure: [{ decision: "approve", values: { amount: 5 } }] };
  const routes = [
    [{ order: [{ error: "Down." }] }, "escalated"],
    [{ ...read, sure: [{ decision: "reject" }] }, "rejected"],
    [{ ...read, sure: [{ decision: "timeout" }] }, "escalated"],
    [{ ...approved, pay: [{ decision: "reject" }] }, "rejected"],
    [{ ...approved, pay: [{ error: { code: "declined", message: "No funds." } }] }, "failed"],
  ];
  for (const [results, status] of routes) expect((await run(results)).status).toBe(status);
  const paid = await run({ ...approved, pay: [{ output: { receipt: "r1" } }] });
  expect(paid).toMatchObject({ status: "completed", output: "r1", steps: [{}, {}, { args: { amount: 5 } }, {}] });
  expect(stepStatuses(await run(approved, "shadow"))[2]).toBe("held");
  const lacking = await run(read);
  expect([lacking.status, warningPaths(lacking)]).toEqual(["waiting", ["results.sure"]]);
  expect([shop.seen, await stored()]).toEqual([[], before]);
});

test("it warns as compose would, of a model that is not set up, and of a delivery that the filter drops", async () => {
  const mind = await gateway.newMind();
  const nodes = [{ node: "model", id: "label", prompt: "{{ trigger.headers.topic }}" }, complete(), complete()];
  const spec = { trigger: { webhook: { filter: "{{ trigger.body.ok }}" } } };
  const run = (ok) =>
    simulate(mind, nodes, spec, {
      trigger: { body: { ok }, headers: { Topic: "bugs" } },
      results: { label: [{ output: "bug" }] },
    });
  const passing = await run(true);
  expect([passing.status, passing.steps[0].args.prompt]).toEqual(["completed", "bugs"]);
  expect(warningPaths(passing)).toEqual(["spec.nodes[2]", "spec"]);
  expect(warningPaths(await run(false))).toEqual(["spec.nodes[2]", "spec", "spec.trigger.webhook.filter"]);
});

test("a bad spec, input or result is refused at its path", async () => {
  const { agent } = await gateway.newMind();
  const { spec } = draft([question({ id: "sure" })], { inputs: [{ name: "n", type: "number" }] });
  const pathOf = async (input) =>
    expectRefusal(await agent.attempt("loop_simulate", { spec, ...input }), 422, "invalid").errors[0].path;
  expect(await pathOf({ spec: { ...spec, nodes: [invoke("nothing", {})] } })).toBe("spec.nodes[0].action");
  expect(await pathOf({ inputs: { n: "one" } })).toBe("inputs.n");
  expect(await pathOf({ results: { sure: [{ decision: "maybe" }] } })).toBe("results.sure[0].decision");
  expect(await pathOf({ results: { sure: [{ output: 1 }] } })).toBe("results.sure[0]");
  expect(await pathOf({ trigger: { due_at: "soon" } })).toBe("trigger.due_at");
});
