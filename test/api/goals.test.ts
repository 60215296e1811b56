import { beforeEach, describe, expect, test } from "vitest";
import { eventually, expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { goalOf, startGoal, testsPass } from "../support/goals";
import { allow, invoke } from "../support/specs";

const gateway = useGateway();
let m: Awaited<ReturnType<typeof gateway.newMind>>;
beforeEach(async () => {
  m = await gateway.newMind();
});

const eventsOf = async ({ goal_id }, type) => m.owner.list("list_events", { goal_id, type });
const slugsOf = async (input, caller = m.agent) => (await caller.list("list_goals", input)).map(({ slug }) => slug);
const statusesOf = (replies) => replies.map(({ status }) => status).sort();

describe("goals", () => {
  test("the skill's example runs to DONE", async () => {
    const { content } = await m.agent.call("get_skill", { name: "goal-driver" });
    const answers = [];
    for (const [, name, input] of content.matchAll(/^(goal_\w+) (\{.*)$/gm))
      answers.push(await m.agent.call(name, JSON.parse(input)));
    expect(answers.at(-1)).toMatchObject({
      status: "done",
      criteria: [{ met: true, evidence: { source: "reported" } }],
    });
  });

  test("a slug has one open goal, and names the last once that has ended", async () => {
    const starts = await Promise.all(
      [1, 2, 3].map(() => m.agent.attempt("goal_start", { objective: "Fix the parser" })),
    );
    expect(statusesOf(starts)).toEqual([201, 409, 409]);
    await m.agent.act("goal_drop", "fix-the-parser");
    const second = await startGoal(m.agent);
    await second.finish();
    expect(await goalOf(m.agent, "fix-the-parser").get()).toMatchObject({
      goal_id: second.goal_id,
      owner: m.email,
      criteria: [{ evidence: { source: "executed", by: { name: "Agent" } } }],
    });
  });

  test("a goal is its owner's to drive, the Mind's to read, and nobody else's to see", async () => {
    const { goal_id: goal } = await startGoal(m.agent);
    const [member, viewer, stranger] = [
      await m.addPerson("member"),
      await m.addPerson("viewer"),
      await gateway.newMind(),
    ];
    expectRefusal(await member.attempt("goal_advance", { goal, to: "PLAN" }), 403, "not_yours");
    expectRefusal(await member.tryAct("goal_drop", goal), 403, "not_yours");
    expectRefusal(await viewer.attempt("goal_advance", { goal, to: "PLAN" }), 403, "missing_grant");
    expectRefusal(await stranger.owner.attempt("get_goal", { goal }), 404, "not_found");
    expect((await viewer.call("get_goal", { goal })).phase).toBe("ORIENT");
    expect([await slugsOf({}, member), await slugsOf({ view: "portfolio" }, member)]).toEqual([["fix-the-parser"], []]);
  });

  test("moves at once all count, and a refused one leaves no trace", async () => {
    const g = await startGoal(m.agent);
    await Promise.all(Array.from({ length: 12 }, () => g.say("record", { kind: "usage", cost_usd: 0.01 })));
    const refusal = expectRefusal(await g.try("record", { kind: "verdict", lens: "security" }), 422, "invalid");
    expect(refusal.errors.map(({ path }) => path)).toEqual(["verdict", "reason"]);
    expect(refusal.next_moves[0].input.kind).toBe("orientation");
    expect((await g.get()).budgets.max_spend_usd.used).toBe(0.12);
    expect(await eventsOf(g, "goal.recorded")).toHaveLength(12);
  });

  test("a ready step has the model that its role is routed to", async () => {
    await m.owner.call("put_connection", {
      name: "llm",
      kind: "openai",
      base_url: `${gateway.url}/unused`,
      api_key: "test-key",
    });
    const route = (model) => [{ connection: "llm", model, input_usd_per_mtok: 1, output_usd_per_mtok: 1 }];
    await m.owner.call("put_model_role", { role: "fast", routes: route("small") });
    await m.owner.call("put_model_role", { role: "coding", routes: route("coder") });
    const steps = [{ id: "a" }, { id: "b", model_role: "deep" }].map((step) => ({
      ...step,
      name: "Do",
      done_when: "Done",
    }));
    const { ready_steps } = await (await startGoal(m.agent)).begin(steps);
    expect(ready_steps.map(({ model }) => model)).toEqual(["coder", "small"]);
  });

  test("the portfolio has what can be worked on: shortest journal first, limit-paused last", async () => {
    const named = {};
    for (const slug of ["limited", "long", "short", "asleep", "gated"])
      named[slug] = await startGoal(m.agent, { slug });
    await named.limited.checkpoint({ usage_limit: true });
    await named.long.checkpoint();
    await named.long.checkpoint();
    await named.asleep.checkpoint({ tracked: true });
    await named.gated.raise();
    const first = await m.agent.call("list_goals", { view: "portfolio", limit: 2 });
    expect(first.items.map(({ slug }) => slug)).toEqual(["short", "long"]);
    expect(await slugsOf({ view: "portfolio", cursor: first.next_cursor })).toEqual(["limited"]);
    expect(await slugsOf({ status: "blocked" })).toEqual(["gated"]);
    expect([await slugsOf({ search: "SLEEP" }), await slugsOf({ search: "%" })]).toEqual([["asleep"], []]);
  });

  test("it is exported, imported, summed up once, and removed when it has ended", async () => {
    const g = await startGoal(m.agent);
    await g.checkpoint();
    expectRefusal(await m.owner.attempt("delete_goal", { goal: g.slug }), 409, "in_use");
    await g.finish();
    const { content } = await m.agent.call("export_goal", { goal: g.slug });
    expect(content).toContain("- [x] The tests pass [tier 1]");
    const copy = await m.agent.call("import_goal", { content, slug: "again" });
    expect(copy).toMatchObject({ status: "done", proof: "reported", criteria: [{ ...testsPass, met: false }] });
    await m.agent.call("import_goal", { content: content.replace("status: done", "status: working"), slug: "again" });
    expect([
      (await m.agent.act("goal_drop", "again")).changed,
      (await m.agent.act("goal_drop", "again")).changed,
    ]).toEqual([true, false]);
    const runs = (await m.agent.call("export_goal_runs")).content.trim().split("\n").map(JSON.parse);
    expect(runs.map(({ outcome }) => outcome)).toEqual(["abandoned", "done", "done"]);
    expect((await m.agent.call("export_goal_runs", { format: "smartloop" })).content).toContain('"verdicts":[]');
    expect(Object.keys(runs[0])).toEqual(["ts", "slug", "outcome", "iters", "wall_s", "verdicts"]);
    expectRefusal(await m.agent.attempt("delete_goal", { goal: g.slug }), 403, "missing_grant");
    await m.owner.call("delete_goal", { goal: g.slug });
    expect(await slugsOf({})).toEqual(["again", "again"]);
  });
});

describe("gates", () => {
  test("only the owner answers, the first answer wins, and a waiting driver hears of it", async () => {
    const g = await startGoal(m.agent);
    const gate = await g.raise();
    expect((await m.owner.call("get_inbox")).cards).toMatchObject([
      { kind: "gate", gate: "policy", goal_id: g.goal_id },
    ]);
    const waiting = g.get({ wait: "50s" });
    expectRefusal(await m.agent.tryAnswer(gate, "approve"), 403, "person_required");
    expectRefusal(await (await m.addPerson("member")).tryAnswer(gate, "approve"), 403, "not_yours");
    expectRefusal(await m.owner.tryAnswer(gate, "reject"), 422, "invalid");
    expectRefusal(await m.owner.tryAnswer(gate, "amend", { budgets: { max_loop_iters: 1 } }), 422, "invalid");
    const amend = () => m.owner.tryAnswer(gate, "amend", { note: "To a branch", budgets: { max_loop_iters: 20 } });
    expect(statusesOf(await Promise.all([amend(), amend()]))).toEqual([200, 409]);
    expect(await waiting).toMatchObject({
      status: "working",
      budgets: { max_loop_iters: { limit: 20 } },
      card: expect.stringContaining("To a branch"),
    });
  });

  test("a person's drop withdraws the card", async () => {
    const g = await startGoal(m.agent);
    const { card_id } = await g.raise();
    expectRefusal(await m.agent.tryAct("goal_drop", g.slug), 409, "gate_open");
    await m.owner.act("goal_drop", g.slug);
    expect(expectRefusal(await m.owner.tryAnswer({ card_id }, "approve"), 409, "card_closed").card_status).toBe(
      "withdrawn",
    );
  });

  test("wakes and wall clocks outlast a restart", async () => {
    const sleeper = await startGoal(m.agent);
    const timed = await startGoal(m.agent, { slug: "timed", budgets: { max_wall_clock: "3m" } });
    await sleeper.checkpoint({ seconds: 200, for: "CI" });
    await gateway.restart();
    await gateway.travel("201s");
    expect(await eventsOf(sleeper, "goal.woke")).toMatchObject([{ actor: { kind: "gateway" }, data: { for: "CI" } }]);
    const [card] = await m.owner.list("list_cards", { status: "open" });
    expect(card).toMatchObject({ gate: "budget", goal_id: timed.goal_id });
    await m.owner.answer(card, "amend", { values: { max_wall_clock: "1h" } });
    expect([(await sleeper.get()).status, (await timed.get()).status]).toEqual(["working", "working"]);
  });
});

describe("a backlog", () => {
  const items = [{ objective: "First" }, { objective: "Second" }];
  const claim = (backlog, session) => backlog.say("claim", { session, machine: "laptop" });

  test("gives each session one item at a time, and is done when they are", async () => {
    const backlog = await startGoal(m.agent, { items });
    const claimed = await Promise.all(["s1", "s2"].map((session) => claim(backlog, session)));
    expect(claimed.map(({ slug }) => slug).sort()).toEqual(["first", "second"]);
    expect((await claim(backlog, "s1")).goal_id).toBe(claimed[0].goal_id);
    expect((await claim(backlog, "s3")).form).toBe("backlog");
    await Promise.all(
      claimed.map(({ slug, owner_session }) => goalOf(m.agent, slug, { session: owner_session }).finish()),
    );
    expect(await backlog.get()).toMatchObject({ status: "done", items: [{ status: "done" }, { status: "done" }] });
  });

  test("asks about dropped items, and takes its open ones along when it is dropped", async () => {
    const backlog = await startGoal(m.agent, { items: items.slice(0, 1) });
    await m.agent.act("goal_drop", (await claim(backlog, "s1")).slug);
    await m.owner.answer((await backlog.get()).gate, "approve");
    await m.agent.act("goal_pause", backlog.slug);
    expectRefusal(await backlog.try("claim", { session: "s1", machine: "laptop" }), 409, "invalid_transition");
    await m.agent.act("goal_resume", backlog.slug);
    await claim(backlog, "s1");
    await m.agent.act("goal_drop", backlog.slug);
    expect(await slugsOf({ status: "cancelled", parent_id: backlog.goal_id })).toEqual(["first", "first"]);
  });
});

describe("the simple form", () => {
  const folder = "laptop:/projects/parser";
  const call = (name, input) => m.agent.call(name, { folder, ...input });
  const attempt = (name, input) => m.agent.attempt(name, { folder, ...input });

  test("the folder picks the loop, and a live one is never overwritten", async () => {
    expect(await call("loop_status")).toMatchObject({ goal_id: null, has_remaining_tasks: false });
    expectRefusal(await attempt("complete_task"), 404, "not_found");
    expect(statusesOf(await Promise.all([1, 2].map(() => attempt("init_loop", { total_tasks: 3 }))))).toEqual([
      200, 409,
    ]);
    await call("init_loop", { folder: "server:/projects/parser", total_tasks: 9 });
    await Promise.all([1, 2, 3, 4, 5].map(() => call("complete_task")));
    expect(await call("loop_status")).toMatchObject({ tasks_completed: 3, total_tasks: 3, completion_reached: true });
    expect(await call("init_loop", { total_tasks: 2 })).toMatchObject({
      tasks_completed: 0,
      has_remaining_tasks: true,
    });
  });

  test("it cannot be reset until a person has cleared its issues", async () => {
    const { goal_id } = await call("init_loop", { total_tasks: 3 });
    for (const issue of ["No key", "No disk"]) await call("add_blocking_issue", { issue });
    expectRefusal(await attempt("reset_loop"), 409, "gate_open");
    const cards = await m.owner.list("list_cards", { goal_id, status: "open" });
    expect(cards).toMatchObject([{ details: { blockers: ["No key", "No disk"] } }]);
    await m.owner.answer(cards[0], "approve");
    expect((await call("reset_loop")).goal_id).toBeNull();
    expect((await goalOf(m.agent, goal_id).get()).summary.outcome).toBe("abandoned");
  });
});

describe("goal.run", () => {
  const nodes = [invoke("goal.run", { objective: "Fix the parser", criteria: [testsPass] })];
  const spec = { ...allow("irreversible"), budget: { max_open_cases: 5, max_wall_clock: "1d" } };

  async function waitingCase(loop) {
    const started = await m.start(loop);
    await eventually("the case to wait", async () => (await m.case(started)).status === "waiting");
    const [goal] = await m.agent.list("list_goals", { view: "portfolio", case_id: started.case_id });
    return { started, goal, g: goalOf(m.agent, goal.goal_id) };
  }

  test("the step waits through a restart, and gives the done goal", async () => {
    const { started, g } = await waitingCase(await m.activeLoop(nodes, spec));
    await gateway.restart();
    await gateway.travel("2h");
    await g.finish();
    expect(await m.untilEnded(started)).toMatchObject({
      status: "completed",
      steps: [{ attempts: 1, output: { status: "done", criteria: [{ met: true }] } }],
    });
    expect(await slugsOf({})).toHaveLength(1);
  });

  test("a dropped goal fails its step, and a case that ends first drops its goal", async () => {
    const loop = await m.activeLoop(nodes, spec);
    const [first, second] = [await waitingCase(loop), await waitingCase(loop)];
    await m.agent.act("goal_drop", first.goal.slug);
    expect((await m.untilEnded(first.started)).steps[0]).toMatchObject({
      status: "failed",
      error: { code: "goal_cancelled" },
    });
    const { card_id } = await second.g.raise();
    await m.owner.act("case_cancel", second.started.case_id);
    expect((await second.g.get({ wait: "20s" })).status).toBe("cancelled");
    expect((await m.owner.call("get_card", { card_id })).status).toBe("withdrawn");
  });

  test("it starts nothing in shadow, and fails on terms that cannot start", async () => {
    expect((await m.run(await m.shadowLoop(nodes, spec))).steps[0].status).toBe("held");
    const bad = await m.activeLoop([invoke("goal.run", { objective: "Again", preference: "replay" })], spec);
    expect((await m.run(bad)).steps[0].error.message).toMatch(/needs count/);
    expect(await slugsOf({})).toEqual([]);
  });
});
