import { expect, test } from "vitest";
import { eventually, expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { startGoal, testsPass } from "../support/goals";
import { connectMcp } from "../support/mcp";
import { allow, invoke } from "../support/specs";

const gateway = useGateway();

test("an agent that follows next_moves ends three steps and a repair within 12 calls and 30,000 characters", async () => {
  const { raw } = await connectMcp((await gateway.newMind()).agent);
  const answers = [];
  async function call(name, input) {
    const { content, structuredContent, isError } = await raw(name, input);
    expect(isError, content[0].text).toBeUndefined();
    answers.push(content[0].text);
    return structuredContent;
  }
  const step = (id, ...depends_on) => ({
    id,
    name: `Handle ${id} in the parser`,
    done_when: `A file with ${id} is read`,
    depends_on,
  });
  const excerpt = "parse.test.ts: expected 3 rows and got 2. ".repeat(10);
  const results = [true, false];
  const fill = ({ kind, steps, decision }) => {
    if (steps) return { steps: [step("blanks"), step("tabs", "blanks"), step("quotes", "tabs")] };
    if (kind === "step") return { status: "succeeded", artifacts: ["src/parse.ts"] };
    if (kind === "fix") return { summary: "Split on CRLF too" };
    const passed = kind === "verification" && results.pop();
    return kind === "verification"
      ? { passed, exit_code: passed ? 0 : 1, excerpt }
      : decision && { reason: "The tests pass" };
  };
  const { slug } = await call("goal_start", { objective: "Fix the parser", criteria: [testsPass] });
  let goal = await call("goal_claim", { goal: slug, session: crypto.randomUUID(), machine: "laptop" });
  while (goal.status === "working" && answers.length <= 12) {
    const [{ operation, input }] = goal.next_moves;
    goal = await call(operation, { ...input, ...fill(input) });
  }
  expect([goal.status, results]).toEqual(["done", []]);
  expect(answers.length).toBeLessThanOrEqual(12);
  expect(answers.join("").length).toBeLessThanOrEqual(30_000);
});

test("only a person's key, or one with run_goals, proves a goal, and only a person disproves it", async () => {
  const { owner, agent, withKey, addPerson } = await gateway.newMind();
  const driver = await withKey({ name: "Driver", kind: "agent", grants: ["operate_loops", "run_goals"] });
  const proofs = [];
  for (const caller of [agent, driver, await addPerson("member")])
    proofs.push((await (await startGoal(caller)).finish()).proof);
  expect(proofs).toEqual(["checked", "proven", "proven"]);
  expect((await driver.tryAct("goal_disprove", "fix-the-parser", { note: "No" })).status).toBe(403);
  expectRefusal(await owner.tryAct("goal_disprove", "fix-the-parser"), 422, "invalid");
  await owner.act("goal_disprove", "fix-the-parser", { note: "It still crashes" });
  expect((await owner.list("list_goals")).map(({ proof }) => proof)).toEqual(["reported", "proven", "checked"]);
});

test("a goal follows those with its objective or its folder, for a day after they were dropped", async () => {
  const { agent } = await gateway.newMind();
  const workspace = { machine: "laptop", folder: "/code" };
  const first = await startGoal(agent, { workspace });
  await first.say("record", { kind: "usage", cost_usd: 0.5 });
  await agent.act("goal_drop", first.slug);
  const followed = async (terms) => (await (await startGoal(agent, terms)).get()).follows;
  expect(await followed({ objective: "Mend it", workspace })).toMatchObject({
    goals: [{ slug: first.slug }],
    spend_usd: 0.5,
  });
  expect(await followed({ objective: "Other work" })).toBeNull();
  expect((await followed({ objective: "Mend it", slug: "again" })).goals).toHaveLength(2);
  await gateway.travel("25h");
  expect(await followed({})).toBeNull();
});

test("a card opens for a loop's goal that nobody claims, and for one whose runner has gone", async () => {
  const mind = await gateway.newMind();
  const { owner } = mind;
  const nodes = [invoke("goal.run", { objective: "From a loop", criteria: [testsPass] })];
  await mind.start(await mind.activeLoop(nodes, { ...allow("irreversible"), budget: { max_wall_clock: "1d" } }));
  await eventually("the goal", async () => (await owner.list("list_goals"))[0]);
  const { goal_id } = await startGoal(owner, { runner: "laptop" });
  await owner.call("goal_claim", { goal: goal_id, session: "a@laptop", machine: "laptop" });
  const report = {
    session: "a",
    machine: "laptop",
    folder: "/code",
    parallel: 1,
    accepts_agents: false,
    allowed_checks: [],
  };
  await gateway.travel("10m");
  await owner.call("report_runner", { name: "laptop", ...report, goal_ids: [goal_id] });
  expect(await owner.list("list_runners")).toMatchObject([{ online: true, goals: [{ goal_id }] }]);
  expect(await (await gateway.newMind()).owner.list("list_runners")).toEqual([]);

  const cards = (count) =>
    eventually("the cards", () =>
      owner.list("list_cards", { status: "open" }).then((open) => open.length === count && open),
    );
  await gateway.travel("6m");
  const [unclaimed] = await cards(1);
  expect(unclaimed.question).toContain("no agent has claimed it");
  await owner.answer(unclaimed, "approve");
  await gateway.travel("10m");
  expect((await cards(1))[0].question).toContain("the runner laptop");
  expect(await owner.list("list_runners")).toMatchObject([{ online: false }]);
  await owner.call("report_runner", { name: "laptop", ...report, goal_ids: [goal_id] });
  await cards(0);
});
