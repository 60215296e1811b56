import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { startGatewayProcess } from "../../support/process";
import { startMailbox } from "./mailbox";
import { newMind } from "./mind";
import { startShop } from "./shop";

export { expect };

export const phone = { width: 360, height: 740 };

/** Fails on a serious accessibility finding or on sideways scrolling, once the page has loaded. */
export async function expectSound(page) {
  await expect(page.getByRole("status", { name: "Loading" })).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
  expect(serious).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

/**
 * One built gateway for the run, and a Mind of its own for each test. A test fails on any console error or request to
 * another origin, and its last page is held to `expectSound`.
 */
export const test = base.extend({
  gateway: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      // Or Monitor would warn on a machine whose own disk is nearly full.
      const gateway = await startGatewayProcess({ LOOPGATE_DATABASE_DISK_GB: "100" });
      await use(gateway);
      await gateway.stop();
    },
    { scope: "worker", timeout: 180_000 },
  ],
  baseURL: ({ gateway }, use) => use(gateway.url),
  mind: async ({ gateway }, use) => use(await newMind(gateway)),

  /** A local service behind the connections `shop` and `llm`, with its actions donated. */
  shop: async ({ mind }, use) => {
    const shop = await startShop(mind);
    await use(shop);
    shop.stop();
  },

  // biome-ignore lint/correctness/noEmptyPattern: as above.
  mailbox: async ({}, use) => {
    const mailbox = await startMailbox();
    await use(mailbox);
    await mailbox.stop();
  },

  /** Chromium logs every refusal as an error. A test that provokes one adds its status: `refusals.add(401)`. */
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  refusals: ({}, use) => use(new Set()),

  page: async ({ page, gateway, refusals }, use, testInfo) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => {
      const status = Number(/responded with a status of (\d+)/.exec(message.text())?.[1]);
      if (message.type() === "error" && !refusals.has(status))
        faults.push(`${message.text()} ${message.location().url}`);
    });
    page.on("request", (request) => {
      const isOurs = new URL(page.url()).origin === gateway.url && !request.isNavigationRequest();
      if (isOurs && new URL(request.url()).origin !== gateway.url) faults.push(`Another origin: ${request.url()}`);
    });
    await use(page);
    expect(faults).toEqual([]);
    if (testInfo.status === "passed" && page.url().startsWith(gateway.url)) await expectSound(page);
  },
});

export const button = (within, name) => within.getByRole("button", { name, exact: true });

/** Follows a link of the navigation bar, and then one of Settings. */
export async function goTo(page, destination, section = undefined) {
  await page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: destination }).click();
  if (section) await page.getByRole("navigation", { name: "Settings" }).getByRole("link", { name: section }).click();
}

/** Presses a button of the page, and then the button that confirms it in the dialog. */
export async function confirm(page, name, confirmation = name) {
  await button(page, name).click();
  if (name === "Approve") await tickWidenings(page);
  await submit(page, confirmation);
}

/** Ticks all that the open dialog asks an approver to allow. */
export async function tickWidenings(page) {
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("button", { name: /approve/i })).not.toHaveAccessibleDescription(/not loaded/);
  const points = dialog.getByRole("group", { name: /Tick each/ }).getByRole("checkbox");
  for (const point of await points.all()) await point.check();
}

/** Presses a button of the open dialog, and waits for the dialog to close. */
export async function submit(page, name) {
  await button(page.getByRole("dialog"), name).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}
