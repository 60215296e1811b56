import { startOAuthProvider } from "../support/oauth-provider";
import { draft, invoke } from "../support/specs";
import { button, expect, expectSound, goTo, submit, test } from "./support/fixtures";

test("an admin connects a service by OAuth, and again from the card when its grant is gone", async ({ page, mind }) => {
  const provider = await startOAuthProvider();
  const oauth = provider.settings("authorization_code");
  const dialog = page.getByRole("dialog");
  await mind.open(page, "/settings/connections");
  await button(page, "New connection").click();
  await dialog.getByRole("button", { name: /^HTTP/ }).click();
  await dialog.getByLabel("Name", { exact: true }).fill("erp");
  await dialog.getByLabel("Address", { exact: true }).fill(`${provider.url}/api`);
  await dialog.getByLabel("Signs in with").selectOption(oauth.grant);
  await dialog.getByLabel("Authorization address").fill(oauth.authorize_url);
  await dialog.getByLabel("Token address").fill(oauth.token_url);
  await dialog.getByLabel("Client ID").fill(oauth.client_id);
  await dialog.getByLabel("Client secret").fill(oauth.client_secret);
  await expectSound(page);
  await submit(page, "Save");
  await button(page, "Connect erp").dblclick();
  await expect(button(page, "Reconnect erp")).toBeVisible();
  await button(page, "Edit erp").click();
  await submit(page, "Save");
  await button(page, "Test erp").click();
  await expect(page.getByText("It answered in")).toBeVisible();

  provider.state.access = provider.state.refresh = "revoked";
  const { loop_id } = await mind.activeLoop(draft([invoke("http.get", { connection: "erp", path: "/me" })]));
  const started = await mind.owner.call("start_case", { loop_id });
  await goTo(page, "Inbox");
  await page.getByRole("link", { name: /^Connect "erp"/ }).click();
  await expect(page.getByRole("region", { name: "Halts in force" })).toContainText("waits for an admin to connect it");
  await expectSound(page);
  await button(page, "Connect erp").click();
  await expect(button(page, "Reconnect erp")).toBeVisible();
  await expect.poll(async () => (await mind.case(started)).status).toBe("completed");
  provider.stop();
});
