import { randomBytes } from "node:crypto";
import { readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { databaseForTest } from "../process/support";
import { client, eventually } from "../support/client";
import { startGatewayProcess } from "../support/process";
import { CHECK, FIX, failingRepository, hasEnded, sumPasses } from "../support/repository";

test("three goals each end once, though their runner and the gateway are killed in mid-goal", async () => {
  const gateway = await startGatewayProcess({
    DATABASE_URL: (await databaseForTest()).url,
    LOOPGATE_SECRET: randomBytes(32).toString("hex"),
  });
  onTestFinished(() => gateway.stop());
  const owner = client(gateway.url, gateway.adminKey);
  const repo = failingRepository(owner);
  const go = path.join(repo.cli.folder, "go");
  const agent = repo.agent(`
    if (!fs.existsSync(${JSON.stringify(go)})) {
      fs.writeFileSync("begun.txt", env.LOOPGATE_GOAL);
      console.log("child", require("node:child_process").spawn("sleep", ["600"]).pid, "hangs");
    } else ${FIX}`);
  const serve = () => repo.start("serve", "--name", "bench", "--parallel", "3", "--allow-check", CHECK, ...agent);
  const slugs = ["one", "two", "three"];
  for (const slug of slugs) await owner.call("goal_start", { objective: slug, runner: "bench", criteria: [sumPasses] });

  const first = serve();
  for (const slug of slugs) await first.says(`${slug} | child`);
  first.child.kill("SIGKILL");
  await gateway.kill();
  const children = Array.from((await first.ended).stderr.matchAll(/child (\d+) hangs/g), ([, pid]) => pid);
  expect([children.length, repo.worktrees().length]).toEqual([3, 3]);
  await eventually("the agents to end", () => [...children, ...repo.calls().map(({ pid }) => pid)].every(hasEnded));

  writeFileSync(go, "");
  await gateway.start();
  const second = serve();
  for (const slug of slugs) await second.says(`${slug} is done (proven)`);
  const ends = await owner.list("list_events", { type: "goal.ended" });
  expect(ends.map(({ data }) => data.slug).toSorted()).toEqual(slugs.toSorted());
  for (const slug of slugs) {
    expect([
      repo.git("show", `loopgate/${slug}:begun.txt`),
      repo.git("rev-list", "--count", `HEAD..loopgate/${slug}`),
    ]).toEqual([slug, "1\n"]);
  }
  expect([
    repo.worktrees(),
    readdirSync(path.join(repo.cli.folder, "config/goals")),
    repo.git("status", "--porcelain"),
  ]).toEqual([[], [], ""]);
  expect(repo.calls().map(({ pid }) => hasEnded(pid))).toEqual(Array(6).fill(true));
});
