import { expect, test } from "vitest";
import { expectRefusal } from "../support/client";
import { commandFor } from "../support/command";
import { useGateway } from "../support/gateway";
import { startGoal } from "../support/goals";

const gateway = useGateway();

async function finishGoals(agent, objectives) {
  for (const objective of objectives) {
    const goal = await startGoal(agent, { objective });
    await gateway.travel("10m");
    await goal.finish();
  }
}

test("what finished goals teach is adopted by a person, after a passing replay", async () => {
  const { owner, withKey } = await gateway.newMind();
  const agent = await withKey({ name: "Driver", kind: "agent", grants: ["operate_loops", "run_goals"] });
  const [asAgent, asOwner] = [commandFor(agent), commandFor(owner)];
  expect(await asAgent.succeed("improve", "propose")).toContain("too few");

  await finishGoals(agent, ["One", "Two", "Three"]);
  const [{ improvement_id }] = (await agent.call("propose_improvements")).proposed;
  expectRefusal(await owner.attempt("adopt_improvement", { improvement_id }), 409, "replay_required");
  expect(await asAgent.run("improve", "run", "--replay")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("too few"),
  });
  expectRefusal(await owner.attempt("adopt_improvement", { improvement_id }), 409, "replay_failed");

  await finishGoals(agent, ["Four", "Five"]);
  await asAgent.succeed("improve", "run", "--replay");
  expect(await asAgent.succeed("improve", "report")).toContain('"npm test" (3 goals)');
  expectRefusal(await agent.attempt("adopt_improvement", { improvement_id }), 403, "missing_grant");
  const stranger = await gateway.newMind();
  expectRefusal(await stranger.owner.attempt("adopt_improvement", { improvement_id }), 404, "not_found");
  expect((await asOwner.json("improve", "adopt")).items).toHaveLength(2);

  const skills = async (caller) => (await caller.list("list_skills")).map(({ name }) => name);
  expect(await skills(agent)).toContain("verified-practice");
  expect(await skills(stranger.agent)).not.toContain("verified-practice");
  expect((await (await startGoal(agent)).get()).card).toContain("An iteration takes about 10 minutes");
  await asOwner.succeed("improve", "retire", "skill");
  expect(await skills(agent)).not.toContain("verified-practice");
});

test("a floor adds a panel to work that was redone, as far as the bounds allow", async () => {
  const { agent, owner } = await gateway.newMind();
  await finishGoals(agent, Array(5).fill("Fix the parser"));
  const { proposed } = await agent.call("propose_improvements");
  const { improvement_id } = proposed.find(({ lesson }) => lesson.kind === "tier_floors");
  await finishGoals(agent, ["Fix the parser"]);
  expect((await agent.call("replay_improvement", { improvement_id })).replay.verdict).toBe("passed");
  await owner.call("adopt_improvement", { improvement_id });

  const tiers = async (slug) => (await (await startGoal(agent, { slug })).get()).criteria.map(({ tier }) => tier);
  expect(await tiers("floored")).toEqual([1, 2]);
  expectRefusal(await owner.attempt("put_tier_bounds", { min_tier: 2, max_tier: 1 }), 422, "invalid");
  await commandFor(owner).succeed("improve", "bounds", "0", "1");
  expect(await tiers("bounded")).toEqual([1]);
  expect((await owner.list("list_improvements")).map(({ status }) => status)).toContain("adopted");
});
