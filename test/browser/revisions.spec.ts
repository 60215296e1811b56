import { refunds } from "./support/drafts";
import { confirm, expect, expectSound, test } from "./support/fixtures";
import { seedRefunds, seedRevision } from "./support/seed";

test("an owner judges a higher refund threshold on past cases, waives them, and goes back", async ({
  page,
  mind,
  shop,
}) => {
  const button = (name) => page.getByRole("button", { name, exact: true });
  const { loop, cases } = await seedRefunds(mind);
  await seedRevision(mind, loop, cases);
  const sentBefore = shop.refunds.length;
  await mind.open(page);
  await page.getByRole("link", { name: "Review the changes" }).click();

  await expect(page.getByRole("list", { name: "Widenings" })).toContainText("Budget");
  await expect(page.getByRole("region", { name: /changes from version 1/ })).toContainText("inputs.amount > 100");
  await expect(button("Approve")).toHaveAccessibleDescription(/Replay past cases first/);
  await button("Replay past cases").click();

  const refused = page.getByRole("listitem", { name: "Refused by hand" });
  await expect(refused).toContainText(
    /What happened.*Rejected.*No change outside.*With this version.*Completed.*refunds\.create.*95/,
  );
  await expect(page.getByRole("listitem", { name: "Approved by hand" })).toContainText("unasked");
  await expect(page.getByRole("listitem", { name: "A small refund" })).toContainText("Same");
  await expect(button("Approve")).toBeDisabled();
  await expect(button("Approve with waivers")).toBeDisabled();
  await expectSound(page);

  for (const waive of await page.getByRole("checkbox", { name: "Waive" }).all()) await waive.check();
  await button("Approve with waivers").click();
  await page.getByLabel("Why is this meant?").fill("Finance raised the limit to 100.");
  await button("Waive and approve").click();
  await expect(page.locator("header")).toContainText("Approved");
  await expect(page.getByRole("region", { name: "Replay" })).toContainText("Finance raised the limit to 100.");
  expect(shop.refunds).toHaveLength(sentBefore);

  await confirm(page, "Activate");
  await page.getByRole("tab", { name: "History" }).click();
  await confirm(page, "Go back to version 1", "Propose it");
  await expect(page.locator("header")).toContainText(/Version 3.*Proposed/);
  await expect(page.getByRole("region", { name: /from version 2/ })).toContainText("inputs.amount > 50");
});

test("a case is started with inputs, cancelled, pinned and retried from its page", async ({ page, mind, shop: _ }) => {
  const { loop_id } = await mind.activeLoop(refunds());
  await mind.open(page, `/loops/${loop_id}`);
  const { secret } = await mind.owner.call("get_webhook", { loop_id });
  await expect(page.getByRole("region", { name: "Webhook" })).toContainText("/hooks/");
  await expect(page.getByText(secret)).toHaveCount(0);
  await page.getByRole("button", { name: "Show secret" }).click();
  await expect(page.getByText(secret)).toBeVisible();

  await page.getByRole("button", { name: "Run now" }).click();
  await page.getByRole("textbox", { name: "Order" }).fill("1042");
  await page.getByLabel("Amount").fill("80");
  await page.getByRole("button", { name: "Start the case" }).click();
  await expect(page.getByText("Waiting for you")).toBeVisible();

  await confirm(page, "Cancel case", "Cancel the case");
  await confirm(page, "Pin as a regression", "Pin");
  await expect(page.getByRole("button", { name: "Pinned" })).toBeDisabled();
  await confirm(page, "Retry");
  await expect(page.getByRole("region", { name: "About" })).toContainText(/Retry of.*1042.*80/);
});
