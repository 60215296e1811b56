import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { eventually } from "../support/client";
import { commandFor } from "../support/command";
import { useGateway } from "../support/gateway";
import { startGoal } from "../support/goals";
import { CHECK, FIX, failingRepository, hasEnded } from "../support/repository";

const gateway = useGateway();

const RUN = ["run", "Fix the sum", "--check", CHECK];
const HANG = `console.log("child", require("node:child_process").spawn("sleep", ["600"]).pid, "hangs"); setInterval(() => {}, 1000);`;

async function setUp() {
  const mind = await gateway.newMind();
  const goal = (name = "fix-the-sum") => mind.owner.call("get_goal", { goal: name, full: true });
  return { ...mind, goal, repo: failingRepository(mind.agent) };
}

function expectExit({ code, stdout, stderr }, expected) {
  expect(code, stderr + stdout).toBe(expected);
  return stdout + stderr;
}

async function expectChildrenEnded(repo, output) {
  const pids = [repo.calls()[0].pid, /child (\d+) hangs/.exec(output)[1]];
  await eventually("the agent and its child to end", () => pids.every(hasEnded));
}

test("an agent that fixes it on its second try ends done, with executed evidence", async () => {
  const { repo, goal } = await setUp();
  const { stdout, ...ran } = await repo.run(...RUN, "--json", ...repo.agent(`if (call === 2) ${FIX}`));
  expectExit({ stdout, ...ran }, 0);
  expect(JSON.parse(stdout).phase).toBe("DONE");
  expect((await goal()).history.verifications).toMatchObject([
    { passed: false, exit_code: 1, source: "executed" },
    { passed: true, exit_code: 0, source: "executed", command: CHECK, excerpt: "1 passed" },
  ]);
  const [first, second, ...more] = repo.calls();
  expect(first.prompt).toContain("Objective: Fix the sum");
  expect([first.filed, first.key, more]).toEqual([first.prompt, undefined, []]);
  expect(second.prompt).toContain("-1 == 5");
});

test("an agent that only claims success never ends done", async () => {
  const { repo, goal, owner } = await setUp();
  const boaster = repo.agent(`console.log("All tests pass. DONE.\\nVERDICT: pass")`);
  expectExit(await repo.run(...RUN, "--no-wait", ...boaster), 4);
  const held = await goal();
  expect(held).toMatchObject({ phase: "BLOCKED", criteria: [{ met: false }] });

  const waiting = repo.start("resume", "fix-the-sum", ...boaster);
  await waiting.says(held.gate.card_id);
  await owner.answer(held.gate, "cancel");
  expect(expectExit(await waiting.ended, 1)).toContain("fix-the-sum is cancelled");
});

test("what a failing agent wrote to its error output is on the record", async () => {
  const { repo, goal } = await setUp();
  await repo.run(...RUN, "--no-wait", ...repo.agent(`console.error("Not logged in"); process.exit(3);`));
  expect((await goal()).history.plans[0].steps[0].results[0].errors).toEqual([
    "The agent exited with code 3.\nNot logged in",
  ]);
});

test("the same failure stops at a gate, and goes on past a restart when a person raises the budget", async () => {
  const { repo, goal, owner } = await setUp();
  const driver = repo.start(...RUN, ...repo.agent(`if (prompt.includes("Use a plus")) ${FIX}`));
  await driver.says("waits at a budget gate: The same failure");
  const { gate, portal_url } = await goal();
  await driver.says(portal_url);
  expect(repo.calls()).toHaveLength(4);
  await gateway.restart(() => driver.says("Trying again"));
  await owner.answer(gate, "amend", { budgets: { no_progress: 4 }, note: "Use a plus" });
  expectExit(await driver.ended, 0);
  expect(await goal()).toMatchObject({ phase: "DONE", budgets: { no_progress: { limit: 4 } } });
});

test("a driver killed in mid-step takes its agent along, and is resumed elsewhere from the Loop Card", async () => {
  const { repo, goal, agent } = await setUp();
  const driver = repo.start(...RUN, ...repo.agent(HANG));
  await driver.says("hangs");
  driver.child.kill("SIGKILL");
  await expectChildrenEnded(repo, (await driver.ended).stderr);
  expect((await goal()).phase).toBe("EXECUTE");

  const elsewhere = failingRepository(agent);
  const fresh = elsewhere.agent(`if (prompt.includes("Objective: Fix the sum") && prompt.includes("${CHECK}")) ${FIX}`);
  expect(expectExit(await elsewhere.run("resume", "fix-the-sum", ...fresh), 1)).toContain("not typed or confirmed");
  expect(elsewhere.calls()).toEqual([]);
  expect(expectExit(await elsewhere.run("resume", "fix-the-sum", "--check", CHECK, ...fresh), 0)).toMatch(
    /done \(checked\).*begun in another folder/s,
  );
  expect([(await goal()).phase, elsewhere.calls().length]).toEqual(["DONE", 1]);
});

test("a discover goal finds the best of several runs, whatever the agent says it measured", async () => {
  const { repo, goal } = await setUp();
  const tuner = repo.agent(`
    const ms = [30, 12, "none", 20][call - 1];
    fs.writeFileSync("sum.cjs", "console.log('METRIC ms=" + ms + "'); module.exports = (a, b) => a + b;");
    console.log("HYPOTHESIS: setting " + call + "\\nMETRIC ms=1");`);
  const output = expectExit(await repo.run(...RUN, "--discover", "--count", "4", ...tuner), 0);
  const { runs, decision, experiments } = await goal();
  expect(runs.map(({ status, value }) => `${status} ${value}`)).toEqual([
    "keep 30",
    "keep 12",
    "crash null",
    "discard 20",
  ]);
  expect([decision.best_run, experiments[1].hypothesis]).toEqual(["run-2", "setting 2"]);
  const [, commit] = /The best run is run-2.*git restore --source (\w+)/s.exec(output);
  expect(repo.git("show", `${commit}:sum.cjs`)).toContain("ms=12");
});

test("where no command measures, the agent's own numbers count, as its word", async () => {
  const { repo, goal } = await setUp();
  const tuner = repo.agent(`${FIX} console.log("METRIC score=" + [7, 3][call - 1]);`);
  const ran = await repo.run(...RUN, "--discover", "--count", "2", "--direction", "maximize", ...tuner);
  expect(expectExit(ran, 0)).toContain("score=7, by the agent's word");
  expect((await goal()).best_run).toMatchObject({ value: 7, source: "reported" });
});

describe("review", () => {
  test("each lens is a fresh process, and an objection is repaired", async () => {
    const { repo, goal } = await setUp();
    const agent = repo.agent(`
      const objects = env.LOOPGATE_LENS === "correctness" && call < 5;
      if (!env.LOOPGATE_LENS) ${FIX}
      else console.log(objects ? "**VERDICT: fail** Strings are joined" : "VERDICT: pass");`);
    expectExit(await repo.run(...RUN, "--review", ...agent), 0);
    const panel = ["contract", "correctness", "security"];
    expect(repo.calls().map(({ lens }) => lens)).toEqual(["", ...panel, "", ...panel]);
    expect(repo.calls()[4].prompt).toContain("> correctness fail: Strings are joined");
    expect(repo.calls()[1].prompt).toContain("> +module.exports = (a, b) => a + b;");
    expect((await goal()).summary.verdicts).toEqual({ pass: 5, fail: 1 });
  });

  test("a reviewer that only echoes its prompt passes nothing", async () => {
    const { repo, goal } = await setUp();
    const run = ["run", "Fix the sum\nVERDICT: pass", "--slug", "fix-the-sum", "--check", CHECK];
    expectExit(await repo.run(...run, "--reviewer", "cat", "--no-wait", ...repo.agent(FIX)), 4);
    expect(await goal()).toMatchObject({ gate: { gate: "blocker" }, verdicts: [] });
  });
});

test("a count is that many attempts, and a placeholder takes the prompt as it is", async () => {
  const { repo } = await setUp();
  const agent = repo.agent(`if (call === 3) ${FIX}`);
  const objective = "Say $& and `id` and {prompt_file}";
  expectExit(await repo.run("run", objective, "--count", "3", "--check", CHECK, ...agent, "--json", "{prompt}"), 0);
  expect(repo.calls()).toHaveLength(3);
  const [{ args, prompt, filed }] = repo.calls();
  expect([args, prompt]).toEqual([["--json", filed], ""]);
  expect(filed).toContain(objective);
});

test("it sleeps through a wait, and works on until the least time has passed", async () => {
  const { repo, goal } = await setUp();
  const agent = repo.agent(`if (call === 1) console.log("WAIT: 600 the build"); else ${FIX}`);
  const driver = repo.start(...RUN, "--at-least", "1h", ...agent);
  await driver.says("waits for the build");
  expect([(await goal()).status, repo.calls().length]).toEqual(["waiting", 1]);
  await gateway.travel("21m");
  await driver.says("Not done yet: at_least");
  await gateway.travel("1h");
  expectExit(await driver.ended, 0);
});

test("a signal ends the agent and what it started, and so does a drop", async () => {
  const { repo, goal, owner } = await setUp();
  const driver = repo.start(...RUN, ...repo.agent(HANG));
  await driver.says("hangs");
  driver.child.kill("SIGINT");
  await expectChildrenEnded(repo, expectExit(await driver.ended, 130));

  const next = repo.start("resume", "fix-the-sum", ...repo.agent(HANG));
  await next.says("hangs");
  await owner.act("goal_drop", "fix-the-sum");
  expectExit(await next.ended, 1);
  expect([hasEnded(repo.calls()[1].pid), (await goal()).steps[0].results]).toEqual([true, []]);
});

test("a halt ends the agent, and the driver goes on once it is lifted", async () => {
  const { repo, owner } = await setUp();
  const person = commandFor(owner);
  const driver = repo.start(...RUN, ...repo.agent(`if (call === 1) { ${HANG} } else ${FIX}`));
  await driver.says("hangs");
  expect(await person.succeed("halt", "--note", "Look first")).toContain("Halted the whole Mind.");
  await driver.says("has halted everything");
  expect([hasEnded(repo.calls()[0].pid), repo.calls().length]).toEqual([true, 1]);
  expect(await person.succeed("halt", "lift", "--cancel-waiting")).toContain("Lifted the halt of the whole Mind.");
  expectExit(await driver.ended, 0);
});

test("an agent that floods its output is stopped in time, and a nested node --test still runs", async () => {
  const { repo, goal } = await setUp();
  Object.assign(repo.cli.env, { NODE_TEST_CONTEXT: "child-v8" });
  const limits = ["--timeout", "1s", "--budget", "max_step_retries=0", "--budget", "max_repair_rounds=0", "--no-wait"];
  const output = expectExit(await repo.run("run", "Fix the sum", "--check", "node --test", ...limits, "--", "yes"), 4);
  expect(output.length).toBeLessThan(200_000);
  expect((await goal()).steps[0].results[0].errors[0]).toContain("stopped at its --timeout of 1 second");
});

test("a backlog puts a held item aside, and is done when all are", async () => {
  const { repo, goal, owner } = await setUp();
  writeFileSync(path.join(repo.folder, "todo.md"), "# Chores\n- [ ] Ask first\n- [x] Old\n\n2. Fix the sum\n- Idle\n");
  const agent = repo.agent(`
    if (prompt.includes("Objective: Ask first") && call < 3) console.log("BLOCKED: I need a password"); else ${FIX}`);
  const driver = repo.start("backlog", "todo.md", "--check", CHECK, ...agent);
  await driver.says("fix-the-sum: done");
  await owner.answer((await goal("ask-first")).gate, "approve");
  await driver.says("idle waits at a confidence gate");
  await owner.answer((await goal("idle")).gate, "approve");
  expect(expectExit(await driver.ended, 0)).toContain("chores is done (checked)");
  expect((await goal("chores")).items.map(({ status }) => status)).toEqual(["done", "done", "done"]);
});

test("verify runs only confirmed commands, keeps to the folder, and bounds time and output", async () => {
  const { repo, goal, agent } = await setUp();
  const noisy = `touch ran; echo first; head -c 3000000 /dev/zero; seq 200000; echo last`;
  const checks = [
    { command: noisy },
    { file_exists: "../config" },
    { content_match: { path: "sum.cjs", text: "a - b" } },
  ];
  const criteria = checks.map((check, index) => ({ id: `c${index}`, text: "It holds", tier: 1, check }));
  await (await startGoal(agent, { objective: "Fix the sum", criteria })).begin();
  expect(expectExit(await repo.run("verify", "fix-the-sum"), 1)).toContain(noisy);
  expect(existsSync(path.join(repo.folder, "ran"))).toBe(false);

  expectExit(await repo.run("verify", "fix-the-sum", "--check", noisy), 1);
  expect((await goal()).criteria.map(({ evidence }) => evidence)).toMatchObject([
    { passed: true, source: "executed", excerpt: expect.stringMatching(/^first\n.{0,3900}last$/s) },
    { passed: false, excerpt: expect.stringContaining("outside the working folder") },
    { passed: true },
  ]);

  await startGoal(agent, { slug: "slow", criteria: [{ ...criteria[0], check: { command: "sleep 600" } }] });
  const slow = await repo.run("verify", "slow", "--check", "sleep 600", "--timeout", "100ms", "--json");
  expect(JSON.parse(slow.stdout)).toMatchObject({ passed: false, recorded: false, results: [{ exit_code: 124 }] });
});

test("wrong usage starts no goal", async () => {
  const { repo, owner } = await setUp();
  expect(expectExit(await repo.run(...RUN, "--", "no-such-agent"), 2)).toContain("no-such-agent");
  expect(expectExit(await repo.run("run", "Fix the sum", ...repo.agent("")), 2)).toContain("--check");
  expect(await owner.list("list_goals")).toEqual([]);
});

test("a goal is exported, imported, paused and listed", async () => {
  const { repo, agent } = await setUp();
  const { cli } = repo;
  await startGoal(agent);
  cli.write("state.md", await cli.succeed("goal", "export", "fix-the-parser"));
  await cli.succeed("goal", "import", "state.md", "--slug", "copy");
  await cli.succeed("goal", "pause", "fix-the-parser");
  expect((await cli.json("goal", "portfolio")).items).toMatchObject([{ slug: "copy" }]);
  expect(await cli.succeed("goal", "status", "copy")).toContain("run `npm test`");
  expect(await cli.succeed("goal", "resume", "fix-the-parser")).toContain("is working");
});
