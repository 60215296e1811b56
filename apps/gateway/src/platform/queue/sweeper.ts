import type { Logger } from "pino";
import type { Clock } from "../clock";
import { isOutage } from "../db/outage";
import type { Metrics } from "../metrics";
import type { Signals } from "../signals/signals";
import { topics } from "../signals/signals";
import type { Duty } from "./duty";

// The signals of a busy gateway share one sweep.
const QUIET_MS = 20;

export interface SweeperDeps {
  clock: Clock;
  log: Logger;
  metrics: Metrics;
  signals: Signals;
}

/** Runs one duty in this process: when it is signalled, when its work falls due, and at its interval. Never twice at once. */
export class Sweeper<Deps extends SweeperDeps> {
  private timer: NodeJS.Timeout | undefined;
  private current: Promise<void> | undefined;
  private again = false;
  private sweptAt = 0;
  private soon: NodeJS.Timeout | undefined;
  private stopped = false;
  /** Whether its last sweep succeeded. */
  healthy = false;

  constructor(
    private readonly duty: Duty<Deps>,
    private readonly deps: Deps,
  ) {
    deps.signals.subscribe(topics.due(duty.name), () => this.runSoon());
  }

  /** Resolves once a sweep that began after this call has found nothing more that is due. */
  run(): Promise<void> {
    this.again = true;
    this.current ??= this.sweepWhileDue();
    return this.current;
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await this.current;
    clearTimeout(this.timer);
  }

  private runSoon(): void {
    this.soon ??= setTimeout(
      () => {
        this.soon = undefined;
        void this.run();
      },
      Math.max(0, this.sweptAt + QUIET_MS - performance.now()),
    ).unref();
  }

  private async sweepWhileDue(): Promise<void> {
    clearTimeout(this.timer);
    let pauseMs = 0;
    do {
      this.again = false;
      pauseMs = await this.sweepOnce();
    } while (!this.stopped && (this.again || pauseMs <= 0));
    this.current = undefined;
    if (!this.stopped) this.timer = setTimeout(() => void this.run(), pauseMs);
  }

  private async sweepOnce(): Promise<number> {
    const { duty, deps } = this;
    if (this.stopped) return duty.everyMs;
    this.sweptAt = performance.now();
    try {
      const dueAt = await duty.sweep(deps);
      this.healthy = true;
      return Math.min(duty.everyMs, (dueAt ?? Number.POSITIVE_INFINITY) - deps.clock.now());
    } catch (error) {
      this.healthy = false;
      deps.metrics.sweepFailures.inc({ duty: duty.name });
      deps.log[isOutage(error) ? "warn" : "error"](
        { duty: duty.name, err: error },
        "a sweep failed and will be repeated",
      );
      return Math.min(duty.everyMs, 1000);
    }
  }
}
