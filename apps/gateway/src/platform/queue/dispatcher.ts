import type { Clock } from "../clock";
import type { DueItem, JobKind } from "./job-kind";
import { keyOf } from "./job-kind";
import type { JobQueue } from "./queue";

// Jobs are dear, so each names many rows. All are one Mind's, so that it waits for no other's.
const ITEMS_PER_JOB = 125;
/** A row that is still due this long after its job was taken is given a new job: the first was lost, or failed. */
const REPAIR_MS = 3000;
const REFILL_MS = { moving: 25, stalled: 250 };

interface SentJob {
  at: number;
  /** Undefined if the queue was out of reach. */
  id: Promise<string | undefined>;
}

interface DispatcherDeps {
  queue: JobQueue;
  clock: Clock;
}

/** Finds what is due of one kind of job, and enqueues each row once. One process at a time does so. */
export class Dispatcher<Deps extends DispatcherDeps> {
  /** By the key of each row that was due at the last look. */
  private sent = new Map<string, SentJob>();

  constructor(
    private readonly kind: JobKind<Deps>,
    private readonly deps: Deps,
    /** Does a job's work in this process, which keeps everything going while the queue is out of reach. */
    private readonly runHere: (items: DueItem[]) => void,
  ) {}

  /** Gives the instant at which to look again, if it knows one. */
  async dispatch(): Promise<number | null> {
    const lost = await this.lostJobs();
    const { items, more, next } = await this.kind.findDue(this.deps);
    const stillSent = new Map<string, SentJob>();
    const unsentByMind = new Map<string, DueItem[]>();
    for (const item of items) {
      const key = keyOf(item);
      const job = this.sent.get(key);
      if (job && !lost.has(job)) stillSent.set(key, job);
      else if (!unsentByMind.get(item.mind_id)?.push(item)) unsentByMind.set(item.mind_id, [item]);
    }
    const hasMoved = stillSent.size < this.sent.size || unsentByMind.size > 0;
    this.sent = stillSent;
    for (const unsent of unsentByMind.values()) while (unsent.length > 0) this.send(unsent.splice(0, ITEMS_PER_JOB));
    if (!more) return next;
    return Math.min(
      this.deps.clock.now() + REFILL_MS[hasMoved ? "moving" : "stalled"],
      next ?? Number.POSITIVE_INFINITY,
    );
  }

  private send(items: DueItem[]): void {
    const job = { at: performance.now(), id: this.deps.queue.add(this.kind.name, items) };
    for (const item of items) this.sent.set(keyOf(item), job);
    void job.id.then((id) => id === undefined && this.runHere(items));
  }

  private async lostJobs(): Promise<Set<SentJob>> {
    const old = [...new Set(this.sent.values())].filter(({ at }) => performance.now() - at > REPAIR_MS);
    const isWaiting = await Promise.all(old.map(async (job) => this.deps.queue.isWaiting(await job.id)));
    return new Set(old.filter((_job, index) => !isWaiting[index]));
  }
}
