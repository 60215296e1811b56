export const testsPass = { id: "tests", text: "The tests pass", tier: 1, check: { command: "npm test" } };

/** Makes the moves on one goal. `base` is sent with each, such as a session. */
export function goalOf(caller, goal, base = {}) {
  const say = (verb, body) => caller.call(`goal_${verb}`, { goal, ...base, ...body });
  const g = {
    say,
    try: (verb, body) => caller.attempt(`goal_${verb}`, { goal, ...base, ...body }),
    get: (more) => caller.call("get_goal", { goal, ...more }),
    to: (to) => say("advance", { to }),
    checkpoint: (wait) => say("checkpoint", { journal: "Pushed the fix", next_action: "Read the result", wait }),
    raise: async () => (await say("gate", { gate: "policy", question: "May I push?" })).gate,
    async begin(steps = [{ id: "a", name: "Mend it", done_when: "It is written" }]) {
      await say("record", { kind: "orientation", constraints: [], unknowns: [] });
      await g.to("PLAN");
      await say("plan", { steps });
      return g.to("EXECUTE");
    },
    async finish() {
      const failure = { criterion_id: "tests", passed: false, command: "npm test", exit_code: 1 };
      await say("record_executed", { kind: "baseline", ...failure });
      await g.begin();
      await say("record", { kind: "step", step_id: "a", status: "succeeded" });
      await g.to("VERIFY");
      const evidence = { criterion_id: "tests", passed: true, command: "npm test", exit_code: 0, excerpt: "12 passed" };
      await say("record_executed", { kind: "verification", ...evidence });
      await g.to("REVIEW_GATE");
      await g.to("INTEGRATE");
      return say("decide", { decision: "done", reason: "The tests pass" });
    },
  };
  return g;
}

export async function startGoal(caller, terms = {}) {
  const { goal_id, slug } = await caller.call("goal_start", {
    objective: "Fix the parser",
    criteria: [testsPass],
    ...terms,
  });
  return { goal_id, slug, ...goalOf(caller, goal_id) };
}
