import { chromium } from "@playwright/test";
import config from "../../playwright.config";
import { newMind } from "../browser/support/mind";
import { draft } from "../support/specs";
import { inTurns, timed } from "./measure";
import { seedAtSize } from "./seed";

const SIZES = [
  { loops: 10, cases: 100, waiting: 20 },
  { loops: 5000, cases: 500_000, waiting: 100_000 },
];
const LOADS = 11;

/** Gives, for each page, the way to load it. */
async function pagesAt(rig, browser, size) {
  const gateway = await rig.gateway();
  const mind = await newMind(gateway);
  const shadowLoop = (...parts) => mind.shadowLoop(draft(...parts));
  const { busy, oldCase } = await seedAtSize(gateway.env.DATABASE_URL, { ...mind, shadowLoop }, size);
  const page = await browser.newPage();
  await mind.open(page);
  const at = (path) => async () => {
    const ms = await timed(async () => {
      await page.goto(gateway.url + path);
      await page.waitForFunction(
        () => document.querySelector("main h1") && !document.querySelector('[aria-label="Loading"]'),
      );
    });
    // Or it would still be drawing while the other is timed.
    await page.goto("about:blank");
    return ms;
  };
  return {
    Inbox: at("/"),
    Loops: at("/loops"),
    Loop: at(`/loops/${busy}`),
    Cases: at("/cases"),
    Case: at(`/cases/${oldCase}`),
    Monitor: at("/monitor"),
  };
}

/** From opening a page's address until it has its heading and nothing on it is loading. The two sizes take turns. */
export async function portalAtSize(rig) {
  const browser = await chromium.launch(config.use.launchOptions);
  try {
    const [small, large] = [await pagesAt(rig, browser, SIZES[0]), await pagesAt(rig, browser, SIZES[1])];
    const lines = [];
    for (const name of Object.keys(small)) {
      const [few, many] = await inTurns(LOADS, [small[name], large[name]]);
      lines.push(`${name}: ${few.toFixed(0)} ms, at size ${many.toFixed(0)} ms: ${(many / few).toFixed(2)} times`);
    }
    return lines.join("\n");
  } finally {
    await browser.close();
  }
}
