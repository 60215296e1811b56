import { goodwill, refunds } from "./support/drafts";
import { confirm, expect, expectSound, phone, submit, test, tickWidenings } from "./support/fixtures";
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

  await expect(page.getByRole("list", { name: "Widenings" })).toContainText(/Less control.*without asking the owner/);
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
  await expect(button("Waive and approve")).toBeDisabled();
  await tickWidenings(page);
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

test("on a phone, an owner sees what no past case shows, and ticks it before approving", async ({
  page,
  mind,
  shop: _,
}) => {
  await page.setViewportSize(phone);
  const loop = await mind.activeLoop(refunds(50));
  await mind.start(loop, { order: "1041", amount: 20 });
  const { loop_id } = await mind.propose(refunds(500, loop));
  await mind.open(page, `/loops/${loop_id}`);
  await page.getByRole("button", { name: "Replay past cases" }).click();
  await expect(page.getByRole("list", { name: "What it would let through" })).toContainText(
    /With amount 51.*Before.*asks.*After.*asks nobody/,
  );
  await expectSound(page);

  await page.getByRole("button", { name: "Approve", exact: true }).click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("It would let more through");
  await expect(dialog.getByRole("checkbox").first()).toHaveAccessibleName(/No mandate limits this/);
  await page.keyboard.press("Enter");
  await expect(dialog.getByRole("button", { name: "Approve" })).toBeDisabled();
  await expectSound(page);
  await tickWidenings(page);
  await submit(page, "Approve");
  const { items } = await mind.owner.call("list_events", { loop_id, type: "loop.approved" });
  expect(items[0].data.reviewed).toEqual([expect.stringContaining("nodes[1]")]);
});

test("a first version that sends unasked is not approved from the inbox's keys until that is ticked", async ({
  page,
  mind,
  shop: _,
}) => {
  await mind.propose(refunds());
  await mind.open(page);
  await expect(page.getByRole("region", { name: "Current item" })).toContainText("Refund approval");
  await page.keyboard.press("a");
  await expect(page.getByRole("dialog").getByRole("button", { name: "Approve" })).toHaveAccessibleDescription(/tick/);
  await tickWidenings(page);
  await submit(page, "Approve");
  expect((await mind.owner.call("list_loops", {})).items[0].status).toBe("approved");
});

test("a lost reply is typed in, and a retry shows its refund beside the earlier one", async ({ page, mind, shop }) => {
  await page.setViewportSize(phone);
  const { name, spec } = goodwill();
  const credit = { ...spec.nodes[0], args: { order: "{{ case.id }}", amount: 15 } };
  const finish = {
    node: "complete_escalate",
    outcome: "complete",
    reason: "Sent as {{ steps.credit.output.receipt }}",
  };
  const autonomy = { effect_ceiling: "irreversible", auto_run_max: "irreversible" };
  const loop = await mind.activeLoop({ name, spec: { ...spec, inputs: [], nodes: [credit, finish], autonomy } });
  shop.dropsNextRefund = true;
  const first = await mind.start(loop);
  await mind.open(page, `/cards/${(await mind.cardOf(first)).card_id}`);
  await page.getByLabel("Receipt").fill("R-7");
  await expectSound(page);
  await page.getByRole("button", { name: "It took effect" }).click();
  await expect.poll(async () => (await mind.case(first)).outcome?.reason).toBe("Sent as R-7");
  const sent = shop.refunds.length;

  const second = (await mind.owner.call("act", { action: "case_retry", item_id: first.case_id })).case;
  await page.goto(`/cards/${(await mind.cardOf(second)).card_id}`);
  await expect(page.getByRole("main")).toContainText(
    new RegExp(`They differ in order.*${first.case_id}.*${second.case_id}`),
  );
  await expectSound(page);
  await page.getByRole("button", { name: "It is the same: skip it" }).click();
  await expect.poll(async () => (await mind.case(second)).outcome?.reason).toBe("Sent as R-7");
  expect(shop.refunds).toHaveLength(sent);
});
