import { button, expect, phone, test } from "./support/fixtures";

const tools = [{ action: "orders.get" }, { action: "refunds.create", args: { currency: "EUR" } }];
const tickets = {
  name: "Settle tickets",
  spec: {
    purpose: "Settle support tickets.",
    trigger: { manual: true },
    nodes: [{ id: "triage", node: "agent", prompt: "Order 1042 came broken.", tools }],
    autonomy: { effect_ceiling: "irreversible" },
    budget: { max_spend_usd: 1 },
  },
};

test("a tool call's card has the call before the model's words, and its case reads as a conversation", async ({
  page,
  mind,
  shop,
}) => {
  const loop = await mind.activeLoop(tickets);
  const waiting = await mind.start(loop);
  await page.setViewportSize(phone);
  await mind.open(page, `/cards/${(await mind.cardOf(waiting)).card_id}`);
  await expect(page.getByRole("main")).toContainText(
    /Exactly what will be sent.*900.*EUR.*An AI model chose this call.*only a <b>small<\/b> refund/s,
  );
  await button(page, "Approve").click();
  await expect.poll(() => shop.refunds).toEqual([{ order: 1042, amount: 900, currency: "EUR" }]);

  await page.goto(`/cases/${waiting.case_id}`);
  await expect(page.getByRole("list", { name: "Steps" })).toContainText(
    /came broken.*I will look at the order.*orders\.get.*delivered.*refunds\.create.*The model's answer.*is settled/s,
  );

  await page.goto(`/compose?from=${loop.loop_id}`);
  await page.getByRole("tab", { name: "Try it" }).click();
  await button(page, "Start a case").click();
  await page.getByLabel("Or it calls a tool").selectOption("refunds_create");
  await page.getByLabel("With these args").fill('{"amount": 5}');
  await button(page, "It calls the tool").click();
  await button(page, "The owner rejects it").click();
  await button(page, "That is its answer").click();
  await expect(page.getByText("The case ends: completed")).toBeVisible();
});
