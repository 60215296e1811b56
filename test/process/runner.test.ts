import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { eventually } from "../support/client";
import { useGateway } from "../support/gateway";
import { CHECK, FIX, failingRepository, hasEnded, sumPasses } from "../support/repository";

const gateway = useGateway();

const RUN = ["run", "Fix the sum", "--check", CHECK];

async function setUp() {
  const mind = await gateway.newMind();
  const goal = (name = "fix-the-sum") => mind.owner.call("get_goal", { goal: name, full: true });
  const until = (name, status) =>
    eventually(`${name} to be ${status}`, () => goal(name).then((now) => now.status === status && now), 60_000);
  return { ...mind, goal, until, repo: failingRepository(mind.owner) };
}

function expectExit({ code, stdout, stderr }, expected) {
  expect(code, stderr + stdout).toBe(expected);
  return stdout + stderr;
}

test("an agent's own plan is done side by side, on a branch, and a guarded file goes before a person", async () => {
  const { repo, goal, owner } = await setUp();
  writeFileSync(path.join(repo.folder, "sum.cjs"), "// Mine");
  const agent = repo.agent(`
    const say = (result) => console.log(JSON.stringify({ type: "result", result, total_cost_usd: 0.25 }));
    if (argv[2] === "deep") say("x".repeat(9000) + "\\nSTEP: sum | Add | It adds |\\nSTEP: test | Cover it | It is covered | -");
    else {
      // Each ends only once it has seen the other begin.
      while (fs.readFileSync(log, "utf8").trim().split("\\n").length < 3);
      if (env.LOOPGATE_STEP === "sum") ${FIX} else fs.appendFileSync("sum.test.cjs", "\\n// Covered");
      say("Done");
    }`);
  const options = ["--worktree", "--plan", "--parallel", "--protect", "*.test.cjs", "--no-wait"];
  expect(expectExit(await repo.run(...RUN, ...options, ...agent, "{role}"), 4)).toContain("has uncommitted changes");
  const { gate, budgets } = await goal();
  expect(budgets.max_spend_usd.used).toBe(0.75);
  expect((await owner.call("get_card", { card_id: gate.card_id })).details.diff).toMatch(
    /^diff --git a\/sum.test.cjs.*Covered.*a \+ b/s,
  );

  expect(await repo.cli.succeed("card", "show", gate.card_id)).toMatch(/^ +\+\/\/ Covered$/m);

  await owner.answer(gate, "approve");
  const { stdout, ...ran } = await repo.run("resume");
  expectExit({ stdout, ...ran }, 0);
  expect(stdout).toMatch(/edited or deleted: sum.test.cjs.*fix-the-sum is done \(checked\): \S+\n$/s);
  expect(repo.git("show", `${(await goal()).workspace.commit}:sum.cjs`)).toContain("a + b");
  expect(expectExit(await repo.run(...RUN, "--worktree", ...agent), 1)).toContain(
    "loopgate/fix-the-sum already exists",
  );
  expect([readFileSync(path.join(repo.folder, "sum.cjs"), "utf8"), repo.worktrees()]).toEqual(["// Mine", []]);
});

test("a usage limit costs no retry, and what is worse than the baseline is not kept", async () => {
  const { repo, goal } = await setUp();
  const agent = repo.agent(`
    if (call === 1) { console.log("You've hit your usage limit. Try again in 2 hours."); process.exit(1); }
    fs.writeFileSync("ms", "50");`);
  const discover = ["--discover", "--count", "1", "--measure", 'echo "METRIC ms=$(cat ms || echo 10)"', "--worktree"];
  expectExit(
    await repo.run("run", "Fix the sum", ...discover, "--budget", "max_spend_usd=1", "--no-wait", ...agent),
    4,
  );
  expect(await goal()).toMatchObject({ status: "limit_paused", steps: [{ results: [] }] });
  await gateway.travel("121m");
  expect(expectExit(await repo.run("resume"), 0)).toContain("reports no cost");
  const { runs, changes } = await goal();
  expect([runs.map(({ status, value }) => `${status} ${value}`), changes.files]).toEqual([
    ["keep 10", "discard 50"],
    0,
  ]);
});

test("in a folder that is no repository a test is still watched, and a worktree is refused", async () => {
  const { repo, goal } = await setUp();
  const { cli } = repo;
  mkdirSync(path.join(cli.folder, "tests"));
  cli.write("tests/check.sh", "false");
  const run = ["goal", "run", "Fix the sum", "--check", "sh tests/check.sh"];
  expect(expectExit(await cli.run(...run, "--worktree", "--", "true"), 2)).toContain("not in a git repository");
  await cli.succeed(...run, "--", "sh", "-c", "echo true > tests/check.sh");
  expect(await goal()).toMatchObject({ proof: "checked", changes: { files: 1, protected: ["tests/check.sh"] } });
  expect(expectExit(await cli.run(...run, "--must-fail", "--", "false"), 1)).toContain("passed from the start");
});

test("one command proves no criterion but its own, and the portfolio is drained once", async () => {
  const { repo, goal, owner } = await setUp();
  const content = "Goal: Fix the sum\nCriteria:\n- It adds\n- It is fast";
  for (const slug of ["own", "borrowed"]) await owner.call("import_goal", { content, slug });
  const own = ["--check-for", `c1=${CHECK}`, "--check-for", "c2=true"];
  expectExit(await repo.run("resume", "own", ...own, ...repo.agent(FIX)), 0);
  expectExit(await repo.run("portfolio", "--check", CHECK, ...repo.agent("")), 0);
  expect([(await goal("own")).proof, (await goal("borrowed")).proof]).toEqual(["proven", "reported"]);
});

test("a runner asks before an agent's goal, overwrites no branch, and keeps the work of a goal that is dropped", async () => {
  const { repo, until, owner, agent } = await setUp();
  const start = (caller, slug, criteria = [sumPasses]) =>
    caller.call("goal_start", { objective: slug, runner: "bench", criteria });
  repo.git("branch", "loopgate/taken");
  await start(agent, "agents");
  await start(owner, "taken");
  await start(owner, "stranger", [{ ...sumPasses, check: { command: "touch ran" } }]);
  const script = repo.agent(`${FIX} if (env.LOOPGATE_GOAL === "agents") setInterval(() => console.log("hangs"), 100);`);
  const runner = repo.start("serve", "--name", "bench", "--parallel", "3", "--allow-check", CHECK, ...script);
  const [asked, taken, stranger] = await Promise.all(
    ["agents", "taken", "stranger"].map((slug) => until(slug, "blocked")),
  );
  expect([asked.gate.gate, taken.gate.question, stranger.gate.question, repo.calls()]).toEqual([
    "policy",
    expect.stringContaining("loopgate/taken already exists"),
    expect.stringMatching(/--allow-check.*touch ran/s),
    [],
  ]);
  expect(expectExit(await repo.run("serve", "--name", "bench", ...script), 1)).toContain("is up in");

  for (const { gate } of [asked, stranger]) await owner.answer(gate, "approve");
  await runner.says("hangs");
  expect((await until("stranger", "blocked")).gate.gate).toBe("policy");
  await eventually("the report", async () => (await owner.list("list_runners"))[0].goals[0]?.slug === "agents");
  await owner.act("goal_drop", "agents");
  await runner.says("agents is cancelled");
  expect([repo.git("show", "loopgate/agents:sum.cjs"), hasEnded(repo.calls()[0].pid), repo.worktrees()]).toEqual([
    expect.stringContaining("a + b"),
    true,
    [],
  ]);
  runner.child.kill("SIGTERM");
  await runner.ended;
  expect(await owner.list("list_runners")).toMatchObject([{ name: "bench", online: false }]);
});
