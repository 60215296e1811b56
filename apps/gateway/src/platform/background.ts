import type { Logger } from "pino";

/** Work that nobody awaits, kept track of so that a stop can let it finish. */
export class Background {
  private readonly running = new Set<Promise<unknown>>();
  private readonly stopping = new AbortController();

  constructor(private readonly log: Logger) {}

  /** Aborted when the process begins to stop: take on nothing new, and end long waits and streams. */
  get draining(): AbortSignal {
    return this.stopping.signal;
  }

  run(work: Promise<unknown>): void {
    const tracked = work
      .catch((error: unknown) => this.log.error({ err: error }, "background work failed"))
      .finally(() => this.running.delete(tracked));
    this.running.add(tracked);
  }

  beginDraining(): void {
    this.stopping.abort();
  }

  async settled(): Promise<void> {
    while (this.running.size > 0) await Promise.all(this.running);
  }
}
