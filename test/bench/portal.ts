import { chromium } from "@playwright/test";
import config from "../../playwright.config";
import { newMind } from "../browser/support/mind";
import { draft } from "../support/specs";
import { median, timed } from "./measure";
import { seedAtSize } from "./seed";

const SIZES = [
  { loops: 10, cases: 100, waiting: 20 },
  { loops: 5000, cases: 500_000, waiting: 100_000 },
];
const LOADS = 5;

async function pageTimes(rig, browser, size) {
  const gateway = await rig.gateway();
  const mind = await newMind(gateway);
  const shadowLoop = (...parts) => mind.shadowLoop(draft(...parts));
  const { busy, oldCase } = await seedAtSize(gateway.env.DATABASE_URL, { ...mind, shadowLoop }, size);
  const pages = {
    Inbox: "/",
    Loops: "/loops",
    Loop: `/loops/${busy}`,
    Cases: "/cases",
    Case: `/cases/${oldCase}`,
    Monitor: "/monitor",
  };
  const page = await browser.newPage();
  await mind.open(page);
  const load = async (path) => {
    await page.goto(gateway.url + path);
    await page.waitForFunction(
      () => document.querySelector("main h1") && !document.querySelector('[aria-label="Loading"]'),
    );
  };
  const figures = [];
  for (const [name, path] of Object.entries(pages)) {
    const times = [];
    for (let round = 0; round < LOADS; round += 1) times.push(await timed(() => load(path)));
    figures.push(`${name} ${median(times).toFixed(0)}`);
  }
  await page.close();
  await gateway.stop();
  return `${size.loops} loops, ${size.cases} cases: ${figures.join(", ")} ms`;
}

/** From opening a page's address until it has its heading and nothing on it is loading. */
export async function portalAtSize(rig) {
  const browser = await chromium.launch(config.use.launchOptions);
  try {
    const lines = [];
    for (const size of SIZES) lines.push(await pageTimes(rig, browser, size));
    return lines.join("\n");
  } finally {
    await browser.close();
  }
}
