import { goodwill } from "./support/drafts";
import { button, expect, expectSound, goTo, phone, submit, test } from "./support/fixtures";

const upTo = (at_most, limits = []) => ({
  allow: [{ action: "refunds.create", where: [{ arg: "amount", at_most }], limits }],
});
const DAILY = [{ total: 500, of: "amount", per: "1d" }];
const mandateOf = async (mind, { loop_id }) => (await mind.owner.call("get_mandate", { loop_id })).mandate;
const panel = (page, name) => page.getByRole("region", { name, exact: true });

test.describe("on a phone", () => {
  test.use({ viewport: phone, hasTouch: true });

  test("an owner sets refunds up to 50, at most 500 a day, by typing two numbers", async ({ page, mind, shop: _ }) => {
    const loop = await mind.shadowLoop(goodwill());
    for (const amount of [20, 45, 80]) await mind.start(loop, { order: `10${amount}`, amount });
    await mind.open(page, `/loops/${loop.loop_id}`);
    await page.getByRole("link", { name: "Write your own" }).tap();

    await button(page, "Save mandate").tap();
    await expect(page.getByLabel("amount is up to")).toBeFocused();
    await page.getByLabel("amount is up to").fill("50");
    await page.getByRole("textbox", { name: "Total of amount a day" }).fill("500");
    await expect(panel(page, "In words")).toContainText(
      "where amount is up to 50: at most 500 of amount in all a day.",
    );
    await expect(panel(page, "On past calls")).toContainText("2 would have gone out and 1 would have asked");
    await expect(panel(page, "On past calls")).toContainText("amount is 80, and the mandate allows up to 50");
    await expect(button(page, "Add a condition on order")).toBeVisible();
    await expectSound(page);
    await button(page, "Save mandate").tap();

    await expect(panel(page, "Mandate")).toContainText("Set by Support lead");
    expect(await mandateOf(mind, loop)).toMatchObject(upTo(50, DAILY));
    await mind.start(loop, { order: "1", amount: 30 });
    await mind.start(loop, { order: "2", amount: 70 });
    await expect(panel(page, "Mandate")).toContainText("30 of 500");
    await page.getByRole("tab", { name: "Would have done" }).tap();
    await expect(page.getByText("Would ask: amount is 70")).toBeVisible();
  });
});

test("activating warns that there is no mandate, and offers the draft and the suggestion", async ({
  page,
  mind,
  shop: _,
}) => {
  const loop = await mind.shadowLoop({ ...goodwill(), suggested_mandate: upTo(25, DAILY) });
  await mind.start(loop, { order: "1051", amount: 35 });
  await mind.open(page, `/loops/${loop.loop_id}`);
  await button(page, "Activate").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("Its changes will go out with no mandate");
  await expect(dialog).toContainText("Its one call so far would have asked.");
  await button(dialog, "See a draft from its calls").click();
  await expect(dialog.getByRole("region", { name: "Drafted by Loopgate" })).toContainText("amount is up to 35");
  await button(dialog.getByRole("region", { name: "Suggested by Support agent" }), "Use this mandate").click();
  await expect(dialog).toContainText("Its mandate holds");
  await submit(page, "Activate");
  expect(await mandateOf(mind, loop)).toMatchObject(upTo(25, DAILY));

  await goTo(page, "Settings", "Audit log");
  await expect(page.getByText("set the mandate of")).toBeVisible();
});

test("a card says why it asks and widens the mandate, unless that has changed meanwhile", async ({
  page,
  mind,
  shop: _,
  refusals,
}) => {
  const loop = await mind.activeLoop(goodwill());
  const put = (mandate) => mind.owner.call("put_mandate", { loop_id: loop.loop_id, ...mandate });
  await put(upTo(50));
  const { card_id } = await mind.cardOf(await mind.start(loop, { order: "1051", amount: 80 }));
  await mind.open(page, `/cards/${card_id}`);
  await expect(page.getByText("amount is 80, and the mandate allows up to 50").first()).toBeVisible();
  await page.getByRole("link", { name: "Allow calls like this" }).click();
  await expect(page.getByLabel("amount is up to")).toHaveValue("80");
  await expect(page.getByRole("list", { name: "What would change" })).toHaveText(
    "amount is up to 80Before: amount is up to 50",
  );

  refusals.add(409);
  await put(upTo(50, DAILY));
  await button(page, "Save mandate").click();
  await button(page, "Start from the new one").click();
  await expect(page.getByRole("textbox", { name: "Total of amount a day" })).toHaveValue("500");
  await button(page, "Save mandate").click();
  await expect(button(page, "Approve")).toBeVisible();
  expect(await mandateOf(mind, loop)).toMatchObject(upTo(80, DAILY));
});
