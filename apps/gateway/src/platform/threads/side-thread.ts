import type { EventLoopUtilization } from "node:perf_hooks";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import type { Clock } from "../clock";
import type { Metrics } from "../metrics";
import { reasonOf } from "../reason";
import type { FromThread, ToThread } from "./messages";
import { fromPlainError } from "./messages";

/** A case holds up to 16 MiB of JSON, which as objects can take twenty times that. Past this, the thread alone dies. */
const HEAP_MB = 512;
/** By default a heap may grow to four times what is in use before it is collected, and every thread has one. */
const HEAP_GROWTH = "--heap-growing-percent=50";

export interface ThreadSetUp {
  /** The built program that calls `serveTasks`. */
  file: string;
  workerData: unknown;
  clock: Clock;
  metrics: Metrics;
}

/** One thread beside the serving one, as that one sees it. */
export class SideThread {
  readonly ended: Promise<void>;
  private readonly worker: Worker;
  private readonly unanswered = new Map<number, (reply: Omit<FromThread, "id" | "counts">) => void>();
  private tasksSent = 0;
  private isUp = false;
  private load: EventLoopUtilization | undefined;

  constructor(private readonly setUp: ThreadSetUp) {
    const { file, workerData, metrics } = setUp;
    setFlagsFromString(HEAP_GROWTH);
    this.worker = new Worker(file, { workerData, resourceLimits: { maxOldGenerationSizeMb: HEAP_MB } });
    this.worker.on("message", ({ id, counts, ...reply }: FromThread) => {
      this.isUp = true;
      metrics.add(counts);
      this.unanswered.get(id)?.(reply);
      this.unanswered.delete(id);
    });
    let cause = "it was stopped";
    this.worker.on("error", (error) => {
      cause = reasonOf(error);
    });
    this.ended = new Promise((resolve) => this.worker.once("exit", resolve)).then(() => {
      for (const answer of this.unanswered.values())
        answer({ error: { message: `A thread ended in mid-task: ${cause}` } });
    });
  }

  get isIdle(): boolean {
    return this.unanswered.size === 0;
  }

  /** Whether it has only waited since this was last asked: for a lock, an outside service or a case's end. */
  hasOnlyWaited(): boolean {
    const { eventLoopUtilization } = this.worker.performance;
    const before = this.load;
    this.load = eventLoopUtilization();
    return this.isUp && before !== undefined && eventLoopUtilization(this.load, before).utilization < 0.02;
  }

  run(name: string, args: unknown, abandoned: Uint8Array): Promise<unknown> {
    const id = ++this.tasksSent;
    this.load = undefined;
    return new Promise((resolve, reject) => {
      this.tell({ id, name, args, abandoned, clockOffset: this.setUp.clock.now() - Date.now() });
      this.unanswered.set(id, ({ result, error }) => (error ? reject(fromPlainError(error)) : resolve(result)));
    });
  }

  tell(message: ToThread): void {
    this.worker.postMessage(message);
  }

  async terminate(): Promise<void> {
    await this.worker.terminate();
  }
}
