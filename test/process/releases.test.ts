import { readdirSync, readFileSync } from "node:fs";
import { readSettings, startGateway } from "@loopgate/gateway";
import { expect, onTestFinished, test } from "vitest";
import { client, eventually } from "../support/client";
import { goalOf } from "../support/goals";
import { freePort } from "../support/ports";
import { runLoopgate } from "../support/process";
import { tokenSender } from "../support/revisions";
import { chatCompletion, startService } from "../support/service";
import { databaseForTest } from "./support";

const releases = readdirSync("test/releases").flatMap((name) => /^(.+)\.dump$/.exec(name)?.[1] ?? []);

/** Restores a release's backup, and starts on it with the clock stopped where that release left off. */
async function open(release) {
  const sample = JSON.parse(readFileSync(`test/releases/${release}.json`, "utf8"));
  const { url: DATABASE_URL } = await databaseForTest("template0");
  const env = { DATABASE_URL, LOOPGATE_SECRET: sample.secret, PORT: String(await freePort()) };
  expect(await runLoopgate(["restore", `test/releases/${release}.dump`], env)).toMatchObject({ code: 0, stderr: "" });
  const settings = readSettings({ ...env, LOOPGATE_PUBLIC_URL: sample.url, LOOPGATE_LOG_LEVEL: "error" });
  let now = sample.made_at;
  const gateway = await startGateway(settings, { now: () => now });
  const travel = (ms) => {
    now += ms;
    return gateway.sweep();
  };
  onTestFinished(() => gateway.stop());
  const url = `http://127.0.0.1:${env.PORT}`;
  return { ...sample, url, travel, owner: client(url, sample.keys.owner), agent: client(url, sample.keys.agent) };
}

test.each(releases)("what release %s stored reads the same, and its open work goes on", async (release) => {
  const opened = await open(release);
  const { url, owner, agent, answers, email, password, refunds, gate } = opened;
  for (const { name, input, answer } of answers) expect(await owner.call(name, input), name).toMatchObject(answer);
  expect((await client(url).http("POST", "/auth/password", { email, password })).status).toBeLessThan(300);
  expect((await agent.act("loop_replay", refunds.revision_id)).replay.regressions).toMatchObject([{ verdict: "same" }]);

  const deliver = await tokenSender({ owner }, refunds.loop);
  expect((await deliver({ id: "second", amount: 20 })).status).toBe(202);
  expect(await owner.call("get_loop", { loop_id: refunds.loop.loop_id })).toMatchObject({ queued_deliveries: 1 });

  await owner.answer(refunds, "approve");
  const [call] = await owner.list("claim_calls", { action_ids: ["refunds.create"], wait: "20s" });
  expect(call.args).toEqual({ amount: 20 });
  await owner.call("finish_call", { call_id: call.call_id, output: {} });
  await eventually("the queued delivery's card", async () =>
    (await owner.list("list_cards", { status: "open" })).some(({ question }) => question === "Refund 30?"),
  );

  await owner.answer(gate, "approve");
  expect(await agent.call("get_goal", { goal: "gated" })).toMatchObject({ phase: "EXECUTE", status: "working" });
  if (opened.waits) await finishWaits(opened);
});

/** Plays the people, the workers, the model and the clock, until each case that was waiting has completed. */
async function finishWaits({ owner, agent, waits, travel }) {
  const model = await startService(() => [200, chatCompletion("bug")]);
  await owner.call("put_connection", { name: "llm", kind: "openai", base_url: model.url, api_key: "sample" });
  const { call_id } = waits["call under way"];
  expect(await owner.call("finish_call", { call_id, output: {} })).toEqual({ accepted: true });
  const [goal] = await agent.list("list_goals", { view: "portfolio", case_id: waits.goal.case_id });
  await goalOf(agent, goal.goal_id).finish();

  const names = new Map(Object.entries(waits).map(([name, { case_id }]) => [case_id, name]));
  const action_ids = Object.values(waits).flatMap(({ action_id }) => action_id ?? []);
  const [answered, sent] = [[], []];
  const ended = await eventually("the waiting cases to end", async () => {
    for (const card of await owner.list("list_cards", { status: "open" })) {
      const name = names.get(card.case_id);
      if (!name || name === "question that times out") continue;
      await owner.answer(card, card.kind === "uncertain" ? "done" : "approve");
      answered.push(`${name}: ${card.kind}`);
    }
    const calls = await owner.list("claim_calls", { action_ids, limit: 10 });
    for (const call of calls) await owner.call("finish_call", { call_id: call.call_id, output: {} });
    sent.push(...calls.map(({ action_id, attempt }) => `${action_id} ${attempt}`));
    await travel(10 * 60_000);
    const cases = (await owner.list("list_cases", { limit: 200 })).filter(({ case_id }) => names.has(case_id));
    return cases.every(({ ended_at }) => ended_at) && cases;
  });
  expect(ended.map(({ status, output }) => `${output}: ${status}`).sort()).toEqual(
    Object.keys(waits)
      .map((name) => `${name}: completed`)
      .sort(),
  );
  expect(sent.sort()).toEqual(["action_card 1", "call_in_backoff 2", "ready_call 1"]);
  expect(answered.sort()).toEqual([
    "abandoned call: uncertain",
    "action card: action",
    ...Array(3).fill("for_each: question"),
    "question in shadow: question",
    "second approval: question",
    "uncertain card: uncertain",
  ]);
}
