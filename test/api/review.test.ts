import { expect, test } from "vitest";
import { useGateway } from "../support/gateway";
import { revise } from "../support/revisions";
import { connectService } from "../support/service";
import { allow, equals, invoke } from "../support/specs";

const gateway = useGateway();
const refundsUpTo = (cap) => [
  equals("{{ inputs.amount }}", cap, { check: "less_than", on_fail: { escalate: "Too much" } }),
  invoke("refund", { amount: "{{ inputs.amount }}" }),
];
const withDefault = (amount) => [{ name: "amount", type: "number", default: amount }];

async function refundLoop() {
  const mind = await gateway.newMind();
  const shop = await connectService(mind);
  await shop.donate("refund", "irreversible");
  const v1 = await mind.activeLoop(refundsUpTo(1000), { ...allow("irreversible"), inputs: withDefault(20) });
  const replay = async ({ loop_id }) => (await mind.agent.act("loop_replay", loop_id)).replay;
  return { mind, shop, v1, replay };
}

test("a replay is untested without cases, and probes against the revision in force, not a proposal between", async () => {
  const { mind, shop, v1, replay } = await refundLoop();
  const v2 = await revise(mind, v1, { nodes: refundsUpTo(5000) });
  expect(await replay(v2)).toMatchObject({ verdict: "untested", passed: true, probes: [] });

  await mind.run(v1);
  const v3 = await revise(mind, v2);
  const found = await replay(v3);
  expect(found).toMatchObject({ verdict: "differs", passed: true, history: [{ verdict: "same" }] });
  expect(found.probes[0].text).toBe(
    "With amount 1000, version 1 escalates; version 3 asks nobody, and calls refund with amount 1000.",
  );
  expect((await mind.owner.call("get_replay", { loop_id: v3.loop_id })).replay).toEqual(found);
  expect(shop.seen).toHaveLength(1);

  await mind.owner.act("loop_approve", v3.loop_id, { reviewed: ["nodes[0].expected"] });
  const { items } = await mind.owner.call("list_events", { loop_id: v3.loop_id });
  expect(items.find(({ type }) => type === "loop.approved").data.reviewed).toEqual(["nodes[0].expected"]);
});

test("a changed default is felt by the case that took it, and not by one that was given the same value", async () => {
  const { mind, v1, replay } = await refundLoop();
  await mind.run(v1);
  await mind.run(v1, { amount: 20 });
  const { history } = await replay(await revise(mind, v1, { inputs: withDefault(30) }));
  expect(history.map(({ verdict }) => verdict)).toEqual(["same", "different"]);
});

test("the diff and the replay go by today's mandate", async () => {
  const { mind, v1, replay } = await refundLoop();
  await mind.run(v1);
  const { loop_id } = await revise(mind, v1, { nodes: refundsUpTo(5000) });
  const bound = async () => (await mind.owner.call("get_revision_diff", { loop_id })).changes[0].mandate;
  expect(await bound()).toEqual({ bounds: false, text: "No mandate limits this." });

  await mind.owner.call("put_mandate", {
    loop_id,
    allow: [{ action: "refund", where: [{ arg: "amount", at_most: 10 }] }],
  });
  expect(await bound()).toEqual({ bounds: true, text: expect.stringContaining("refund up to 10") });
  const { history, probes } = await replay({ loop_id });
  expect(history).toMatchObject([{ verdict: "same", differences: [expect.stringContaining("mandate alone")] }]);
  expect(probes[0].after.mutations).toEqual([{ action: "refund", args: { amount: 1000 }, how: "asked" }]);
});

test("a first version's diff lists what goes out unasked, and summaries tell the mandate, a draft's too", async () => {
  const { mind, v1 } = await refundLoop();
  const { loop_id } = v1;
  expect(await mind.agent.call("get_revision_diff", { loop_id })).toMatchObject({
    against: null,
    changes: [{ path: "spec.nodes[1]", widens: "effects", calls: ["refund"] }],
  });
  await mind.owner.call("put_mandate", {
    loop_id,
    allow: [{ action: "refund", where: [{ arg: "amount", at_most: 10 }] }],
  });
  const { summary, spec } = await mind.owner.call("get_loop", { loop_id });
  expect(summary).toMatch(/Only if amount is under 1,000\.[\s\S]*^Mandate: Without asking, it may refund up to 10/m);
  const draft = await mind.agent.call("check_spec", { spec: { ...spec, version: 2, supersedes: loop_id } });
  expect(draft.summary).toBe(summary);
});
