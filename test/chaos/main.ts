// `pnpm chaos`. The method is in docs/guarantees.md.
import { randomInt } from "node:crypto";
import { Command, InvalidArgumentError, Option } from "commander";
import { check } from "./check";
import { report } from "./report";
import { runChaos } from "./run";

const wholeNumber = (least, most) => (text) => {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
};

const {
  seed = randomInt(1e6),
  cases,
  queue,
  perWave,
} = new Command("pnpm chaos")
  .description("Drive cases through faults on servers of its own, and check that nothing is lost or doubled")
  .option("--seed <number>", "decides the faults and the load (default: at random)", wholeNumber(0, 1e9))
  .option("--cases <number>", "how many to start, besides those of the schedules", wholeNumber(1, 100_000), 10_000)
  .option("--per-wave <number>", "how many cases to start in each wave of faults", wholeNumber(1, 2000), 100)
  .addOption(new Option("--queue <server>", "what holds the jobs").choices(["redis", "postgres"]).default("redis"))
  .parse()
  .opts();

const interrupted = new AbortController();
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.on(signal, () => {
    console.error("Stopping after this wave.");
    interrupted.abort(new Error("The run was interrupted."));
  });
}

const seconds = () => `${Math.round(performance.now() / 1000)} s`;
console.log(`Seed ${seed}: ${cases} cases on 2 API and 3 worker processes, with their jobs in ${queue}`);
try {
  const onWave = (wave, waves) =>
    (wave % 5 === 0 || wave === waves) && console.log(`  wave ${wave} of ${waves}, ${seconds()}`);
  const history = await runChaos({ seed, cases, queue, perWave, signal: interrupted.signal, onWave });
  const findings = check(history);
  const held = findings.every(({ breaches }) => breaches.length === 0);
  console.log(`\n${report(history, findings)}\n\n${held ? "Every rule held" : "A rule was broken"}, in ${seconds()}.`);
  process.exitCode = held ? 0 : 1;
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
