import { button, expect, expectSound, phone, test } from "./support/fixtures";

test.use({ viewport: phone });

test("a long id is shown, edited and composed digit for digit", async ({ page, mind, shop: _ }) => {
  const spec = {
    purpose: "Refund an order.",
    trigger: { manual: true },
    autonomy: { effect_ceiling: "irreversible" },
    nodes: [
      {
        node: "invoke_action",
        action: "http.send",
        args: { connection: "shop", path: "/refunds", body: { order: 820982911946154509n } },
      },
    ],
  };
  const waiting = await mind.start(await mind.activeLoop({ name: "Refund", spec }));
  const { card_id } = await mind.cardOf(waiting);
  await mind.open(page, `/cards/${card_id}`);
  await expect(page.getByText("820982911946154509").first()).toBeVisible();
  await button(page, "Edit before sending").click();
  await page.getByLabel("order").fill("820982911946154511");
  await button(page, "Approve with edits").click();
  await expect(page.getByRole("list", { name: "Answers" })).toContainText("Approved");
  await expect.poll(async () => (await mind.case(waiting)).steps[0].args.body).toEqual({ order: 820982911946154511n });

  await page.goto(new URL("/compose", page.url()).href);
  await page.getByRole("link", { name: "Paste JSON or YAML" }).click();
  const output = "{id: 820982911946154509, version: 3.10}";
  const nodes = `[{node: complete_escalate, outcome: complete, reason: Done, output: ${output}}]`;
  await page
    .getByRole("textbox", { name: "The loop's spec" })
    .fill(`purpose: Try.\ntrigger: {manual: true}\nnodes: ${nodes}`);
  await expect(page.getByRole("list", { name: "Problems" })).toContainText("YAML reads 3.10 as 3.1");
  await expect(button(page, "Propose")).toBeVisible();
  await expectSound(page);
});
