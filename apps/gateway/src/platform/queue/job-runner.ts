import type { Logger } from "pino";
import type { Background } from "../background";
import { isOutage } from "../db/outage";
import type { Metrics } from "../metrics";
import type { DueItem, JobKind } from "./job-kind";
import { keyOf } from "./job-kind";

interface JobRunnerDeps {
  log: Logger;
  metrics: Metrics;
  background: Background;
}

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
    if (!failures[0]) return;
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

  private async take(item: DueItem): Promise<void> {
    const key = keyOf(item);
    const slow: Promise<unknown>[] = [];
    const waitUntil = (work: Promise<unknown>): void => {
      // Its failure is heard below, which may be later than it comes.
      work.catch(() => undefined);
      slow.push(work);
    };
    const committed = this.kind.run(this.deps, item, { waitUntil });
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
