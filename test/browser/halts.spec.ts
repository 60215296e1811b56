import { goodwill } from "./support/drafts";
import { button, expect, expectSound, phone, submit, test } from "./support/fixtures";

const banner = (page) => page.getByRole("region", { name: "Halts in force" });

test.describe("on a phone", () => {
  test.use({ viewport: phone, hasTouch: true });

  test("an admin halts everything in two taps, and cancels what waits before lifting", async ({ page, mind, shop }) => {
    const waiting = await mind.start(await mind.activeLoop(goodwill()), { order: "1051", amount: 35 });
    await mind.open(page, "/cases");
    await button(page, "Halt").tap();
    await submit(page, "Halt everything");
    await expect(banner(page)).toContainText("everything is halted");

    expect(await mind.answer(waiting, "approve")).toMatchObject({ status: "waiting" });
    await button(banner(page), "Lift…").tap();
    const dialog = page.getByRole("dialog");
    await expect(dialog.getByRole("listitem")).toContainText("refunds.create · order: 1051 · amount: 35");
    await dialog.getByLabel("Cancel this case first").check();
    await expectSound(page);
    await submit(page, "Cancel and lift");
    await expect(banner(page)).toHaveCount(0);
    expect([(await mind.case(waiting)).status, shop.refunds]).toEqual(["cancelled", []]);
  });
});

test("a pause says that open cases go on and offers the halt, whose lift lets them go", async ({
  page,
  mind,
  shop,
}) => {
  const loop = await mind.activeLoop(goodwill());
  const waiting = await mind.start(loop, { order: "1051", amount: 35 });
  await mind.open(page, `/loops/${loop.loop_id}`);
  await button(page, "Pause").click();
  await expect(page.getByText("1 open case goes on, and may still send.")).toBeVisible();
  await button(page, "Halt the loop").click();
  await submit(page, "Halt this loop");
  await mind.answer(waiting, "approve");

  await page.goto(`/cases/${waiting.case_id}`);
  await expect(page.getByText("Waits under a halt")).toBeVisible();
  await button(banner(page), "Lift…").click();
  await expect(page.getByText("1 case waits")).toBeVisible();
  await submit(page, "Lift the halt");
  await expect.poll(() => shop.refunds.length).toBe(1);
});
