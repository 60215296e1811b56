import { readFileSync } from "node:fs";

const IN_FLIGHT = 32;

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export const median = (values) => percentile(values, 0.5);

/** The median of each side's figures. The sides take turns, so that a change in the machine's speed hits all. */
export async function inTurns(rounds, sides) {
  const figures = sides.map(() => []);
  for (let round = 0; round < rounds; round += 1)
    for (const [index, side] of sides.entries()) figures[index].push(await side());
  return figures.map(median);
}

/** Does `work` `count` times, IN_FLIGHT at once. */
export async function repeat(count, work) {
  let next = 0;
  const worker = async () => {
    while (next < count) await work(next++);
  };
  await Promise.all(Array.from({ length: IN_FLIGHT }, worker));
}

/** How many times a second `work` finishes, IN_FLIGHT at once. */
export async function rate(seconds, work) {
  const start = performance.now();
  let done = 0;
  const worker = async () => {
    for (; performance.now() - start < seconds * 1000; done += 1) await work();
  };
  await Promise.all(Array.from({ length: IN_FLIGHT }, worker));
  return done / ((performance.now() - start) / 1000);
}

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

// The figures of a process come from /proc, so the benchmark needs Linux.
const TICKS_PER_SECOND = 100;

const statOf = (pid) => readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");

export const parentOf = (pid) => Number(statOf(pid)[1]);

export function cpuSeconds(pid) {
  const [user, system] = statOf(pid).slice(11, 13);
  return (Number(user) + Number(system)) / TICKS_PER_SECOND;
}

/** Of a process and its children, those that have ended too: for Postgres, the whole server. */
export function familyCpuSeconds(pid) {
  const [endedUser, endedSystem] = statOf(pid).slice(13, 15);
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean);
  const ended = (Number(endedUser) + Number(endedSystem)) / TICKS_PER_SECOND;
  try {
    return [pid, ...children].reduce((sum, member) => sum + cpuSeconds(member), ended);
  } catch (error) {
    // A child ended meanwhile, and its time has moved to the parent's account.
    if (!["ENOENT", "ESRCH"].includes(error.code)) throw error;
    return familyCpuSeconds(pid);
  }
}

const memoryMb = (pid, field) =>
  Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1024;

export const residentMb = (pid) => memoryMb(pid, "VmRSS");
export const peakResidentMb = (pid) => memoryMb(pid, "VmHWM");
