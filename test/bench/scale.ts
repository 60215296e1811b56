import { cpuSeconds, familyCpuSeconds, inTurns, median, rate, repeat, timed } from "./measure";

const OPEN_CASES = [100, 100_000];
const STARTS = 1000;
const ROUNDS = 3;
const ROUND_SECONDS = 8;

export async function openCases(rig) {
  const mind = await (await rig.gateway()).newMind();
  const loops = [];
  for (const count of OPEN_CASES) {
    const loop = await mind.active("question");
    await repeat(count - 1, () => mind.ask(loop));
    loops.push(loop);
  }
  const times = loops.map(() => []);
  for (let n = 0; n < STARTS; n += 1) {
    for (const [side, loop] of loops.entries()) {
      let card = "";
      times[side].push(await timed(async () => (card = await mind.ask(loop))));
      await mind.answer(card);
    }
  }
  return OPEN_CASES.map((count, side) => `With ${count} open: ${median(times[side]).toFixed(2)} ms`).join("\n");
}

/** The same 32 cases in flight in one loop, with their requests spread evenly over the processes. */
export async function workers(rig) {
  const sides = [];
  for (const count of [1, 3]) {
    const first = await rig.gateway();
    const all = [first];
    while (all.length < count) all.push(await rig.gateway(first));
    const mind = await first.newMind();
    const [loop, minds] = [await mind.active("calls"), all.map((gateway) => mind.through(gateway))];
    const cpu = () => all.reduce((sum, each) => sum + cpuSeconds(each.pid()), familyCpuSeconds(rig.postgresPid));
    sides.push(async () => {
      const before = cpu();
      let done = 0;
      await rate(ROUND_SECONDS, () => minds[done++ % count].run("calls", loop));
      return ((cpu() - before) * 1000) / done;
    });
  }
  // The first rounds warm three processes up.
  await inTurns(ROUNDS, sides);
  const [one, three] = await inTurns(ROUNDS, sides);
  return `${one.toFixed(2)} ms with one, ${three.toFixed(2)} ms with three: ${(three / one).toFixed(2)} times`;
}
