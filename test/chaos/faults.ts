import { setTimeout as pause } from "node:timers/promises";

export const WAVE_MS = 3000;
// Past a call's timeout and its grace; brief; and past a lease.
const WORKER_FREEZES_MS = [8000, 1500, 23_000, 1500];
// For a thawed worker to send or give up what it held.
const THAW_MS = 1000;

/** Gives the function that runs one wave: a fault of a process, of a server and of the outside service, overlapping. */
export function faultsOn(fleet, recorder, random, count) {
  const { postgres, redis, apis, workers } = fleet;
  let workerFreezes = 0;

  async function restart(member, signal) {
    await member.end(signal);
    await member.start();
  }
  async function freeze(member, ms) {
    member.signal("SIGSTOP");
    await pause(ms);
    member.signal("SIGCONT");
  }
  async function outage(stop, start, ms) {
    await stop();
    await pause(ms);
    await start();
  }
  const mood = (name) => async () => {
    await recorder.setMood(name);
    await pause(WAVE_MS / 2);
    await recorder.setMood("well");
  };

  const ofProcesses = {
    "kill -9 of a worker": ({ worker }) => restart(worker, "SIGKILL"),
    "kill -9 of an API process": ({ api }) => restart(api, "SIGKILL"),
    "SIGTERM to a process": ({ either }) => restart(either, "SIGTERM"),
    "frozen API process": ({ api, ms }) => freeze(api, 2 * ms),
    async "frozen worker"({ worker }) {
      fleet.frozen += 1;
      await freeze(worker, WORKER_FREEZES_MS[workerFreezes++ % WORKER_FREEZES_MS.length]);
      await fetch(`${worker.url}/healthz`);
      await pause(THAW_MS);
      fleet.frozen -= 1;
    },
  };
  const ofRedis = {
    "Redis flushed": () => redis.command("FLUSHALL"),
    "Redis killed": ({ ms }) => outage(redis.stop, redis.start, 2 * ms),
  };
  const ofServers = {
    ...(redis && ofRedis),
    "Postgres restarted": ({ ms }) => outage(postgres.halt, postgres.resume, ms / 2),
    "Postgres stopped at once": ({ ms }) => outage(postgres.crash, postgres.resume, ms / 2),
  };
  const ofService = { "slow service": mood("slow"), "cut replies": mood("cut"), "busy service": mood("busy") };
  const decks = [ofProcesses, ofServers, ofService].map((faults) => random.deck(Object.entries(faults)));

  return async () => {
    const faults = decks.map(async (deal) => {
      // Every choice is made before the first pause, so that the seed alone decides them.
      const [name, inflict] = deal();
      const [api, worker] = [random.pick(apis), random.pick(workers)];
      const choices = { api, worker, either: random.pick([api, worker]), ms: random.between(300, 1500) };
      await pause(random.between(200, WAVE_MS / 2));
      count(name);
      await inflict(choices);
    });
    // None may still be starting something when a failure has the run clean up.
    const failed = (await Promise.allSettled(faults)).find(({ status }) => status === "rejected");
    if (failed) throw failed.reason;
  };
}
