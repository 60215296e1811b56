import { median, percentile, repeat, timed } from "./measure";

const BACKLOG = 20_000;
const PROBES = 200;

/** How long a quiet Mind's three-call cases take, one at a time, beside a Mind that misbehaves. */
export async function fairness(rig) {
  const gateway = await rig.gateway();
  const [quiet, busy, stuck] = [
    await gateway.newMind(),
    await gateway.newMind(),
    await gateway.newMind(`${rig.serviceUrl}/slow`),
  ];
  const probed = await quiet.active("calls");
  const probe = async (label, goesOn = (count) => count < PROBES) => {
    const times = [];
    while (await goesOn(times.length)) times.push(await timed(() => quiet.run("calls", probed)));
    return `${label}: median ${median(times).toFixed(0)} ms, 99th percentile ${percentile(times, 0.99).toFixed(0)} ms, of ${times.length}`;
  };
  await repeat(2000, () => quiet.run("calls", probed));
  const lines = [await probe("alone")];

  const flooded = await busy.active("calls");
  let flooding = true;
  const flood = repeat(BACKLOG, () => busy.start(flooded)).finally(() => {
    flooding = false;
  });
  const hasBacklog = async () => flooding || (await busy.api("GET", `/v1/loops/${flooded.loop_id}`)).open_cases > 0;
  lines.push(await probe(`while another starts and runs ${BACKLOG} such cases`, hasBacklog));
  await flood;

  const jammed = await stuck.active("calls");
  await repeat(BACKLOG, () => stuck.start(jammed));
  lines.push(await probe(`while ${BACKLOG} of another's wait on a service that never answers`));
  return lines.join("\n");
}
