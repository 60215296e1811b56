import { goodwill, refunds } from "./support/drafts";
import { button, expect, expectSound, phone, submit, test } from "./support/fixtures";

const toasts = (page) => page.getByRole("status").last();

test("every way to approve sends what the screen shows, and says what came of it", async ({ page, mind, shop }) => {
  const draft = goodwill();
  draft.spec.nodes[0].args.body = { invoice: { lines: [{ sku: "TEE", price: { cents: 4321 } }] } };
  const loop = await mind.activeLoop(draft);
  const cases = [];
  for (const order of ["1", "2", "3", "4"]) cases.push(await mind.start(loop, { order, amount: 800 }));
  await mind.open(page);
  const [preview, dialog] = [page.getByRole("region", { name: "Current item" }), page.getByRole("dialog")];
  const rows = page.getByRole("list", { name: "Waiting" }).getByRole("listitem");
  await expect(preview.getByText("4321")).toBeVisible();

  const edit = async (amount) => {
    await button(page, "Edit before sending").click();
    await page.getByLabel("amount").fill(amount);
    await page.getByLabel("Note").fill(`Only ${amount}.`);
    await page.getByLabel("Note").blur();
  };
  await edit("8");
  await page.keyboard.press("A");
  await expect(dialog).toContainText(/Approve this\?.*With your edits.*amount8(?!0)/);
  await submit(page, "Approve");

  await edit("9");
  for (const row of [0, 1]) {
    await rows.nth(row).getByRole("link").focus();
    await page.keyboard.press("x");
  }
  await page.keyboard.press("a");
  await submit(page, "Approve (2)");
  await expect
    .poll(() => shop.refunds.map(({ order, amount }) => `${order}: ${amount}`).sort())
    .toEqual(["1: 8", "2: 9", "3: 800"]);
  const { items } = await mind.owner.call("list_cards", { status: "answered" });
  expect(items.map(({ answers }) => answers[0].note)).toEqual([null, "Only 9.", "Only 8."]);

  await mind.act("loop_demote", loop);
  await expect(preview).toContainText("Its loop is in shadow");
  await button(preview, "Approve").click();
  await expect(toasts(page)).toContainText("the call is held, and not sent");
  expect([(await mind.case(cases[3])).steps[0].status, shop.refunds.length]).toEqual(["held", 3]);
});

test("a decision on several stops when it is told to", async ({ page, mind, shop: _ }) => {
  const loop = await mind.activeLoop(goodwill());
  for (const order of ["1", "2", "3"]) await mind.start(loop, { order, amount: 5 });
  await mind.open(page);
  const first = new Promise((resolve) => page.route("**/answer", resolve, { times: 1 }));
  await page.getByRole("checkbox").first().check();
  await button(page, "All alike").click();
  await page.keyboard.press("r");
  await expect(page.getByRole("dialog")).toContainText("Enter chooses “Reject (3)”");
  await page.keyboard.press("Enter");
  const held = await first;
  await button(page, "Stop").click();
  await held.continue();
  await expect(toasts(page)).toContainText("Stopped. 2 are still waiting.");
  expect((await mind.owner.call("get_inbox")).count).toBe(2);
});

test("a second approver sees what the first has changed, and can empty a field", async ({ page, mind }) => {
  const [first, second] = [
    await mind.addPerson("Finance lead", "member", ["finance"]),
    await mind.addPerson("Controller", "member", ["finance"]),
  ];
  const fields = [
    { name: "amount", type: "number", default: 80 },
    { name: "account", type: "string" },
    { name: "memo", type: "string" },
  ];
  const nodes = [{ node: "wait_human", question: "Pay?", audience: "team:finance", approvals: 2, fields }];
  const loop = await mind.activeLoop({ name: "Payments", spec: { purpose: "Pay.", trigger: { manual: true }, nodes } });
  const { card_id } = await mind.cardOf(await mind.start(loop));
  await page.setViewportSize(phone);
  await mind.open(page, `/cards/${card_id}`, second);
  await expect(page.getByLabel("Amount")).toHaveValue("80");

  await first.client.call("answer_card", { card_id, decision: "approve", values: { amount: 600, account: "B-7" } });
  await expect(page.getByRole("alert")).toContainText("Amount was 80, and is now 600");
  await expect(button(page, "Approve")).toBeDisabled();
  await expectSound(page);
  await button(page, "Show the new values").click();
  await expect(page.getByLabel("Memo")).toHaveValue("");
  await page.getByLabel("Account").fill("");
  await button(page, "Approve").click();
  await expect(toasts(page)).toContainText("It needs 1 more person");
  expect((await mind.owner.call("get_card", { card_id })).answers).toMatchObject([
    { voided: true },
    { values: { amount: 600, account: null, memo: null } },
  ]);
});

test("a queue outlives a bad delivery, a demotion and a revision", async ({ page, mind, shop }) => {
  const v1 = await mind.activeLoop(refunds());
  const { url, secret } = await mind.owner.call("get_webhook", { loop_id: v1.loop_id });
  const deliver = (data) => page.request.post(url, { data, headers: { authorization: `Bearer ${secret}` } });
  const dialog = page.getByRole("dialog");
  await deliver({});
  await deliver({ order: "1", amount: 5 });
  await mind.open(page, `/loops/${v1.loop_id}`);
  await expect(page.getByText("one delivery with bad data")).toBeVisible();
  await expect(page.getByText("It needs a delivery with “order” and “amount”")).toBeVisible();
  await button(page, "Go on now").click();
  await expect.poll(() => shop.refunds.length).toBe(1);

  await button(page, "Run now").dblclick({ delay: 100 });
  await button(page, "Start the case").click();
  await expect(dialog.getByLabel("Order")).toHaveAccessibleDescription("This is needed.");
  await button(page, "Not now").click();

  await button(page, "Pause").click();
  await expect(toasts(page)).toContainText("Paused.");
  await expect(button(page, "Resume")).toBeEnabled();
  // The second half of a slow double click, which finds another button in its place.
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  for (const order of ["2", "3"]) await deliver({ order, amount: 5 });
  await button(page, "Demote to shadow").click();
  await expect(dialog).toContainText("2 queued deliveries will run in shadow if you resume it");
  await submit(page, "Demote to shadow");

  const v2 = await mind.propose(refunds(20, v1));
  await mind.act("loop_replay", v2);
  await page.goto(`/loops/${v2.loop_id}`);
  await button(page, "Approve").click();
  await expect(dialog).toContainText("takes over its 2 queued deliveries, and starts paused");
  await mind.act("loop_approve", v2);
  await button(page, "Resume").click();
  await button(page, "Activate first").click();
  await expect(dialog).toContainText("2 queued deliveries will be acted on for real");
  await submit(page, "Activate and resume");
  await expect.poll(() => shop.refunds.map(({ order }) => order).sort()).toEqual(["1", "2", "3"]);
});

test("a cancelled case says who cancelled it and what may have arrived, and Back keeps the page", async ({
  page,
  mind,
  shop,
}) => {
  const loop = await mind.activeLoop(goodwill());
  shop.dropsNextRefund = true;
  const { case_id } = await mind.answer(await mind.start(loop, { order: "1", amount: 5 }), "approve");
  const quick = await mind.activeLoop({
    name: "Quick",
    spec: {
      purpose: "End.",
      trigger: { manual: true },
      nodes: [{ node: "complete_escalate", outcome: "complete", reason: "Done" }],
    },
  });
  await Promise.all(Array.from({ length: 25 }, () => mind.start(quick)));
  await mind.open(page, "/cases");
  await button(page, "Older").click();
  await page.getByRole("link", { name: /Goodwill credits/ }).click();
  await expect(page).toHaveURL(`/cases/${case_id}`);
  await button(page, "Cancel case").click();
  await expect(page.getByRole("dialog")).toContainText("may arrive all the same");
  await page.getByLabel("Note").fill("Wrong order.");
  await submit(page, "Cancel the case");
  await expect(page.getByRole("main")).toContainText(
    /Cancelled by Support leadWrong order\..*refunds\.create had already left/,
  );
  await expect(page.getByRole("list", { name: "Steps" })).toContainText("May have arrived");

  await mind.act("loop_pause", loop);
  await expect(button(page, "Retry")).toHaveAccessibleDescription(/paused/);
  await page.goBack();
  await expect(page.locator("tbody tr")).toHaveText([/Goodwill credits/]);
});

test("a page that is out of date does no harm, and says why", async ({ page, mind, shop: _, refusals }) => {
  refusals.add(409);
  await page.route(
    "**/v1/events*",
    (route) => route.request().headers().accept !== "text/event-stream" && route.continue(),
  );
  const proposal = await mind.propose(goodwill());
  await mind.open(page, `/loops/${proposal.loop_id}`);
  await button(page, "Reject").click();
  await expect(button(page.getByRole("dialog"), "Reject")).toBeEnabled();
  await mind.act("loop_approve", proposal);
  await submit(page, "Reject");
  await expect(toasts(page)).toContainText("This loop is approved, so it cannot be rejected.");

  await mind.act("loop_activate", proposal);
  await button(page, "Run now").click();
  await expect(page.getByRole("dialog")).toContainText("its changes will be real");
  await page.getByRole("dialog").getByLabel("Order").fill("1");
  await page.getByRole("dialog").getByLabel("Amount").fill("5");
  await button(page, "Start the case").dblclick();
  await page.getByRole("link", { name: "Answer" }).click();
  await expect(button(page, "Approve")).toBeVisible();
  const { items } = await mind.owner.call("list_cases", {});
  expect(items).toHaveLength(1);
  await mind.answer(items[0], "reject");
  await button(page, "Approve").click();
  await expect(toasts(page)).toContainText("already answered this card with reject");
});
