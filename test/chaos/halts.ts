import { setTimeout as pause } from "node:timers/promises";
import { WAVE_MS } from "./faults";
import { machineMs } from "./recorder";

const HALTED_MS = { least: 300, most: 900 };

/** Gives the function that halts something for part of a wave, and one that tells what arrived under each halt. */
export function haltsOn({ send }, loops, random, count) {
  const [{ loop_id, name }] = loops;
  const deal = random.deck([
    { scope: "mind" },
    { scope: "connection", target: "outside" },
    { scope: "loop", target: loop_id, loop: name },
  ]);
  const halts = [];

  async function haltAWhile() {
    const { scope, target, loop } = deal();
    const [beforeMs, forMs] = [random.between(0, WAVE_MS / 2), random.between(HALTED_MS.least, HALTED_MS.most)];
    await pause(beforeMs);
    const { halt_id, under_way } = await send("POST", "/v1/halts", { scope, target });
    const from = machineMs();
    count(`halts of a ${scope}`);
    await pause(forMs);
    const until = machineMs();
    halts.push({
      scope,
      under_way,
      covers: (call) => call.at > from && call.at < until && (!loop || call.loop === loop),
    });
    // A repeat finds no halt if the first attempt was committed, and its process died before it could say so.
    await send("DELETE", `/v1/halts/${halt_id}`, undefined, { allowing: "not_found" });
  }
  const haltsOver = (arrivals) =>
    halts.map(({ covers, ...halt }) => ({ ...halt, arrived: arrivals.filter(covers).map(({ ref }) => ref) }));
  return { haltAWhile, haltsOver };
}

export const haltRules = {
  "under a halt, no more calls arrived than it said were under way": ({ halts }) =>
    halts
      .filter(({ under_way, arrived }) => arrived.length > under_way)
      .map(
        ({ scope, under_way, arrived }) => `${arrived.join(", ")} under a ${scope}'s halt with ${under_way} under way`,
      ),
};
