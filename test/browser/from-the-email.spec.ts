import { goodwill } from "./support/drafts";
import { button, expect, expectSound, phone, test } from "./support/fixtures";

test.use({ viewport: phone, hasTouch: true });

test("an owner on a phone goes from the email, through signing in, to the decision", async ({
  page,
  mind,
  shop,
  mailbox,
  refusals,
}) => {
  refusals.add(401);
  const password = "a long enough password";
  await mind.open(page, "/settings/account");
  await page.getByLabel("New password").fill(password);
  await button(page, "Set password").tap();
  await expect(page.getByText("Your password is set")).toBeVisible();
  await expectSound(page);
  await page.goto("about:blank");
  await page.context().clearCookies();

  const loop = await mind.activeLoop(goodwill());
  await mind.owner.call("put_connection", {
    name: "mail",
    kind: "smtp",
    base_url: mailbox.url,
    from: "gate@example.com",
  });
  await mind.owner.call("put_notification_channels", { email: "mail" });
  const waiting = await mind.agent.call("start_case", { loop_id: loop.loop_id, inputs: { order: "1051", amount: 35 } });
  const link = await mailbox.linkIn(mind.email, /Goodwill credits/);

  await page.goto(link);
  await page.getByLabel("Email").fill(mind.email);
  await page.getByLabel("Password").fill(password);
  await expectSound(page);
  await button(page, "Sign in").tap();
  await expect(page).toHaveURL(link);
  await expect(page.getByRole("main")).toContainText("1051");
  await expectSound(page);
  expect(shop.refunds).toEqual([]);

  await button(page, "Approve").tap();
  await expect(page.getByRole("list", { name: "Answers" })).toContainText("Approved by Support lead");
  expect(await mind.case(waiting)).toMatchObject({ status: "completed" });
  expect(shop.refunds).toMatchObject([{ order: "1051", amount: 35 }]);
});
