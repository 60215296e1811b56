import { expect, expectSound, phone, test } from "./support/fixtures";
import { seedMind } from "./support/seed";

test.use({ viewport: phone, colorScheme: "dark" });

test("the pages of a busy Mind are accessible and fit a phone, in the dark", async ({ page, mind, shop }) => {
  const { loops, cases, cards } = await seedMind(mind, shop);
  const landmarks = {
    "/loops": "Ticket triage",
    "/cases": "The supplier feed cannot be read",
    [`/loops/${loops.reviewed.loop_id}`]: "If rejected: go to draft",
    [`/cards/${cards.question.card_id}`]: "The figures match ours.",
    [`/cases/${cases.held.case_id}`]: "Would have sent",
  };
  await mind.open(page);
  for (const [path, text] of Object.entries(landmarks)) {
    await expectSound(page);
    await page.goto(path);
    await expect(page.getByRole("main")).toContainText(text);
  }
});
