import { parentPort } from "node:worker_threads";
import type { Clock } from "../clock";
import type { Metrics } from "../metrics";
import type { FromThread, TaskMessage, ToThread } from "./messages";
import { toPlainError } from "./messages";
import type { Task, Threads } from "./task";

/** What a side thread may do. Its cost is about ten seconds of work: a transaction may be idle no longer. */
export const onSideThread: Threads = {
  isServing: false,
  limits: { cost: 50_000_000, bytes: Number.POSITIVE_INFINITY },
  hereOrElsewhere: (_task, _args, _requester, here) => here(),
};

const COUNTS_EVERY_MS = 5000;

let clockOffset = 0;

/** Follows the serving thread's clock. */
export const sideThreadClock: Clock = { now: () => Date.now() + clockOffset };

type TaskEntry = [name: string, run: (args: never, isAbandoned: () => boolean) => Promise<unknown>];

export function taskEntry<Args, Result>(
  { name }: Task<Args, Result>,
  run: (args: Args, isAbandoned: () => boolean) => Promise<Result>,
): TaskEntry {
  return [name, run];
}

interface Server {
  tasks: TaskEntry[];
  metrics: Metrics;
  drain(): void;
  stop(): Promise<void>;
}

/** Makes this thread do the tasks that the serving one sends. */
export function serveTasks({ tasks, metrics, drain, stop }: Server): void {
  const byName = new Map(tasks);
  const reply = async (message: Omit<FromThread, "counts">): Promise<void> =>
    parentPort?.postMessage({ ...message, counts: await metrics.takeCounts() });
  const run = async ({ id, name, args, abandoned, ...message }: TaskMessage): Promise<void> => {
    clockOffset = message.clockOffset;
    try {
      await reply({ id, result: await byName.get(name)?.(args as never, () => Atomics.load(abandoned, 0) === 1) });
    } catch (error) {
      await reply({ id, error: toPlainError(error) });
    }
  };
  parentPort?.on("message", (message: ToThread) => {
    if (message === "drain") drain();
    else if (message === "stop")
      void stop()
        .then(() => reply({ id: 0 }))
        .finally(() => process.exit());
    else void run(message);
  });
  // Says that it is up, and passes on what the calls that it makes by itself have counted.
  void reply({ id: 0 });
  setInterval(() => void reply({ id: 0 }), COUNTS_EVERY_MS);
}
