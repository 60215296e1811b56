import { cpuSeconds, familyCpuSeconds, median, rate, repeat } from "./measure";

const SIZES = [100_000, 1_000_000];
const ROUND_SECONDS = 8;

/** Every stored case was made through the API, in the same loop. */
export async function growth(rig) {
  const gateway = await rig.gateway();
  const mind = await gateway.newMind();
  const loop = await mind.active("checks");
  let stored = 0;
  const run = async () => {
    await mind.run("checks", loop);
    stored += 1;
  };
  const cpu = () => cpuSeconds(gateway.pid()) + familyCpuSeconds(rig.postgresPid);
  const lines = [];
  for (const size of SIZES) {
    await repeat(size - stored, run);
    const [storedBefore, cpuBefore, rates] = [stored, cpu(), []];
    for (let round = 0; round < 3; round += 1) rates.push(await rate(ROUND_SECONDS, run));
    const each = ((cpu() - cpuBefore) * 1000) / (stored - storedBefore);
    lines.push(`at ${size} stored: ${median(rates).toFixed(0)} a second, ${each.toFixed(2)} ms of CPU each`);
  }
  return lines.join("\n");
}
