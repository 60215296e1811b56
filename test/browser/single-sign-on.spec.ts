import { startProvider } from "../support/oidc";
import { freePort } from "../support/ports";
import { startGatewayProcess } from "../support/process";
import { expect, expectSound, test } from "./support/fixtures";
import { newMind } from "./support/mind";

test("single sign-on explains an unknown account, and returns a known one to its page in the Mind that they choose", async ({
  page,
  refusals,
}) => {
  refusals.add(401);
  const port = await freePort();
  const gateway = await startGatewayProcess({
    LOOPGATE_OIDC_ISSUER: `http://127.0.0.1:${port}`,
    LOOPGATE_OIDC_CLIENT_ID: "loopgate",
    LOOPGATE_OIDC_CLIENT_SECRET: "a-client-secret",
    LOOPGATE_OIDC_NAME: "Example ID",
  });
  const provider = await startProvider(port, `${gateway.url}/auth/oidc/callback`);
  const signInAs = async (email) => {
    provider.account = email;
    await page.context().clearCookies();
    await page.getByRole("link", { name: "Continue with Example ID" }).click();
  };
  try {
    const { email } = await newMind(gateway);
    await page.goto(`${gateway.url}/cases?status=failed`);
    await signInAs("stranger@example.com");
    await expect(page.getByRole("alert")).toContainText("Ask an admin to add you");
    await expectSound(page);

    const other = await newMind(gateway);
    await other.owner.call("add_person", { email });
    await signInAs(email);
    const minds = page.getByRole("navigation", { name: "Your Minds" }).getByRole("link");
    await expect(minds).toHaveCount(2);
    await expectSound(page);
    await minds.first().click();
    await expect(page.getByRole("heading", { name: "Cases" })).toBeVisible();
    await expect(page).toHaveURL(`${gateway.url}/cases?status=failed`);
  } finally {
    await page.goto("about:blank");
    provider.stop();
    await gateway.stop();
  }
});
