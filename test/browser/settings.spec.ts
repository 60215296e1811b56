import { readFile } from "node:fs/promises";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { freePort } from "../support/ports";
import { checklist, refunds } from "./support/drafts";
import { button, confirm, expect, expectSound, goTo, submit, test } from "./support/fixtures";

test("an admin goes from an empty install to a colleague and a connected agent", async ({ page, mind, browser }) => {
  const dialog = page.getByRole("dialog");
  await mind.open(page);
  await goTo(page, "Settings", "People");
  await button(page, "Invite").click();
  await dialog.getByLabel("Email").fill(`finance-${mind.email}`);
  await dialog.getByLabel("Name").fill("Finance lead");
  await dialog.getByLabel("Teams").fill("finance");
  await button(dialog, "Invite").click();
  await expect(dialog).toContainText("No mail went out");
  const invitation = await dialog.locator("pre").innerText();
  await submit(page, "Done");
  const colleague = await browser.newPage();
  await colleague.goto(invitation);
  await expect(colleague.getByLabel("New password")).toBeVisible();
  await colleague.close();
  await expect(page.getByRole("row", { name: /Finance lead/ })).toContainText("finance");
  await expectSound(page);

  await goTo(page, "Inbox");
  await page.getByRole("link", { name: "Make an agent key" }).click();
  await button(page, "New key").click();
  await dialog.getByLabel("Name").fill("Laptop agent");
  await button(dialog, "Make the key").click();
  await expect(dialog).toContainText("Copy it now");
  await page.mouse.click(5, 5);
  await page.keyboard.press("Escape");
  await dialog.getByRole("radio", { name: "Cursor" }).click();
  await expect(dialog.getByRole("status")).toContainText("Waiting for your agent");
  await expectSound(page);

  const { url, headers } = JSON.parse(await dialog.locator("pre").last().innerText()).mcpServers.loopgate;
  const agent = new Client({ name: "laptop", version: "1" });
  await agent.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }));
  await agent.callTool({ name: "loop_compose", arguments: checklist() });
  await expect(dialog.getByRole("status")).toContainText("Your agent is connected");
  await submit(page, "Done");
  await expect(page).toHaveTitle(/^\(1\)/);

  await confirm(page, "Revoke Laptop agent", "Revoke");
  await expect(agent.callTool({ name: "orient", arguments: {} })).rejects.toThrow();
  await agent.close();
});

test("an admin mends a connection, and has notifications sent over it", async ({ page, mind, mailbox }) => {
  const dialog = page.getByRole("dialog");
  const connections = page.getByRole("list", { name: "Connections" });
  await mind.open(page, "/settings/connections");
  await button(page, "New connection").click();
  await dialog.getByRole("button", { name: /^Email/ }).click();
  await dialog.getByLabel("Name", { exact: true }).fill("mail");
  await dialog.getByLabel("Address").fill(`smtp://127.0.0.1:${await freePort()}`);
  await dialog.getByLabel("Sender").fill("gate@example.com");
  await submit(page, "Save");
  await button(page, "Test mail").click();
  await expect(connections).toContainText("The test failed");

  await button(page, "Edit mail").click();
  await dialog.getByLabel("Address").fill(mailbox.url);
  await submit(page, "Save");
  await button(page, "Test mail").click();
  await expect(connections).toContainText("It answered in");
  await expectSound(page);

  await goTo(page, "Settings", "Notifications");
  await page.getByRole("combobox", { name: "Email" }).selectOption("mail");
  await button(page, "Save the channels").click();
  await page.getByLabel("A goal wakes or ends: Email").uncheck();
  await button(page, "Save my choices").click();
  await button(page, "Send a test by Email").click();
  await expect(page.getByRole("table", { name: "Deliveries" })).toContainText("Sent");
  expect(mailbox.mails).toMatchObject([{ to: [mind.email] }]);
  expect((await mind.owner.call("get_notification_choices", {})).topics.goal).not.toContain("email");
});

test("an admin imports two operations, confirms their effects, and gives a role a model", async ({
  page,
  mind,
  shop: _,
}) => {
  const dialog = page.getByRole("dialog");
  await mind.open(page, "/settings/actions");
  await page.getByRole("link", { name: "Import" }).click();
  await page.getByLabel("Its OpenAPI document").fill("/openapi.json");
  await button(page, "List what it offers").click();
  await page.getByLabel("listParcels").check();
  await page.getByLabel("sendParcel").check();
  await expectSound(page);
  await button(page, "Import 2 actions").click();

  await page.getByRole("button", { name: /sendParcel/ }).click();
  await dialog.getByLabel("Effect").selectOption("reversible");
  await submit(page, "Confirm");
  await confirm(page, "Confirm those listed", "Confirm");
  await expect(page.getByText("Nothing waits to be confirmed")).toBeVisible();
  const { items } = await mind.owner.call("list_actions", { source: "openapi" });
  expect(Object.fromEntries(items.map(({ action_id, effect }) => [action_id, effect]))).toEqual({
    "shop.listParcels": "read_only",
    "shop.sendParcel": "reversible",
  });

  await goTo(page, "Settings", "Models");
  await button(page, "Edit Deep").click();
  await dialog.getByLabel("Model", { exact: true }).fill("large");
  await dialog.getByLabel("Input price").fill("5");
  await dialog.getByLabel("Output price").fill("25");
  await submit(page, "Save");
  await expect(page.getByRole("listitem").filter({ hasText: "Deep" })).toContainText(
    "large on llm$5.00 in, $25.00 out",
  );
});

test("a member is not offered what only admins may change", async ({ page, mind }) => {
  await mind.open(page, "/settings/connections", await mind.addPerson("Finance lead"));
  await expect(page.getByText("This is for admins")).toBeVisible();
  await goTo(page, "Settings", "People");
  await expect(page.getByRole("table", { name: "People" })).toContainText("Support lead");
  await expect(page.getByRole("main").getByRole("button")).toHaveCount(0);
});

test("the audit log exports what it is filtered to, and a formula stays text", async ({ page, mind }) => {
  await mind.owner.call("update_person", { person_id: mind.person_id, name: "=SUM(A1:A9)" });
  await mind.shadowLoop(checklist());
  await mind.open(page, "/settings/audit");
  await page.getByLabel("About").selectOption("loop");
  await expect(page).toHaveURL("/settings/audit?type=loop");
  await page.getByLabel("Search the log").fill("approved");
  await page.getByLabel("Person").selectOption(mind.email);
  await page.getByLabel("From", { exact: true }).fill("2020-01-01");
  const rows = page.getByRole("list", { name: "Audit log" }).getByRole("listitem");
  await expect(rows).toHaveCount(1);
  await expect(rows).toContainText("=SUM(A1:A9) approved the loop Release checklist");
  await expect(rows).toContainText(`by ${mind.email}`);
  await expectSound(page);

  const downloading = page.waitForEvent("download");
  await page.getByRole("link", { name: "Export CSV" }).click();
  const csv = await readFile(await (await downloading).path(), "utf8");
  expect(csv).toContain(",loop.approved,person,'=SUM(A1:A9),");
  expect(csv).not.toMatch(/key.created|loop.proposed/);
});

test("a person who forgot their password chooses a new one, and sees the key that was made for them", async ({
  page,
  mind,
  mailbox,
  refusals,
}) => {
  refusals.add(401);
  await mind.owner.call("put_connection", {
    name: "mail",
    kind: "smtp",
    base_url: mailbox.url,
    from: "gate@example.com",
  });
  const { email, person_id } = await mind.owner.call("add_person", { email: `lost-${mind.email}`, role: "member" });
  await mind.owner.call("create_key", { name: "Stand-in", kind: "personal", person_id });
  await mind.owner.call("put_notification_channels", { email: "mail" });
  await page.goto("/sign-in");
  await page.getByLabel("Email").fill(email);
  await button(page, "Forgot your password?").click();
  await button(page, "Send the link").click();
  await expect(page.getByRole("dialog")).toContainText("Look in your mail");
  await expectSound(page);

  await page.goto("about:blank");
  await page.goto(await mailbox.linkIn(email, /new password/));
  await button(page, "Choose a new password").click();
  await page.getByLabel("New password").fill("a phrase of some length");
  await button(page, "Save and continue").click();
  await expect(page.getByText(`${mind.email} made Stand-in.`)).toBeVisible();
  await expectSound(page);
});

test("a new address names the loops that it will pause, and a trailing slash is none", async ({ page, mind, shop }) => {
  const loop = await mind.shadowLoop(refunds());
  const dialog = page.getByRole("dialog");
  await mind.open(page, "/settings/connections");
  await button(page, "Edit shop").click();
  const address = await dialog.getByLabel("Address").inputValue();
  await dialog.getByLabel("Address").fill(`${address}/`);
  await expect(dialog).not.toContainText("This is a new address");
  await dialog.getByLabel("Address").fill(`${shop.url}/v2`);
  await expect(dialog).toContainText("This pauses 1 loop");
  await expectSound(page);
  await submit(page, "Save");
  await page.goto(`/loops/${loop.loop_id}`);
  await expect(page.getByText(/What changed: .*shop/)).toBeVisible();
});
