import { setTimeout as pause } from "node:timers/promises";
import { setUpModel } from "./agents";
import { callerOf } from "./caller";
import { dice } from "./dice";
import { faultsOn, WAVE_MS } from "./faults";
import { startFleet } from "./fleet";
import { haltsOn } from "./halts";
import { loadOn, setUpLoops } from "./load";
import { putMandates, readUsage } from "./mandates";
import { ownerOf } from "./owner";
import { startRecorder } from "./recorder";

const MAX_UNANSWERED = 300;
const MAX_BACKLOG = 1000;
const LOOK_MS = 400;
const DAY_MS = 86_400_000;
// The run gives up after all of these, which are several times what a healthy one takes.
const SET_UP_MS = 120_000;
const MS_PER_WAVE = 30_000;
const SETTLE_MS = 120_000;

/** Drives `cases` cases through the faults, lets them end, and gives the history. It stops all that it started. */
export async function runChaos({
  seed,
  cases,
  queue = "redis",
  perWave = 100,
  signal = new AbortController().signal,
  onWave = () => {},
}) {
  const waves = Math.ceil(cases / perWave);
  const limitMs = SET_UP_MS + Math.max(waves, cases / 100) * MS_PER_WAVE + SETTLE_MS;
  const over = new AbortController();
  const timer = setTimeout(() => over.abort(new Error(`The run was not over after ${limitMs / 1000} s.`)), limitMs);
  const stops = [];
  try {
    const recorder = await startRecorder(seed);
    stops.push(recorder.stop);
    const fleet = await startFleet(queue, (stop) => stops.push(stop));
    const run = { seed, cases, perWave, waves, onWave, fleet, recorder };
    return await drive({ ...run, signal: AbortSignal.any([signal, over.signal]), fail: (error) => over.abort(error) });
  } finally {
    clearTimeout(timer);
    over.abort();
    for (const stop of stops.reverse()) await stop();
  }
}

async function drive({ seed, cases, perWave, waves, onWave, fleet, recorder, signal, fail }) {
  const firstDay = Math.floor(Date.now() / DAY_MS);
  const tallies = { faults: {}, traffic: {} };
  const counter = (tally) => (name) => Object.assign(tally, { [name]: (tally[name] ?? 0) + 1 });
  const count = counter(tallies.traffic);
  const caller = callerOf(fleet, signal, count);
  await setUpModel(caller, recorder.url);
  const loops = await setUpLoops(caller, recorder.url, cases);
  await putMandates(caller, loops, 0);
  const { starts, startOne } = loadOn(caller, loops, dice(seed, "load"), count);
  const { answers, lookAtInbox } = ownerOf(caller, fleet, recorder, count);
  const inflictFaults = faultsOn(fleet, recorder, dice(seed, "faults"), counter(tallies.faults));
  const { haltAWhile, haltsOver } = haltsOn(caller, loops, dice(seed, "halts"), count);

  const unanswered = new Set();
  function track(request) {
    const tracked = request.catch(fail).finally(() => unanswered.delete(tracked));
    unanswered.add(tracked);
  }
  async function startCases(number) {
    for (let started = 0; started < number && !signal.aborted; started++) {
      track(startOne());
      await pause(WAVE_MS / perWave);
    }
  }
  async function mindInbox() {
    for (; ; await pause(LOOK_MS)) (await lookAtInbox()).forEach(track);
  }

  mindInbox().catch(fail);
  for (let wave = 0; wave < waves; wave++) {
    while (unanswered.size > MAX_UNANSWERED) await Promise.race(unanswered);
    // Or a machine that takes starts faster than it runs cases would end with more than it has time to settle.
    while ((await backlogOf(caller)) > MAX_BACKLOG) await pause(LOOK_MS);
    signal.throwIfAborted();
    track(pause(WAVE_MS / 2).then(() => putMandates(caller, loops, wave + 1)));
    await Promise.all([inflictFaults(), haltAWhile(), startCases(Math.min(perWave, cases - wave * perWave))]);
    onWave(wave + 1, waves);
  }
  await Promise.all(unanswered);
  for (const { loop_id, spec } of loops) if (spec.trigger.every) await caller.act("loop_pause", loop_id);
  await untilSettled(caller, unanswered);

  const names = new Map(loops.map(({ loop_id, name }) => [loop_id, name]));
  const stored = await caller.list("/v1/cases");
  const cards = await caller.list("/v1/cards");
  const usage = await readUsage(caller, loops);
  await Promise.all([...fleet.apis, ...fleet.workers].map((member) => member.end("SIGTERM")));
  const arrivals = await recorder.arrivals();
  return {
    ...tallies,
    days: Math.floor(Date.now() / DAY_MS) - firstDay + 1,
    loops,
    starts,
    answers,
    halts: haltsOver(arrivals),
    cases: stored.map((one) => ({ ...one, loop: names.get(one.loop_id), ref: one.inputs.ref })),
    cards,
    usage,
    arrivals,
    deaths: fleet.deaths,
    logged: fleet.logged,
    surprises: caller.surprises,
  };
}

/** The open cases and queued deliveries of all loops. */
async function backlogOf({ list }) {
  return (await list("/v1/loops")).reduce((sum, loop) => sum + loop.open_cases + loop.queued_deliveries, 0);
}

/** Waits until nothing is queued or open. If that never comes, the checker says what is left. */
async function untilSettled(caller, unanswered) {
  for (const deadline = performance.now() + SETTLE_MS; performance.now() < deadline; await pause(LOOK_MS)) {
    // Twice, since a delivery may become a case between the two counts of one look.
    if ((await backlogOf(caller)) === 0 && (await backlogOf(caller)) === 0 && unanswered.size === 0) return;
  }
}
