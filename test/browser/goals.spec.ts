import { button, confirm, expect, expectSound, goTo, submit, test } from "./support/fixtures";
import { startDiscovery } from "./support/goals";

test("a discover goal's runs are plotted as they come, with the best one marked", async ({ page, mind }) => {
  await mind.open(page, "/goals");
  await expect(page.getByText("No goals yet")).toBeVisible();
  const { measure } = await startDiscovery(mind);
  await page.getByRole("link", { name: "Make the checkout page load faster" }).click();
  await expect(page.getByRole("list", { name: "Phases" }).locator("[aria-current]")).toHaveText("Execute");

  await measure("As it is", 940);
  await measure("Cache the prices", 610.0000004);
  await measure("Inline every image", 1180, "discard");
  const experiments = page.getByRole("region", { name: "Experiments" });
  await expect(experiments).toContainText("610.0000004 is the best of 3 runs: Cache the prices");
  await expect(experiments.locator("[data-run]")).toHaveCount(3);
  const heightOf = async (run) =>
    -Number(await experiments.locator(`[data-run=${run}] circle`).last().getAttribute("cy"));
  expect(await heightOf("best")).toBeLessThan(await heightOf("keep"));
  expect(await heightOf("keep")).toBeLessThan(await heightOf("discard"));
});

test("an owner answers a gate from the inbox, and pauses, resumes and drops the goal", async ({ page, mind }) => {
  const { goal_id, say, measure } = await startDiscovery(mind);
  const header = page.locator("header");
  await say("gate", { gate: "policy", question: "May I change the CDN's settings?" });
  await mind.open(page, `/goals/${goal_id}`);
  await expect(header).toContainText("Needs a person");
  await expectSound(page);

  await goTo(page, "Inbox");
  await expect(page.getByRole("region", { name: "Current item" })).toContainText("May I change the CDN's settings?");
  await button(page, "Approve").click();
  await expect(page).toHaveTitle("Inbox · Loopgate");
  await page.goBack();
  await expect(header).toContainText("Working");

  await confirm(page, "Pause");
  await expect(page.getByText("Paused by Support lead")).toBeVisible();
  await expect(measure("As it is", 940)).rejects.toThrow(/paused/);
  await confirm(page, "Resume");
  await measure("As it is", 940);
  await button(page, "Drop").click();
  await page.getByRole("dialog").getByRole("textbox").fill("The CDN is being replaced");
  await submit(page, "Drop");
  await expect(header).toContainText("Cancelled");
  await expect(page.getByText("The CDN is being replaced")).toBeVisible();

  await page.getByRole("tab", { name: "Journal" }).click();
  await expect(page.getByRole("tabpanel")).toContainText("Approved by Support lead");
});

test("an owner gives a runner a goal, reviews its diff, sees the gap in its proof, and disproves it", async ({
  page,
  mind,
}) => {
  const report = {
    session: "a",
    machine: "laptop",
    folder: "/code/site",
    parallel: 1,
    accepts_agents: false,
    goal_ids: [],
  };
  await mind.owner.call("report_runner", { name: "bench", allowed_checks: ["npm test"], ...report });
  await mind.open(page, "/goals");
  await expect(page.getByRole("region", { name: "Runners" })).toContainText("Online");
  await button(page, "New goal").click();
  await page.getByLabel("Objective").fill("Fix the parser");
  await expectSound(page);
  await button(page, "Start").dblclick();
  await expect(page.getByText("Waiting for the runner bench")).toBeVisible();

  const say = (verb, body) => mind.owner.call(`goal_${verb}`, { goal: "fix-the-parser", ...body });
  const check = { criterion_id: "check-1", command: "npm test", excerpt: "Ran 12 tests" };
  await say("record_executed", { kind: "baseline", ...check, passed: false, exit_code: 1 });
  await say("record", { kind: "orientation", constraints: [], unknowns: [], advance: true });
  await say("plan", { steps: [{ id: "a", name: "Mend it", done_when: "It parses" }], advance: true });
  await say("record", { kind: "step", step_id: "a", status: "succeeded", advance: true });
  const paths = ["test/parse.js"];
  const diff = "diff --git a/test/parse.js b/test/parse.js\n@@ -1 +1 @@\n-assert(parse('<b>'));\n+assert(true);";
  await say("workspace", {
    workspace: { machine: "laptop", folder: "/code/site", branch: "loopgate/fix-the-parser" },
    changes: {
      files: 1,
      insertions: 1,
      deletions: 1,
      paths,
      protected: paths,
      needs_review: true,
      partial: false,
      diff,
    },
  });
  await say("record_executed", { kind: "verification", ...check, passed: true, exit_code: 0, advance: true });
  await page.getByRole("link", { name: "Answer it" }).click();
  await expect(button(page, "Approve")).toBeVisible();
  await expect(page.getByText("-assert(parse('<b>'));")).toBeVisible();
  await expectSound(page);
  await button(page, "Approve").click();
  await mind.owner.call("get_goal", { goal: "fix-the-parser", wait: "20s" });
  await say("decide", { decision: "done", reason: "The check passes" });

  await goTo(page, "Goals");
  await expect(page.getByRole("table", { name: "Goals" })).toContainText("Done, checked");
  await page.getByRole("link", { name: "Fix the parser" }).click();
  await expect(page.getByText("Protected files were edited or deleted: test/parse.js.")).toBeVisible();
  await expect(page.getByText("loopgate/fix-the-parser")).toBeVisible();
  await expectSound(page);
  await button(page, "Disprove").click();
  await page.getByRole("dialog").getByRole("textbox").fill("It still crashes");
  await submit(page, "Disprove");
  await expect(page.locator("header")).toContainText("Done, reported");
});
