import { goalPhases } from "@loopgate/spec";
import fc from "fast-check";
import { expect, test } from "vitest";
import { applyMove, dueAt, viewOf } from "./index";
import { agent, person, refusalOf, START, started, step, tests } from "./testing/driver";

const one = fc.constantFrom;
const record = (kind, fields) => fc.record({ type: one("record"), kind: one(kind), ...fields });

const anyMove = fc.oneof(
  fc.record({ type: one("advance"), to: one(...goalPhases) }),
  fc.record({
    type: one("plan"),
    steps: one([step("a", { retry: 9 })], [step("a", { on_fail: "escalate_hitl" }), step("b", { depends_on: ["a"] })]),
    criteria: one([], [{ ...tests, tier: 0 }], [{ id: "easy", text: "Fine", tier: 0 }]),
    high_stakes: fc.boolean(),
  }),
  record("step", { step_id: one("a", "b"), status: one("succeeded", "failed", "skipped"), tool_calls: one(1, 26) }),
  record("fix", { summary: one("Fixed") }),
  record("verification", {
    criterion_id: one("tests", "review-panel"),
    passed: fc.boolean(),
    command: one("npm test", "true"),
    exit_code: one(0, 1),
    excerpt: one("", "same", "other"),
  }),
  record("verdict", {
    lens: one("contract", "correctness", "security"),
    verdict: one("pass", "fail"),
    reason: one("Read"),
  }),
  record("candidate", { id: one("c"), text: one("More"), value: one("high", "low"), status: one("open", "completed") }),
  record("blocker", { text: one("No key") }),
  record("usage", { cost_usd: one(0.4) }),
  fc.record({ type: one("decide"), decision: one("done", "done", "expand", "blocked"), reason: one("So") }),
  fc.record({ type: one("gate"), gate: one("plan", "review", "policy"), question: one("May I?") }),
  fc.record({
    type: one("checkpoint"),
    journal: one("Did"),
    next_action: one("Do"),
    wait: one(undefined, { seconds: 60 }),
  }),
  fc.record({ type: one("pause", "resume", "resume", "resume", "check_promise", "complete_task") }),
  fc.record({ type: one("answer"), decision: one("approve"), budgets: one({ max_loop_iters: 99 }) }),
);

// Chance alone seldom gets past ORIENT, so most turns take the suggested move, with an outcome chosen by chance.
const turn = fc.oneof(
  { weight: 5, arbitrary: fc.record({ suggested: one(true, true, true, true, false) }) },
  { weight: 3, arbitrary: fc.record({ move: anyMove }) },
  { weight: 1, arbitrary: fc.record({ seconds: one(1, 400), approve: fc.boolean() }) },
);

const terms = fc.record({
  produces_code: fc.boolean(),
  plan_approval: one(false, false, true),
  human_review: one(false, false, true),
  budgets: fc.record({
    max_loop_iters: one(1, 3),
    max_repair_rounds: one(0, 2),
    max_step_retries: one(0, 1),
    max_spend_usd: one(0.5),
    max_wall_clock: one("20m"),
  }),
});

function suggestedMove({ next_moves }, goesWell) {
  const { operation, input } = next_moves.find((move) => move.operation !== "get_goal") ?? next_moves[0];
  const outcomes = goesWell ? [true, 0, "succeeded", "pass"] : [false, 1, "failed", "fail"];
  const places = ["<true|false>", "<its exit code>", "<succeeded|failed>", "<pass|fail>"];
  const fields = Object.entries(input).map(([field, value]) => [field, outcomes[places.indexOf(value)] ?? value]);
  if (operation === "get_goal") return { type: "advance", to: "INTEGRATE" };
  return { type: operation === "act" ? "resume" : operation.replace("goal_", ""), ...Object.fromEntries(fields) };
}

/** Judges from the accepted moves alone, and not from the goal's own account of itself. */
function checkProof(accepted, { contract }) {
  const sinceWork = accepted.slice(accepted.findLastIndex(({ kind }) => kind === "step" || kind === "fix") + 1);
  const proof = sinceWork.findLast(({ criterion_id }) => criterion_id === "tests");
  expect(proof).toMatchObject({ passed: true, command: "npm test", exit_code: 0, excerpt: expect.stringMatching(/./) });
  const verdicts = sinceWork.filter(({ kind }) => kind === "verdict");
  expect(verdicts.map(({ verdict }) => verdict)).not.toContain("fail");
  if (contract.produces_code) expect(new Set(verdicts.map(({ lens }) => lens)).size).toBe(3);
  expect(accepted.findLast(({ kind }) => kind === "candidate") ?? {}).not.toMatchObject({
    value: "high",
    status: "open",
  });
}

function checkBudgets(state, now) {
  const { limits, plan, gate, paused, ended_at } = state;
  expect(
    state.phases.filter(({ phase }, index) => phase === "PLAN" && state.phases[index - 1].phase !== "BLOCKED").length,
  ).toBeLessThanOrEqual(limits.max_loop_iters);
  expect(plan?.repair_rounds ?? 0).toBeLessThanOrEqual(limits.max_repair_rounds);
  for (const { id, results } of plan?.steps ?? []) {
    const granted = id === "a" ? state.answers.filter((answer) => answer.gate === "blocker").length : 0;
    expect(results.length).toBeLessThanOrEqual(1 + limits.max_step_retries + granted);
  }
  const calls = plan?.steps.flatMap(({ results }) => results.map(({ tool_calls }) => tool_calls)) ?? [];
  const isOver =
    state.spend_micros > Math.round(limits.max_spend_usd * 1e6) ||
    now - START >= limits.max_wall_clock * 1000 ||
    calls.some((count) => count > limits.max_tool_calls_per_step);
  if (isOver) expect(gate ?? paused, `over a budget in ${state.phase} ${ended_at}`).not.toBeNull();
}

test("no sequence of agent calls reaches DONE unproven, passes a budget or lifts a gate", () => {
  const seen = new Set();
  fc.assert(
    fc.property(terms, fc.array(turn, { minLength: 30, maxLength: 70 }), (given, turns) => {
      let { state } = started(given);
      let now = START;
      const accepted = [];
      for (const [index, { suggested, move: random, seconds, approve }] of turns.entries()) {
        if (state.ended_at) break;
        const before = state;
        const apply = (move, by) => {
          state = applyMove(
            state,
            { card_id: state.gate?.card_id, ...move },
            { now, by, cardId: `card-${index}` },
          ).state;
        };
        if (seconds) {
          now += seconds * 1000;
          if ((dueAt(state) ?? Number.POSITIVE_INFINITY) <= now) apply({ type: "tick" }, agent);
          if (approve && state.gate) apply({ type: "answer", decision: "approve" }, person);
        } else {
          const move = random ?? suggestedMove(viewOf(state, { now, publicUrl: "", modelOf: () => null }), suggested);
          const refusal = refusalOf(() => apply({ ...move, advance: move.advance && index % 4 === 0 }, agent));
          if (!refusal) accepted.push(move);
          else if (move.type !== "answer") expect(refusal.facts.next_moves).not.toHaveLength(0);
          if (before.gate) expect([state.gate, state.phase]).toEqual([before.gate, before.phase]);
          if (before.frozen) expect(state.contract).toEqual(before.contract);
          expect(state.limits).toEqual(before.limits);
        }
        expect(state.gate !== null).toBe(["BLOCKED", "HITL_PLAN_GATE", "HITL_REVIEW"].includes(state.phase));
        checkBudgets(state, now);
        if (state.phase === "DONE") checkProof(accepted, state);
        seen.add(state.phase).add(state.gate?.budget);
      }
    }),
    { seed: 20_260_302, numRuns: 120 },
  );
  const budgets = ["max_loop_iters", "max_repair_rounds", "max_spend_usd", "max_wall_clock", "max_tool_calls_per_step"];
  expect([...seen]).toEqual(
    expect.arrayContaining([...goalPhases.filter((phase) => phase !== "CANCELLED"), ...budgets]),
  );
});
