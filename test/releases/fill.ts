import { startGoal } from "../support/goals";
import { revise, tokenSender } from "../support/revisions";
import { allow, complete, equals, invoke, question } from "../support/specs";
import { openWaits } from "./waits";

const PASSWORD = "a password for the sample";

/** Something of every kind that users store, some of it half done. Its only outside address is the model's. */
export async function fill(mind, modelUrl) {
  const { owner, agent } = mind;
  await owner.call("set_password", { password: PASSWORD });
  await mind.addPerson("member", ["support"]);
  await owner.call("put_connection", {
    name: "llm",
    kind: "openai",
    base_url: modelUrl,
    api_key: "sample",
  });
  const route = { connection: "llm", model: "small", input_usd_per_mtok: 1, output_usd_per_mtok: 2 };
  await owner.call("put_model_role", { role: "fast", routes: [route] });

  const refunds = await refundLoop(mind);
  const yearly = await mind.shadowLoop([equals(1, 2, { on_fail: { escalate: "Zähler ≠ 2 🙂" } })], {
    trigger: { cron: "0 9 29 2 *", timezone: "Europe/Rome" },
  });
  const escalated = await mind.run(yearly);

  await (await startGoal(agent, { slug: "finished" })).finish();
  const gated = await startGoal(agent, { slug: "gated" });
  await gated.begin();
  await gated.checkpoint();
  const gate = await gated.raise();

  const waits = await openWaits(mind);

  const lists = ["people", "connections", "model_roles", "loops", "cases", "cards", "goals", "events"];
  const { loop_id } = refunds.loop;
  const reads = [
    ...lists.map((kind) => [`list_${kind}`, {}]),
    ...["get_loop", "get_webhook", "list_firings", "list_held_calls", "list_regressions"].map((name) => [
      name,
      { loop_id },
    ]),
    ...[...(await mind.cases(refunds.loop)), escalated, ...Object.values(waits)].map(({ case_id }) => [
      "find_case",
      { case_id },
    ]),
    ...["finished", "gated"].map((goal) => ["get_goal", { goal }]),
    ["get_replay", { loop_id: refunds.revision_id }],
    ["get_action", { action_id: "refunds.create" }],
  ];
  return { reads, password: PASSWORD, refunds, waits, gate: { card_id: gate.card_id } };
}

/** An active loop with a pinned shadow case, a case that waits on a card, a delivery queued behind it and a revision. */
async function refundLoop(mind) {
  await mind.owner.call("donate_action", { action_id: "refunds.create", effect: "irreversible", cost_usd: 0.01 });
  const nodes = [
    question({ id: "ask", question: "Refund {{ trigger.body.amount }}?" }),
    invoke("refunds.create", { amount: "{{ trigger.body.amount }}" }),
    complete("{{ trigger.body.amount }}"),
  ];
  const loop = await mind.shadowLoop(nodes, {
    ...allow("irreversible"),
    trigger: { webhook: { verify: "token", id: "{{ trigger.body.id }}" } },
    budget: { max_spend_usd: 1 },
    quality: { rubrics: [{ name: "asked", assert: "{{ steps.ask.visits == 1 }}" }] },
  });
  const deliver = await tokenSender(mind, loop);
  await deliver({ id: "first", amount: 10 });
  const { case_id } = await mind.untilEnded((await mind.owner.answer(await mind.untilCard(loop), "approve")).case);
  await mind.agent.call("pin_regression", { loop_id: loop.loop_id, case_id, name: "Approved" });

  await mind.owner.act("loop_activate", loop.loop_id);
  await deliver({ id: "second", amount: 20 });
  const { card_id } = await mind.untilCard(loop);
  await deliver({ id: "third", amount: 30 });
  const revision = await revise(mind, loop, { purpose: "The same, in other words." });
  await mind.agent.act("loop_replay", revision.loop_id);
  return { loop: { loop_id: loop.loop_id, lineage_id: loop.lineage_id }, card_id, revision_id: revision.loop_id };
}
