import { goodwill, report } from "./support/drafts";
import { button, expect, expectSound, phone, test } from "./support/fixtures";

test.describe("on a phone", () => {
  test.use({ viewport: phone, hasTouch: true });

  test("an owner edits a call, and then settles it when its outcome is unknown", async ({ page, mind, shop }) => {
    const waiting = await mind.start(await mind.activeLoop(goodwill()), { order: "1051", amount: 35 });
    shop.dropsNextRefund = true;
    await mind.open(page);
    await page.getByRole("link", { name: "refunds.create" }).tap();
    await expect(page.getByText("Cannot be undone").first()).toBeVisible();

    await button(page, "Edit before sending").tap();
    await page.getByLabel("amount").fill("twenty");
    await expect(page.getByRole("alert")).toContainText("Enter a number");
    await expect(button(page, "Approve with edits")).toBeDisabled();
    await page.getByLabel("amount").fill("20");
    await expectSound(page);
    await button(page, "Approve with edits").tap();
    await expect(page.getByRole("list", { name: "Answers" })).toContainText("Approved by Support lead");

    await page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "Inbox" }).tap();
    await page.getByRole("listitem").filter({ hasText: "Uncertain call" }).getByRole("link").tap();
    await expect(page.getByText("sending it again does it twice")).toBeVisible();
    await button(page, "It took effect").tap();
    await expect(page.getByRole("list", { name: "Answers" })).toContainText("Marked as done");

    expect(await mind.case(waiting)).toMatchObject({ status: "completed" });
    expect(shop.refunds).toEqual([{ order: "1051", amount: 20, memo: { reason: "Late delivery", notify: true } }]);
  });
});

test("a question with fields waits for its second approver, and closes live", async ({ page, mind, shop: _ }) => {
  const first = await mind.addPerson("Finance lead", "member", ["finance"]);
  const second = await mind.addPerson("Controller", "member", ["finance"]);
  const waiting = await mind.start(await mind.activeLoop(report()));
  const { card_id } = await mind.cardOf(waiting);
  await mind.open(page, `/cards/${card_id}`, first);

  await button(page, "Approve").click();
  await expect(page.getByLabel("Send to")).toHaveAccessibleDescription("This is needed.");
  await page.getByLabel("Send to").selectOption("Managers");
  await button(page, "Approve").click();
  await expect(page.getByText("1 of 2 approvals")).toBeVisible();
  await expect(page.getByText("You have approved.")).toBeVisible();

  const values = { headline: "Refunds fell by 12% this week.", send_to: "Managers" };
  await second.client.call("answer_card", { card_id, decision: "approve", values });
  await expect(page.getByRole("list", { name: "Answers" })).toContainText("Approved by Controller");
  expect(await mind.case(waiting)).toMatchObject({ status: "completed", output: values });
});

test("the keyboard decides several calls at once, and only those selected", async ({ page, mind, shop }) => {
  const loop = await mind.activeLoop(goodwill());
  for (const order of ["1", "2", "3"]) await mind.start(loop, { order, amount: 5 });
  await mind.open(page);
  await expect(page).toHaveTitle(/^\(3\)/);

  for (const key of ["x", "j", "j", "x", "a"]) await page.keyboard.press(key);
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(2);
  await expectSound(page);
  await button(page, "Approve (2)").press("Enter");
  await expect(page).toHaveTitle(/^\(1\)/);
  await expect.poll(() => shop.refunds.map(({ order }) => order).sort()).toEqual(["1", "3"]);
});

test("a card that is decided elsewhere stays on show, and no other takes its place", async ({
  page,
  mind,
  shop: _,
}) => {
  const loop = await mind.activeLoop(goodwill());
  const first = await mind.start(loop, { order: "1", amount: 5 });
  await mind.start(loop, { order: "2", amount: 5 });
  await mind.open(page);
  await expect(button(page, "Approve")).toBeVisible();

  await mind.answer(first, "reject");
  await expect(page.getByRole("region", { name: "Current item" })).toContainText("Rejected by Support lead");
  await expect(button(page, "Approve")).toHaveCount(0);
});

test("an owner amends a goal's plan, and corrects a criterion", async ({ page, mind }) => {
  const criteria = [{ id: "tests", text: "The tests pass", tier: 1, check: { command: "npm test" } }];
  const { slug: goal } = await mind.agent.call("goal_start", {
    objective: "Fix the parser",
    criteria,
    plan_approval: true,
  });
  await mind.agent.call("goal_record", { goal, kind: "orientation", constraints: [], unknowns: [] });
  await mind.agent.call("goal_advance", { goal, to: "PLAN" });
  await mind.agent.call("goal_plan", { goal, steps: [{ id: "fix", name: "Fix it", done_when: "It parses" }] });
  const { gate } = await mind.agent.call("goal_advance", { goal, to: "EXECUTE" });
  await mind.open(page, `/cards/${gate.card_id}`);

  await button(page, "Amend").click();
  await page.getByLabel("What should change?").fill("Write the test first.");
  await page.getByLabel("Correct a criterion").selectOption("tests");
  await page.getByLabel("The command that checks it").fill("npm run verify");
  await button(page, "Send the amendment").click();
  await expect(page.getByRole("list", { name: "Answers" })).toContainText("Write the test first.");
  expect(await mind.agent.call("get_goal", { goal })).toMatchObject({
    phase: "PLAN",
    criteria: [{ check: { command: "npm run verify" } }],
  });
});

test("an approver unticks rows of a batch, and is shown another's ticks before they count", async ({ page, mind }) => {
  const other = await mind.addPerson("Controller", "member", ["finance"]);
  const pick = { items: [101, 102, 103].map((number) => ({ number })), label: "Close <b>#{{ item.number }}</b>" };
  const ask = {
    node: "wait_human",
    id: "q",
    question: "Close these?",
    pick,
    audience: ["owner", "team:finance"],
    approvals: 2,
  };
  const nodes = [ask, { node: "complete_escalate", outcome: "complete", output: "{{ steps.q.output.picked }}" }];
  const spec = { purpose: "Close stale issues.", trigger: { manual: true }, nodes };
  const waiting = await mind.start(await mind.activeLoop({ name: "Stale issues", spec }));
  const { card_id } = await mind.cardOf(waiting);
  await page.setViewportSize(phone);
  await mind.open(page, `/cards/${card_id}`);

  await page.getByLabel("Close <b>#101</b>").uncheck();
  await other.client.call("answer_card", { card_id, decision: "approve", picked: [0, 1] });
  await expect(page.getByRole("alert")).toContainText("Unticked: Close <b>#103</b>");
  await expect(button(page, "Approve 2 of 3")).toBeDisabled();
  await expectSound(page);
  await button(page, "Show the new values").click();
  await expect(button(page, "Approve 1 of 3")).toBeEnabled();
  await page.getByLabel("Close <b>#101</b>").check();
  await button(page, "Approve 2 of 3").dblclick();
  await expect(page.getByLabel("Close <b>#103</b>")).toBeDisabled();
  expect((await mind.case(waiting)).output).toEqual([{ number: 101 }, { number: 102 }]);
});
