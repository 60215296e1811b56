import { expect, expectSound, phone, test } from "./support/fixtures";
import { startDiscovery } from "./support/goals";
import { seedMind } from "./support/seed";

test.use({ viewport: phone, colorScheme: "dark" });

test("the pages of a busy Mind are accessible and fit a phone, in the dark", async ({ page, mind, shop }) => {
  const { loops, cases, cards } = await seedMind(mind, shop);
  const goal = await startDiscovery(mind);
  await goal.measure("Cache the prices", 610);
  const landmarks = {
    "/loops": "Ticket triage",
    "/cases": "The supplier feed cannot be read",
    [`/loops/${loops.reviewed.loop_id}`]: "If rejected: go to draft",
    [`/cards/${cards.question.card_id}`]: "The figures match ours.",
    [`/cases/${cases.held.case_id}`]: "Would have sent",
    [`/goals/${goal.goal_id}`]: "Best",
    "/monitor": "Stock watch",
    "/compose?start=weekly-report": "Line ",
    "/settings/audit": "signed in",
  };
  await mind.open(page);
  for (const [path, text] of Object.entries(landmarks)) {
    await expectSound(page);
    await page.goto(path);
    await expect(page.getByRole("main")).toContainText(text);
  }
  await expect(page.getByRole("link", { name: "Audit log" })).toBeInViewport();
});
