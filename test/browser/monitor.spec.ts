import { stockWatch } from "./support/drafts";
import { expect, expectSound, goTo, test } from "./support/fixtures";

test("an operator finds why a loop stopped running", async ({ page, mind, shop: _ }) => {
  await mind.open(page);
  await goTo(page, "Monitor");
  await expect(page.getByText("All is well")).toBeVisible();
  await expect(page.getByText("Nothing to plot in this time")).toBeVisible();

  await mind.shadowLoop(stockWatch());
  const troubled = page.getByRole("table", { name: "Loops that need a look" });
  await expect(troubled).toContainText("Failing");
  await expect(troubled).toContainText("The warehouse token has expired.");
  await page.getByRole("radio", { name: "1 hour" }).click();
  await expect(page).toHaveURL("/monitor?range=1h");
  await expect(page.getByRole("link", { name: "Failed 1" })).toBeVisible();
  await expect(page.getByLabel("Outcomes. The arrow keys").locator(".recharts-rectangle")).toHaveCount(1);
  await expectSound(page);

  await troubled.getByRole("link", { name: "Stock watch" }).click();
  await expect(page.getByText("The last failure:")).toContainText("The warehouse token has expired.");
  await page.getByRole("link", { name: "The last failure" }).click();
  await expect(page.getByRole("list", { name: "Steps" })).toContainText("The warehouse token has expired.");
});
