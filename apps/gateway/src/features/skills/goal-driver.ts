import type { JsonObject, Skill } from "@loopgate/spec";

const guide = `# Driving a goal

A goal is work that you do yourself until its outcome is proven. The gateway keeps its state, counts its budgets, refuses
illegal moves and asks a person at the gates. It runs no command: you run them, and report what happened.

**Follow \`next_moves\`.** Every answer, and every refusal of a move, has it: the operation to call and its input, the best
first. Fill in each \`<placeholder>\`. \`missing\` is all that stands between the goal and done. A refusal changes nothing.

**Save calls.** \`advance: true\` on \`goal_record\` and \`goal_plan\` also makes every advance that is then due, so you seldom
need \`goal_advance\`. \`records\` takes a list of records, and applies all or none.

## 1. Resume, or start
Call \`list_goals\` with \`view: "portfolio"\`. If the work is there, \`get_goal\` and read its \`card\`. Do the same whenever
you have lost your place. Otherwise call \`goal_start\`. Then \`goal_claim\` with your session and machine, and name that
\`session\` in every later write. On \`owned_elsewhere\`, another session has the goal: leave it. Leave one that has a \`runner\` too.

Write criteria that fail today, and that a stranger could check. They freeze when you first enter EXECUTE.
- Tier 1 is an executed check, and the one to prefer: \`{command}\`, \`{file_exists}\`, \`{content_match: {path, text}}\`
  or \`{task_count}\`.
- Tier 2 is a review panel. Set \`produces_code\` when you will change code, which adds one.
- Tier 0 is your own re-reading, for what nothing else can check.

A done goal's \`proof\` is \`reported\` when it rests on your word. It is \`proven\` only when the \`loopgate\` command saw a check
fail before the work and pass after it, with no test edited. For that, hand the goal to a machine from \`list_runners\`:
name it as \`runner\`, use one of its \`allowed_checks\`, and do not claim the goal. Its owner is asked first.
If \`follows\` is set, the same work was tried lately: read that goal before you repeat it.

## 2. Go round
| Phase | Do | Then advance to |
|---|---|---|
| ORIENT | Look around. Record an \`orientation\`. | PLAN |
| PLAN | \`goal_plan\`: up to 7 steps, for what remains. Set \`high_stakes\` if a mistake would be hard to undo. | EXECUTE |
| EXECUTE | Do the \`ready_steps\`, side by side if you can, each with its \`model\`. Record each \`step\`. | VERIFY |
| VERIFY | Run every check anew. Record each \`verification\`, with the exact command, its exit code and an excerpt. | REVIEW_GATE, or REPAIR or PLAN |
| REPAIR | Find the cause, mend it, and record the \`fix\`. | VERIFY, or PLAN |
| REVIEW_GATE | For tier 2, record a \`verdict\` for contract, correctness and security, each from a reviewer with a fresh context. | INTEGRATE, or REPAIR or PLAN |
| INTEGRATE | \`goal_decide\`: \`done\`, \`expand\` or \`blocked\`. | |

Report failures as they are, and never a check that you did not run: each record bears your name. A step result or a fix
makes all earlier evidence stale. If the same failure comes twice you must plan another way, and then a person is asked.

As you go, record more work that you notice as a \`candidate\`, areas that you must get through as \`coverage\`, what may
still go wrong as a \`risk\`, what stands in your way as a \`blocker\`, and your cost as \`usage\`. \`done\` becomes \`expand\`
while a high or medium candidate is open, a surface is unfinished, or a residual risk that you name is not recorded.

## 3. Keep your place
After each piece of work, \`goal_checkpoint\` with up to 3 lines of pointers (files, commits, links) and the one
\`next_action\`. To wait, add \`wait\`, and end your turn or hold on \`get_goal\` with \`wait: "50s"\`:
- \`tracked: true\` if something will wake you. Do not poll: the gateway adds one guard of an hour.
- Up to 270 seconds keeps your prompt cache. 271 to 1199 is refused. 1200 to 3600 needs a \`reason\`. Longer parks the goal.
- \`usage_limit: true\` when you have hit your own limit, with the \`seconds\` until it resets.

## 4. Gates
**A gate is a stop.** On \`gate_open\`, or status \`blocked\`, tell your person what is asked, give them the \`portal_url\`,
and do no more work on the goal. Do not start another goal to get round it. Their note will be on the card.
Raise one yourself with \`goal_gate\`: \`confidence\` when you are unsure what they want, \`policy\` when an act may not be
allowed, \`blocker\` when you cannot go on. Only a person corrects a frozen criterion or raises a budget.
**A halt is a stop too.** On \`halted\`, or \`paused.halt_id\`, stop working and tell your person. Only a person lifts it.

## Other kinds of goal
- \`preference: "discover"\` seeks the best value of a metric. Record an \`experiment\` for each run, with the output that
  holds its \`METRIC name=value\` line. Leave no run pending, and give the best as \`best_run\` when you decide.
- \`preference: "replay"\` with \`count\` attempts the same prompt that many times: one pass through EXECUTE each.
- \`items\` makes a backlog. \`goal_claim\` on it answers with the next item's goal. Finish that, and claim again.`;

const mine = { goal: "fix-the-parser", session: "s1" };
const onward = { ...mine, advance: true };
const check = { criterion_id: "tests", command: "npm test" };
const criterion = { id: "tests", text: "The tests pass", tier: 1, check: { command: check.command } };

const example: [operation: string, input: JsonObject][] = [
  ["goal_start", { objective: "Fix the parser", criteria: [criterion] }],
  ["goal_claim", { ...mine, machine: "laptop" }],
  ["goal_record", { ...onward, kind: "orientation", constraints: ["Keep the public API"], unknowns: [] }],
  ["goal_plan", { ...onward, steps: [{ id: "blank", name: "Handle blank lines", done_when: "They are skipped" }] }],
  [
    "goal_record",
    {
      ...onward,
      records: [
        { kind: "step", step_id: "blank", status: "succeeded" },
        { kind: "risk", text: "Tabs are untested" },
      ],
    },
  ],
  ["goal_checkpoint", { ...mine, journal: "Blank lines: src/parse.ts:40", next_action: "Run npm test" }],
  [
    "goal_record",
    { ...onward, kind: "verification", ...check, passed: false, exit_code: 1, excerpt: "1 failed: CRLF" },
  ],
  ["goal_record", { ...onward, kind: "fix", summary: "Split on CRLF too" }],
  ["goal_record", { ...onward, kind: "verification", ...check, passed: true, exit_code: 0, excerpt: "12 passed" }],
  ["goal_decide", { ...mine, decision: "done", reason: "npm test passes" }],
];

const calls = example.map(([operation, input]) => `${operation} ${JSON.stringify(input)}`).join("\n");

export const goalDriverSkill: Skill = {
  name: "goal-driver",
  description: "Drive long work to a proven end as a goal: plan, act, verify, keep your place, and stop at the gates.",
  content: `${guide}\n\n## Example\n\`\`\`\n${calls}\n\`\`\``,
};
