import { checklist } from "./support/drafts";
import { button, confirm, expect, expectSound, test } from "./support/fixtures";

const editorOf = (page) => page.getByRole("textbox", { name: "The loop's spec" });

/** Types over the last `length` characters of the line that the cursor is on. */
async function retype(page, length, text) {
  await page.keyboard.press("End");
  for (let count = 0; count < length; count++) await page.keyboard.press("Backspace");
  await page.keyboard.type(text);
}

test("an example is edited, mended at the line of its error, tried and proposed", async ({ page, mind }) => {
  await mind.open(page);
  await page.getByRole("link", { name: "Browse the examples" }).click();
  await page.getByRole("link", { name: "Release checklist" }).click();
  await expect(page.getByText("Ready to propose")).toBeVisible();
  await expect(page.getByRole("button", { name: /ready to release/ })).toBeVisible();

  const lines = await editorOf(page).locator(".cm-line").allTextContents();
  const line = lines.findIndex((text) => text.includes("check: equals")) + 1;
  await editorOf(page).getByText("check: equals").click();
  await retype(page, 2, "sl");
  const problem = page.getByRole("list", { name: "Problems" }).getByRole("button");
  await expect(problem).toContainText(`Line ${line} `);
  await expect(button(page, "Propose")).toHaveAccessibleDescription("Fix the problems under the editor first.");
  await expectSound(page);

  await page.goBack();
  await page.reload();
  await page.getByRole("listitem").filter({ hasText: "Your draft" }).getByRole("link").click();
  await problem.click();
  await retype(page, 2, "ls");
  await expect(page.getByText("Ready to propose")).toBeVisible();

  await page.getByRole("tab", { name: "Try it" }).click();
  await button(page, "Start a case").click();
  await button(page, "Nobody answers").click();
  await expect(page.getByRole("status").filter({ hasText: "escalated" })).toContainText("Nobody signed off 1.0.0");
  await button(page, "Back").click();
  await button(page, "They approve").click();
  await expect(page.getByRole("status").filter({ hasText: "completed" })).toContainText("1.0.0 is signed off");
  await expectSound(page);
  expect((await mind.owner.call("list_cases", {})).items).toEqual([]);

  await confirm(page, "Propose");
  await expect(page.locator("header")).toContainText("Proposed");
  expect((await mind.owner.call("list_loops", {})).items).toMatchObject([{ name: "Release checklist" }]);
});

test("pasted JSON is checked, and a loop is revised from its page", async ({ page, mind }) => {
  const loop = await mind.shadowLoop(checklist());
  await mind.open(page, "/compose");
  await page.getByRole("link", { name: "Paste JSON or YAML" }).click();
  await editorOf(page).fill('{\n  "purpose": "One",\n  "purpose": "Two"\n}');
  await expect(page.getByRole("list", { name: "Problems" })).toContainText("Line 3");

  await page.goto(`/loops/${loop.loop_id}`);
  await page.getByRole("link", { name: "Revise" }).click();
  await editorOf(page).getByText("every: 5m").click();
  await retype(page, 2, "3h");
  await expect(page.getByRole("region", { name: "Summary" })).toContainText("3 hours");
  await confirm(page, "Propose");
  const [revision] = (await mind.owner.call("list_loops", { status: "proposed" })).items;
  expect(revision).toMatchObject({ version: 2, lineage_id: loop.lineage_id });
});

test("a draft that cannot become a new loop says so, is kept, and is not tried while it is broken", async ({
  page,
  mind,
}) => {
  const loop = await mind.shadowLoop(checklist());
  const problems = page.getByRole("list", { name: "Problems" });
  await mind.open(page, "/compose");
  await page.getByRole("link", { name: "Paste JSON or YAML" }).click();
  await editorOf(page).fill(JSON.stringify(checklist().spec));
  await button(page, "Propose").click();
  await page.getByLabel("Name").fill(loop.name);
  await button(page.getByRole("dialog"), "Propose").click();
  await expect(page.getByRole("alert")).toContainText(/Not proposed.*exists already/);
  await page.reload();
  await expect(editorOf(page)).toContainText("Is the checklist done?");

  await page.getByRole("tab", { name: "Try it" }).click();
  await expect(button(page, "Start a case")).toBeVisible();
  await editorOf(page).fill(JSON.stringify({ ...checklist().spec, nodes: "none" }));
  await expect(page.getByText("It cannot be tried yet")).toBeVisible();
  await expect(button(page, "Start a case")).toBeHidden();

  const next = (every) => ({
    ...checklist(every),
    spec: { ...checklist(every).spec, version: 2, supersedes: loop.loop_id },
  });
  await editorOf(page).fill(JSON.stringify(next("1h")));
  await expect(page.getByText("Ready to propose")).toBeVisible();
  await mind.propose(next("2h"));
  await expect(problems).toContainText("The newest revision is version 2");
  await expect(button(page, "Propose")).toBeDisabled();

  await mind.open(page, `/compose?from=${loop.loop_id}`, await mind.addPerson("Other member"));
  await expect(problems).toContainText("not yours");
});
