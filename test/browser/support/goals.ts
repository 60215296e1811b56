const benchmark = { id: "bench", text: "The benchmark runs", tier: 1, check: { command: "npm run bench" } };

/** A discover goal that its agent has brought to EXECUTE. `say` makes the agent's next move. */
export async function startDiscovery({ agent }, terms = {}) {
  const { goal_id } = await agent.call("goal_start", {
    objective: "Make the checkout page load faster",
    preference: "discover",
    metric: { name: "load_ms", direction: "minimize" },
    criteria: [benchmark],
    ...terms,
  });
  const say = (verb, body) => agent.call(`goal_${verb}`, { goal: goal_id, ...body });
  await say("record", { kind: "orientation", constraints: ["Keep the design as it is"], unknowns: [] });
  await say("advance", { to: "PLAN" });
  await say("plan", { steps: [{ id: "try", name: "Try each idea", done_when: "Each has a measured run" }] });
  await say("advance", { to: "EXECUTE" });
  const measure = (hypothesis, value, status = "keep") =>
    say("record", {
      kind: "experiment",
      id: `at-${value}`,
      hypothesis,
      status,
      output: `Warming up\nMETRIC load_ms=${value}`,
    });
  return { goal_id, say, measure };
}
