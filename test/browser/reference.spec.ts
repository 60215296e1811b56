import { operations } from "@loopgate/spec";
import { expect, phone, test } from "./support/fixtures";

test("the reference shows every operation and tries one, under the portal's policy and with no other origin", async ({
  page,
  gateway,
}) => {
  const reply = await page.goto("/docs");
  expect(reply.headers()["content-security-policy"]).toContain("script-src 'self';");
  const names = page.locator(".opblock-summary-operation-id");
  await expect.poll(() => names.allTextContents()).toEqual(expect.arrayContaining(Object.keys(operations)));
  await expect(page.getByText("Authorization: Bearer <key>")).toBeVisible();

  // A spec's schema holds itself, through for_each.
  const compose = page.locator("[id$=-loop_compose]");
  await compose.getByRole("button").first().click();
  await expect(compose).toContainText("Request body");

  await page.getByRole("button", { name: "Authorize", exact: true }).click();
  await page.locator(".auth-container input").first().fill(gateway.adminKey);
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Close", exact: true }).first().click();
  const orient = page.locator("[id$=-orient]");
  await orient.getByRole("button").first().click();
  await orient.getByRole("button", { name: "Try it out" }).click();
  await orient.getByRole("button", { name: "Execute" }).click();
  await expect(orient.locator(".live-responses-table")).toContainText("admin@localhost");

  await page.setViewportSize(phone);
  await page.goto("/docs");
  await page.getByPlaceholder("Filter by tag").fill("Discovery");
  await expect(compose).toHaveCount(0);
});
