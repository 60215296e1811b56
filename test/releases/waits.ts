import { eventually } from "../support/client";
import { testsPass } from "../support/goals";
import { allow, complete, invoke, question } from "../support/specs";

const LONG = { timeout: "1h" };

/** A case in each way of waiting, by name. Its actions are pulled, and its model must answer 429 with a long wait. */
export async function openWaits(mind) {
  const { owner } = mind;
  const waits = {};
  const open = async (name, nodes, spec = allow("irreversible"), rollout = "activeLoop") => {
    const budget = { max_spend_usd: 1, max_open_cases: 2 };
    const { case_id } = await mind.start(await mind[rollout]([...nodes, complete(name)], { budget, ...spec }, name));
    waits[name] = { case_id };
    return waits[name];
  };
  const pulled = async (name, effect, more = {}, spec = undefined) => {
    const action_id = name.replaceAll(" ", "_");
    await owner.call("donate_action", { action_id, effect });
    Object.assign(await open(name, [invoke(action_id, { n: 1 }, { ...LONG, ...more })], spec), { action_id });
    return async () => (await owner.list("claim_calls", { action_ids: [action_id], wait: "20s" }))[0].call_id;
  };
  const cardOf = ({ case_id }) =>
    eventually("a card", async () => (await owner.list("list_cards", { case_id, status: "open" }))[0]);

  await open("timer", [{ node: "wait", for: "2h" }]);
  await open("question that times out", [question({ on_timeout: { continue: true } })]);
  await open("question in shadow", [question()], {}, "shadowLoop");
  const second = await mind.addPerson("member");
  const halfApproved = await open("second approval", [question({ audience: ["owner", second.email], approvals: 2 })]);
  await second.answer(await cardOf(halfApproved), "approve");
  const items = await open("for_each", [
    { node: "for_each", items: [1, 2, 3, 4], concurrency: 2, nodes: [question()] },
  ]);
  await owner.answer(await cardOf(items), "approve");
  const goal = await open("goal", [invoke("goal.run", { objective: "Fix the parser", criteria: [testsPass] })]);
  await eventually("the goal", async () => (await mind.case(goal)).status === "waiting");
  const model = await open("model in backoff", [{ node: "model", prompt: "Label it." }]);
  await eventually("the model's refusal", async () => {
    const [{ attempts, cost_usd }] = (await mind.case(model)).steps;
    return attempts === 1 && !cost_usd;
  });

  await pulled("action card", "irreversible", {}, allow("irreversible", "read_only"));
  await pulled("ready call", "irreversible");
  const busy = await pulled("call in backoff", "read_only", { retry: { backoff: "30m" } });
  await owner.call("finish_call", { call_id: await busy(), error: { message: "Busy.", retryable: true } });
  await (await pulled("uncertain card", "irreversible", { timeout: "1s" }))();
  await cardOf(waits["uncertain card"]);

  // Last, so that their leases still hold when the backup is made.
  const [abandoned, underWay] = [
    await pulled("abandoned call", "irreversible"),
    await pulled("call under way", "irreversible"),
  ];
  await abandoned();
  waits["call under way"].call_id = await underWay();
  return waits;
}
