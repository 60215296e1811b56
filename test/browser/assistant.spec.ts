import { newAssistant } from "../support/assistant";
import { button, confirm, expect, expectSound, phone, test } from "./support/fixtures";

test("an assistant connects by address: sign-in, consent, refresh and revocation", async ({
  page,
  mind,
  gateway,
  refusals,
}) => {
  refusals.add(401).add(422);
  const back = "https://assistant.example/back";
  await page.route(`${back}*`, (route) => route.fulfill({ contentType: "text/html", body: "Connected" }));
  const password = "a long enough password";
  await mind.owner.call("set_password", { password });
  const assistant = newAssistant(gateway.url, back);
  const { href } = await assistant.begin();

  await page.goto(href.replace("assistant.example", "other.example"));
  await page.getByLabel("Email").fill(mind.email);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await button(page, "Sign in").click();
  await expect(page.getByRole("alert")).toContainText("an address that the client has not registered");

  await page.goto(href);
  await expect(page.getByRole("main")).toContainText(`Desk assistant asks to act as an agent for ${mind.email}`);
  await expect(page.getByText("It returns to assistant.example")).toBeVisible();
  await page.setViewportSize(phone);
  await expectSound(page);
  await page.getByLabel("Propose loops").uncheck();
  await button(page, "Allow").dblclick();
  await page.waitForURL(`${back}*`);
  await assistant.finish(page.url());

  const { refresh_token } = assistant.kept.tokens;
  assistant.kept.tokens.access_token = "lapsed";
  expect((await assistant.orient()).principal).toEqual({ kind: "agent", name: "Desk assistant", grants: ["read"] });
  expect(assistant.kept.tokens.refresh_token).not.toBe(refresh_token);

  await page.goto("/settings/keys");
  await expect(page.getByText("connected from assistant.example")).toHaveCount(1);
  await confirm(page, "Revoke Desk assistant", "Revoke");
  await expect(assistant.orient()).rejects.toThrow(/refresh token is invalid/);
});
