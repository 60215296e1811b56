// `pnpm bench [name…]`. The method is in docs/benchmarks.md.
import { cpus } from "node:os";
import { atRest } from "./at-rest";
import { fairness } from "./fairness";
import { growth } from "./growth";
import { keyBacklog } from "./keys";
import { mandateCost } from "./mandate";
import { neighbours } from "./neighbours";
import { PEERS } from "./peers/start";
import { portalAtSize } from "./portal";
import { reviewTime } from "./review";
import { withRig } from "./rig";
import { openCases, workers } from "./scale";
import { answerTime, throughput } from "./side-by-side";
import { jobSizes } from "./sizes";
import { slotLateness } from "./slots";

const benchmarks = {
  checks: ["Three checks, start to finish", throughput("checks")],
  question: ["Check, wait for a person, answer, finish", throughput("question")],
  calls: ["Three HTTP calls to a local server", throughput("calls")],
  mandate: ["Three HTTP mutations, under a mandate with three limits", mandateCost],
  answer: ["From an answer to the case's end, median", answerTime],
  rest: ["Waiting cases, at rest", atRest],
  every: ["10,000 loops with every: 1m", slotLateness({ every: "1m" })],
  cron: ["10,000 loops with cron: * * * * *, all due in one instant", slotLateness({ cron: "* * * * *" })],
  growth: ["Three checks, as stored cases grow", growth],
  open: ["Starting a case, as its loop's open cases grow", openCases],
  workers: ["CPU for each case of three calls, as processes are added", workers],
  sizes: ["Everyday jobs, and the same at ten times the size", jobSizes],
  keys: ["One key beside another's backlog", keyBacklog],
  fairness: ["One Mind beside another's backlog", fairness],
  neighbours: ["One Mind beside another's largest and costliest work", neighbours],
  review: ["A diff and replay of 200 nodes over 50 cases", reviewTime],
  portal: ["The portal's pages, small and large", portalAtSize],
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(benchmarks, name));
if (unknown) {
  console.error(`There is no benchmark ${unknown}. There are: ${Object.keys(benchmarks).join(", ")}.`);
  process.exit(2);
}

console.log(`${cpus().length} cores (${cpus()[0].model}), Node ${process.version}, beside ${PEERS.join(", ")}`);
for (const name of asked.length > 0 ? asked : Object.keys(benchmarks)) {
  const [title, measure] = benchmarks[name];
  console.log(`\n${title}`);
  console.log((await withRig(measure)).replace(/^/gm, "  "));
}
