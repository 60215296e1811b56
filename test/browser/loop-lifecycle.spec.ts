import { checklist, stockWatch, triage } from "./support/drafts";
import { confirm, expect, expectSound, test } from "./support/fixtures";

test("an owner takes the checklist loop from its proposal to its retirement", async ({ page, mind }) => {
  const button = (name) => page.getByRole("button", { name, exact: true });
  const header = page.locator("header");
  const toInbox = () => page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "Inbox" }).click();
  await mind.open(page);
  await expect(page.getByRole("heading", { name: "Connect an agent" })).toBeVisible();
  await page.evaluate(() => Object.assign(window, { neverReloaded: true }));

  const loop = await mind.propose(checklist());
  await expect(page).toHaveTitle("(1) Inbox · Loopgate");
  await expect(page.getByText("It cannot change anything outside.")).toBeVisible();
  await confirm(page, "Approve");
  await expect(page.getByRole("list", { name: "Waiting" })).toContainText("Is the checklist done?");

  await page.getByRole("link", { name: "Is the checklist done?" }).click();
  await page.getByRole("link", { name: "Release checklist" }).click();
  await expect(page.getByRole("button", { name: /Check that "green" equals "green"/ })).toBeVisible();
  await expectSound(page);
  await button("Run now").click({ force: true });
  await expect(page.getByRole("tooltip")).toContainText("all it has room for");
  await button("Activate").click();
  await expect(page.getByRole("dialog")).toContainText("This loop has an open case");
  await expect(page.getByRole("dialog").getByRole("button", { name: "Activate" })).toBeDisabled();
  await button("Not now").click();

  await toInbox();
  await page.getByLabel("Note").fill("All ticked.");
  await button("Approve").click();
  await expect(page.getByText("Nothing is waiting")).toBeVisible();
  await expect(page).toHaveTitle("Inbox · Loopgate");

  await page.goBack();
  await confirm(page, "Activate");
  await expect(header).toContainText("Active");
  await button("Demote to shadow").click();
  await expect(header).toContainText("Shadow");
  await button("Pause").click();
  await expect(header).toContainText("Paused");
  await button("Resume").click();
  await expect(header).toContainText("Approved");
  await confirm(page, "Retire");
  await expect(header).toContainText("Retired");

  await page.getByRole("tab", { name: "Cases", exact: true }).click();
  await page.getByRole("link", { name: /^Case \w+/ }).click();
  await expect(header).toContainText("Completed");
  await expect(page.getByRole("list", { name: "Steps" }).getByRole("listitem")).toHaveCount(3);
  expect(await page.evaluate(() => window.neverReloaded)).toBe(true);
  expect(await mind.owner.call("get_loop", { loop_id: loop.loop_id })).toMatchObject({ status: "retired" });
});

test("a shadow loop shows what it would have done", async ({ page, mind, shop: _ }) => {
  const loop = await mind.shadowLoop(triage());
  await mind.open(page, `/loops/${loop.loop_id}`);
  await expect(page.getByRole("button", { name: /Can be undone.*tickets\.label/ })).toBeVisible();
  await confirm(page, "Run now", "Start the case");
  await expect(page.locator("header")).toContainText("Completed");

  await page.getByRole("link", { name: "Ticket triage" }).click();
  await page.getByRole("tab", { name: "Would have done" }).click();
  await expect(page.getByRole("tabpanel").getByRole("listitem")).toHaveText([
    /tickets\.label.*31[12]/,
    /tickets\.label.*31[12]/,
  ]);
});

test("filters live in the address, and lead from a loop in backoff to its error", async ({ page, mind, shop: _ }) => {
  await mind.shadowLoop(stockWatch("2024"));
  await mind.propose(checklist());
  await mind.open(page, "/loops");
  await page.getByRole("searchbox").fill("2024");
  await expect(page).toHaveURL("/loops?search=2024");
  await page.reload();
  await expect(page.locator("tbody tr")).toHaveText([/2024.*Backoff ends/]);

  await page.getByRole("link", { name: "2024" }).click();
  await page.getByRole("link", { name: "See its cases" }).click();
  await page.getByRole("link", { name: /^Case \w+/ }).click();
  await expect(page.getByRole("list", { name: "Steps" })).toContainText("403");
});

test("a viewer is told why they cannot approve", async ({ page, mind }) => {
  const { loop_id } = await mind.propose(checklist());
  await mind.open(page, `/loops/${loop_id}`, await mind.addPerson("Auditor", "viewer"));
  const approve = page.getByRole("button", { name: "Approve" });
  await expect(approve).toBeDisabled();
  await expect(approve).toHaveAccessibleDescription(/A viewer can look/);
});
