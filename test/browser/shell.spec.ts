import { checklist } from "./support/drafts";
import { expect, expectSound, test } from "./support/fixtures";

test("the link that the gateway prints signs its first admin in, once", async ({ page, gateway, refusals }) => {
  await page.goto(gateway.signInLink());
  await expect(page.getByRole("heading", { name: "Welcome to Loopgate" })).toBeVisible();
  await expectSound(page);

  refusals.add(401);
  await page.goto(gateway.signInLink());
  await expect(page.getByRole("alert")).toContainText("link");
  await expect(page).toHaveURL("/sign-in");
});

test("an invited person sets a password, and each sign-in returns to the page asked for", async ({
  page,
  mind,
  refusals,
}) => {
  refusals.add(401);
  const password = "a long enough password";
  const person = await mind.addPerson("Finance lead");
  await page.goto("/cases?status=failed");
  await expect(page.getByRole("button", { name: "Sign in" })).toBeVisible();
  // As an email gives it: rendering the page, as a mail scanner may, uses nothing up.
  await page.goto(`${person.invite_url}&emailed`);
  await expect(page.getByRole("button", { name: "Accept the invitation" })).toBeVisible();
  await page.reload();
  await page.getByRole("button", { name: "Accept the invitation" }).click();
  await page.getByLabel("New password").fill(password);
  await page.getByRole("button", { name: "Save and continue" }).click();
  await expect(page).toHaveURL("/cases?status=failed");

  await page.getByRole("button", { name: /Account/ }).click();
  await page.getByRole("menuitem", { name: "Sign out" }).click();
  await expect(page).toHaveURL("/sign-in");
  await page.goto("/loops?status=paused");
  await page.getByLabel("Email").fill(person.email);
  await page.getByLabel("Password").fill("not the right password");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toBeVisible();
  await page.getByLabel("Password").fill(password);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL("/loops?status=paused");

  await mind.owner.call("remove_person", { person_id: person.person_id });
  await expect(page).toHaveURL(/\/sign-in\?next=/);
});

test("the chosen theme outlasts a reload, and the keyboard can skip to the content", async ({ page, mind }) => {
  await mind.propose(checklist());
  await mind.open(page);
  await page.getByRole("button", { name: /Account/ }).click();
  await page.getByRole("menuitemradio", { name: "Dark" }).click();
  await page.reload();
  await expect(page.getByRole("list", { name: "Waiting" })).toBeVisible();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");

  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("main")).toBeFocused();
});

test("a page says when the gateway is away, and catches up when it is back", async ({ page, mind, refusals }) => {
  refusals.add(503);
  await page.route("**/v1/events*", (route) => route.fulfill({ status: 503 }));
  await mind.open(page, "/loops");
  await expect(page.getByText("Reconnecting to the gateway")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Connect an agent" })).toBeVisible();

  await mind.propose(checklist());
  await page.unrouteAll();
  await expect(page.getByText("Reconnecting to the gateway")).toHaveCount(0);
  await expect(page.getByRole("link", { name: "Release checklist" })).toBeVisible({ timeout: 5000 });
});

test("pages get the document, assets are compressed and kept, and API addresses get neither", async ({ request }) => {
  const document = await request.get("/loops/anything?tab=cases");
  expect(document.headers()).toMatchObject({
    "content-type": expect.stringContaining("text/html"),
    "cache-control": "no-cache",
  });

  const [script] = /\/assets\/[\w-]+\.js/.exec(await document.text());
  expect((await request.get(script)).headers()).toMatchObject({
    "content-encoding": "br",
    "cache-control": expect.stringContaining("immutable"),
  });

  for (const path of [
    "/v1/nothing",
    "/hooks/nothing",
    "/auth/nothing",
    "/docs/nothing",
    "/assets/gone.js",
    "/robots.txt",
  ]) {
    const reply = await request.get(path);
    expect([path, reply.ok(), reply.headers()["content-type"]]).toEqual([
      path,
      false,
      expect.stringContaining("problem+json"),
    ]);
  }
});

test("a hidden tab hangs up, and reads only the inbox for its title", async ({ page, mind }) => {
  await page.clock.install();
  const streaming = page.waitForResponse("**/v1/events*");
  await mind.open(page, "/cases");
  await streaming;
  await expect(page.getByText("No cases yet")).toBeVisible();
  await page.clock.runFor(2000);

  const hungUp = page.waitForEvent("requestfailed", (request) => request.url().includes("/v1/events"));
  await page.evaluate(() => {
    Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: "hidden" } });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await hungUp;
  const asked = new Set();
  page.on("request", (request) => asked.add(new URL(request.url()).pathname));
  await mind.propose(checklist());
  await page.clock.runFor(16_000);
  await expect(page).toHaveTitle("(1) Cases · Loopgate");
  expect([...asked]).toEqual(["/v1/inbox"]);
});
