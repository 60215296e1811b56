import { readdirSync, readFileSync } from "node:fs";
import { readSettings, startGateway } from "@loopgate/gateway";
import { expect, onTestFinished, test } from "vitest";
import { client, eventually } from "../support/client";
import { freePort } from "../support/ports";
import { runLoopgate } from "../support/process";
import { tokenSender } from "../support/revisions";
import { databaseForTest } from "./support";

const releases = readdirSync("test/releases").flatMap((name) => /^(.+)\.dump$/.exec(name)?.[1] ?? []);

/** Restores a release's backup, and starts on it with the clock stopped where that release left off. */
async function open(release) {
  const sample = JSON.parse(readFileSync(`test/releases/${release}.json`, "utf8"));
  const { url: DATABASE_URL } = await databaseForTest("template0");
  const env = { DATABASE_URL, LOOPGATE_SECRET: sample.secret, PORT: String(await freePort()) };
  expect(await runLoopgate(["restore", `test/releases/${release}.dump`], env)).toMatchObject({ code: 0, stderr: "" });
  const settings = readSettings({ ...env, LOOPGATE_PUBLIC_URL: sample.url, LOOPGATE_LOG_LEVEL: "error" });
  const gateway = await startGateway(settings, { now: () => sample.made_at });
  onTestFinished(() => gateway.stop());
  const url = `http://127.0.0.1:${env.PORT}`;
  return { ...sample, url, owner: client(url, sample.keys.owner), agent: client(url, sample.keys.agent) };
}

test.each(releases)("what release %s stored reads the same, and its open work goes on", async (release) => {
  const { url, owner, agent, answers, email, password, refunds, gate } = await open(release);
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
});
