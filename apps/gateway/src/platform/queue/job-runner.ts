import type { Logger } from "pino";
import type { Background } from "../background";
import { isOutage } from "../db/outage";
import type { Metrics } from "../metrics";
import type { Task, Threads } from "../threads/task";
import type { DueItem, JobKind } from "./job-kind";
import { keyOf } from "./job-kind";

interface JobRunnerDeps {
  log: Logger;
  metrics: Metrics;
  background: Background;
  threads: Threads;
}

export const jobTask: Task<{ name: string; item: DueItem }, void> = { name: "job" };

/** Does the work that jobs of one kind name. A row that is already in hand here is not begun a second time. */
export class JobRunner<Deps extends JobRunnerDeps> {
  /** Resolves when `run` has; the row stays in hand until its slow work is over too. */
  private readonly inHand = new Map<string, Promise<unknown>>();

  constructor(
    private readonly kind: JobKind<Deps>,
    private readonly deps: Deps,
  ) {}

  /** Settles when all the work is over. Each row goes ahead whatever becomes of the others. */
  async run(items: DueItem[]): Promise<void> {
    if (this.deps.background.draining.aborted) return;
    const work = Promise.allSettled(
      items.filter((item) => !this.inHand.has(keyOf(item))).map((item) => this.take(item)),
    );
    this.deps.background.run(work);
    const failures = (await work).filter((result) => result.status === "rejected");
    if (!failures[0] || this.deps.background.draining.aborted) return;
    const err: unknown = failures[0].reason;
    const { name } = this.kind;
    this.deps.log[isOutage(err) ? "warn" : "error"]({ err, job: name, failed: failures.length }, "a job failed");
    this.deps.metrics.sweepFailures.inc({ duty: name });
    throw err;
  }

  /** Does all that is due now, without the queue. It does not wait for outside calls. */
  async runAllDue(): Promise<void> {
    for (const seen = new Set<string>(); ; ) {
      const items = (await this.kind.findDue(this.deps)).items.filter((item) => !seen.has(keyOf(item)));
      if (items.length === 0) return;
      this.run(items).catch(() => undefined);
      for (const item of items) seen.add(keyOf(item));
      await Promise.allSettled(items.map((item) => this.inHand.get(keyOf(item))));
    }
  }

  /** Resolves once the work on one row is committed, while any slow work goes on. */
  async runOne(item: DueItem): Promise<void> {
    await this.kind.run(this.deps, item, { waitUntil: (work) => this.deps.background.run(work) });
  }

  private async take(item: DueItem): Promise<void> {
    const { threads, background } = this.deps;
    const requester = { mindId: item.mind_id, inBackground: true, isAbandoned: () => background.draining.aborted };
    const hereOrElsewhere = (work: Promise<unknown>): Promise<void> =>
      threads.hereOrElsewhere(jobTask, { name: this.kind.name, item }, requester, async () => void (await work));
    const slow: Promise<unknown>[] = [];
    const waitUntil = (work: Promise<unknown>): void => {
      const done = hereOrElsewhere(work);
      // Its failure is heard below, which may be later than it comes.
      done.catch(() => undefined);
      slow.push(done);
    };
    const key = keyOf(item);
    const committed = hereOrElsewhere(this.kind.run(this.deps, item, { waitUntil }));
    this.inHand.set(key, committed);
    try {
      await committed;
      // Slow work may add more.
      for (const work of slow) await work;
    } finally {
      this.inHand.delete(key);
    }
  }
}
