import { stockWatch } from "./support/drafts";
import { expect, test } from "./support/fixtures";
import { startDiscovery } from "./support/goals";

const markup = (where) => `<b>${where}</b><img src="/missing.png">`;

async function expectAsText(page, path, ...places) {
  await page.goto(path);
  for (const where of places) await expect(page.getByRole("main")).toContainText(markup(where));
  await expect(page.locator("b, img[src*=missing]")).toHaveCount(0);
}

test("markup in a name, a question or an output shows as text", async ({ page, mind }) => {
  const nodes = [
    { node: "wait_human", question: markup("question"), details: { [markup("key")]: markup("value") } },
    { node: "complete_escalate", outcome: "complete", reason: "Done", output: markup("output") },
  ];
  const loop = await mind.shadowLoop({
    name: markup("name"),
    spec: { purpose: markup("purpose"), trigger: { manual: true }, nodes },
  });
  const waiting = await mind.start(loop);

  await mind.open(page);
  await expectAsText(page, "/", "name", "question", "key", "value");
  await mind.answer(waiting, "approve");
  await expectAsText(page, `/loops/${loop.loop_id}`, "name", "purpose", "question");
  await expectAsText(page, `/cases/${waiting.case_id}`, "name", "question", "output");
  await expectAsText(page, `/compose?from=${loop.loop_id}`, "name", "question");
});

test("markup in goals, Monitor and Settings shows as text", async ({ page, mind, shop: _ }) => {
  await mind.shadowLoop(stockWatch(markup("loop")));
  await mind.owner.call("update_person", { person_id: mind.person_id, name: markup("person") });
  await mind.owner.call("create_key", { name: markup("key"), kind: "agent" });
  const action = { action_id: "stock.count", effect: "read_only", connection: "shop", path: "/count" };
  await mind.owner.call("donate_action", { ...action, description: markup("action") });
  const { goal_id, measure } = await startDiscovery(mind, { objective: markup("objective") });
  await measure(markup("hypothesis"), 940);

  await mind.open(page);
  await expectAsText(page, "/goals", "objective");
  await expectAsText(page, `/goals/${goal_id}`, "objective", "hypothesis", "person");
  await expectAsText(page, "/monitor", "loop");
  await expectAsText(page, "/settings/people", "person");
  await expectAsText(page, "/settings/keys", "key");
  await expectAsText(page, "/settings/actions", "action");
  await expectAsText(page, "/settings/audit", "person", "key", "loop");
});
