import { setTimeout as pause } from "node:timers/promises";
import { cpuSeconds, familyCpuSeconds, repeat, residentMb } from "./measure";

const OUR_CASES = 100_000;
const THEIR_CASES = 10_000;
// Long enough for V8 to give back the heap that starting the cases needed, and for autovacuum to finish.
const SETTLE_MS = 75_000;
const WATCH_MS = 30_000;

async function watch(rig, pid) {
  await pause(SETTLE_MS);
  const used = () => [cpuSeconds(pid), familyCpuSeconds(rig.postgresPid)];
  const before = used();
  await pause(WATCH_MS);
  const [own, postgres] = used().map((seconds, index) => ((seconds - before[index]) * 100_000) / WATCH_MS);
  return { mb: residentMb(pid), cpu: `${own.toFixed(1)}% of a core, and ${postgres.toFixed(1)}% in Postgres` };
}

export async function atRest(rig) {
  const gateway = await rig.gateway();
  const mind = await gateway.newMind();
  const loop = await mind.active("question");
  // The code is compiled and the pools are full before the first reading, so that the difference is the cases'.
  await repeat(5000, () => mind.run("question", loop));
  const empty = await watch(rig, gateway.pid());
  await repeat(OUR_CASES, () => mind.ask(loop));
  const ours = await watch(rig, gateway.pid());
  await gateway.stop();

  const peer = await rig.dbos();
  await peer.order("rate", "question", 4);
  const peerEmptyMb = residentMb(peer.pid);
  await peer.order("leaveWaiting", THEIR_CASES);
  const theirs = await watch(rig, peer.pid);
  return [
    `Loopgate with none: ${empty.mb.toFixed(0)} MB, ${empty.cpu}`,
    `Loopgate with ${OUR_CASES}: ${ours.mb.toFixed(0)} MB, ${ours.cpu}`,
    `DBOS with ${THEIR_CASES}: ${theirs.mb.toFixed(0)} MB (${peerEmptyMb.toFixed(0)} with none), ${theirs.cpu}`,
  ].join("\n");
}
