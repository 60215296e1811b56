import { once } from "node:events";
import http from "node:http";
import { setTimeout as pause } from "node:timers/promises";
import {
  costlyItems,
  deepInput,
  endlessSimulation,
  jsonInput,
  largeReads,
  largeReply,
  numbers,
  polling,
} from "../support/loads";
import { draft, equals } from "../support/specs";
import { cpuSeconds, familyCpuSeconds, peakResidentMb, percentile, timed } from "./measure";

const PROBE_EVERY_MS = 20;
const roomy = {
  inputs: [{ ...jsonInput("xs"), default: [] }],
  budget: { max_open_cases: 1000, max_nodes_per_case: 10_000 },
};

/** What a Mind can do to the others. Large answers are read and dropped, so that this process stays free to time. */
function greedyWork(mind) {
  const approved = async (nodes) => mind.act("loop_approve", await mind.api("POST", "/v1/loops", draft(nodes, roomy)));
  const start = (loop, count, inputs = {}, query = "") => {
    const body = Buffer.from(JSON.stringify({ inputs }));
    return Promise.all(numbers(count).map(() => mind.send("POST", `/v1/loops/${loop.loop_id}/cases${query}`, body)));
  };
  const until = async (loop, status) => {
    const has = async () =>
      (await mind.api("GET", `/v1/cases?loop_id=${loop.loop_id}&status=${status}&limit=1`)).items.length > 0;
    while (await has()) await pause(250);
  };
  const run = async (nodes, count, inputs = {}, query = "") => {
    const loop = await approved(nodes);
    await start(loop, count, inputs, query);
    while ((await mind.api("GET", `/v1/loops/${loop.loop_id}`)).open_cases > 0) await pause(250);
    const { recent_outcomes } = await mind.api("GET", `/v1/loops/${loop.loop_id}`);
    if (recent_outcomes.some(({ status }) => status !== "completed")) throw new Error("A case did not complete.");
    return loop;
  };
  return { approved, start, until, run };
}

const loads = {
  async "64 cases of 9 MB that wake in one instant"({ run }) {
    await run(largeReads("service", 10, [{ node: "wait", until: new Date(Date.now() + 60_000).toISOString() }]), 64);
  },
  async "retiring 64 such cases"({ approved, start, until }, mind) {
    const loop = await approved(largeReads("service", 10, [{ node: "wait", for: "1d" }]));
    await start(loop, 64);
    await until(loop, "running");
    await mind.api("POST", "/v1/act", { action: "loop_retire", item_id: loop.loop_id, cancel_open_cases: true });
  },
  "an endless simulation": (_work, mind) =>
    mind.send("POST", "/v1/simulations", JSON.stringify(endlessSimulation), 422),
  "50 costly items after a wait": ({ run }) => run(costlyItems(50), 1, { xs: numbers(400) }),
  "a 0.94 MB input nested 56 deep": ({ run }) =>
    run([equals("{{ inputs.xs }}", "{{ inputs.xs }}")], 5, { xs: deepInput(940_000) }),
  async "20 cases of 4 MB, and their replay"({ run }, mind) {
    await mind.act("loop_replay", await run(largeReads("service", 5), 20));
  },
  "70 cases of 9 MB, each awaited whole": ({ run }) => run(largeReads("service", 10), 70, {}, "?wait=50s"),
  "1,000 visits of a wait and a check": ({ run }) => run(polling(1000, "1ms"), 1),
  async "a list of 200 cases with 0.9 MB inputs"({ run }, mind) {
    const loop = await run([equals(1, 1)], 200, { xs: largeReply(900_000) });
    for (const _time of numbers(5)) await mind.send("GET", `/v1/cases?loop_id=${loop.loop_id}&limit=200`);
  },
};

/** Times a quiet Mind's three-check cases, and counts the slots that its one-second schedule misses. */
async function beside(gateway, load) {
  const quiet = await gateway.newMind();
  const [probed, scheduled] = [
    await quiet.active("checks"),
    await quiet.approved("checks", { trigger: { every: "1s" } }),
  ];
  const probes = [];
  const probing = setInterval(() => probes.push(timed(() => quiet.run("checks", probed))), PROBE_EVERY_MS);
  const ms = await timed(load).finally(() => clearInterval(probing));
  const times = await Promise.all(probes);
  await quiet.act("loop_pause", scheduled);
  const [{ missed }] = await gateway.sql(
    "SELECT coalesce(sum(count), 0) AS missed FROM firings WHERE loop_id = $1 AND result = 'skipped'",
    [scheduled.loop_id],
  );
  return `${(ms / 1000).toFixed(0)} s; 99th percentile ${percentile(times, 0.99).toFixed(0)} ms, longest ${Math.max(...times).toFixed(0)} ms, ${missed} slots missed`;
}

async function tenfold(rig, gateway, work) {
  const cpuOf = async (times) => {
    const used = () => cpuSeconds(gateway.pid()) + familyCpuSeconds(rig.postgresPid);
    const before = used();
    await work(times);
    return used() - before;
  };
  await cpuOf(1);
  const [one, ten] = [await cpuOf(1), await cpuOf(10)];
  return `${one.toFixed(1)} s of CPU, ten times as many ${ten.toFixed(1)} s: ${(ten / one).toFixed(1)} times`;
}

/** `only` picks the loads whose names hold it. */
export async function neighbours(rig, only = process.env.BENCH_ONLY ?? "") {
  const reply = Buffer.from(JSON.stringify(largeReply(900_000)));
  const service = http.createServer((_request, response) =>
    response.setHeader("content-type", "application/json").end(reply),
  );
  await once(service.listen(0, "127.0.0.1").unref(), "listening");
  const gateway = await rig.gateway();
  const mind = await gateway.newMind(`http://127.0.0.1:${service.address().port}`);
  const work = greedyWork(mind);
  const measures = {
    alone: () => beside(gateway, () => pause(5000)),
    ...Object.fromEntries(
      Object.entries(loads).map(([name, load]) => [name, () => beside(gateway, () => load(work, mind))]),
    ),
    "100 visits": () => tenfold(rig, gateway, (times) => work.run(polling(100 * times, "1ms"), 1)),
    "7 cases of 9 MB": () => tenfold(rig, gateway, (times) => work.run(largeReads("service", 10), 7 * times)),
  };
  for (const [name, measure] of Object.entries(measures)) {
    if (name.match(only)) console.log(`  ${name}: ${await measure()}`);
  }

  const peak = peakResidentMb(gateway.pid());
  await work.start(await work.approved(costlyItems(50)), 8, { xs: numbers(400) });
  const simulating = numbers(4).map(() => mind.send("POST", "/v1/simulations", JSON.stringify(endlessSimulation), 503));
  const answered = Promise.allSettled(simulating);
  await pause(1000);
  const stopMs = await timed(() => gateway.stop());
  await answered;
  return `The gateway's memory peaked at ${peak.toFixed(0)} MB. In the midst of costly work it stopped in ${(stopMs / 1000).toFixed(1)} s.`;
}
