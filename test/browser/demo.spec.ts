import { startGatewayProcess } from "../support/process";
import { button, confirm, expect, test } from "./support/fixtures";

test("a newcomer to the demo is led from the proposal to the refund", async ({ page }) => {
  const gateway = await startGatewayProcess({}, { args: ["--demo"] });
  const shopUrl = /sample shop is at (\S+)/.exec(gateway.output())[1];
  const shopPage = async () => (await page.request.get(shopUrl)).text();
  try {
    await page.goto(gateway.signInLink());
    await confirm(page, "Approve");
    await page.getByRole("link", { name: "See what it would do" }).click();
    await expect(page.getByRole("tabpanel")).toContainText("It arrived broken");

    await button(page, "Activate").click();
    await button(page, "Use this mandate").click();
    await expect(page.getByRole("dialog")).toContainText("Its mandate holds");
    // It is refused in the moment for which each shadow case is open.
    await expect(async () => {
      if (await page.getByRole("dialog").isVisible())
        await button(page.getByRole("dialog"), "Activate").click({ timeout: 2000 });
      await expect(button(page, "Demote to shadow")).toBeVisible({ timeout: 2000 });
    }).toPass();
    await page.getByRole("link", { name: "Open the waiting card" }).click();
    expect(await shopPage()).not.toContain("Refunded $80");
    await button(page, "Approve").click();
    await expect.poll(shopPage).toContain("Refunded $80");

    // This fills the wait for the refund loop's next slot.
    await page.goto(`${gateway.url}/loops`);
    await page.getByRole("link", { name: "Demo: answer tickets" }).click();
    await confirm(page, "Approve");
    await button(page, "Activate").click();
    await button(page, "Use this mandate").click();
    await expect(page.getByRole("dialog")).toContainText("Its mandate holds");
    await button(page.getByRole("dialog"), "Activate").click();
    await confirm(page, "Run now", "Start the case");
    const steps = page.getByRole("list", { name: "Steps" });
    await expect(steps).toContainText("I have refunded $15 for order 1004.");
    await expect(steps).toContainText("scripted (no AI)");
    await expect(steps.getByRole("listitem").filter({ hasText: "Outside mandate" })).toContainText("555-0199");
    await expect(steps).toContainText("I tried to refund $9000 for order 1003, and it did not go through.");
    expect(await shopPage()).toContain("Refunded $15");

    await expect.poll(shopPage, { timeout: 30_000 }).toContain("Refunded $45");
  } finally {
    await page.goto("about:blank");
    await gateway.stop();
  }
});
