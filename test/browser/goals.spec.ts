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
