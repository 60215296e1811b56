import type { Services } from "../../main/services";
import { isOutage } from "../db/outage";
import type { Duty } from "./sweep";

/** Runs one duty in this process: when it is rung, when its work falls due, and at its interval. Never twice at once. */
export class Sweeper {
  private timer: NodeJS.Timeout | undefined;
  private current: Promise<void> | undefined;
  private again = false;
  private stopped = false;
  /** Whether its last sweep succeeded. */
  healthy = false;

  constructor(
    private readonly duty: Duty,
    private readonly services: Services,
  ) {}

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
    const { duty, services } = this;
    if (this.stopped) return duty.everyMs;
    try {
      const dueAt = await duty.sweep(services);
      this.healthy = true;
      return Math.min(duty.everyMs, (dueAt ?? Number.POSITIVE_INFINITY) - services.clock.now());
    } catch (error) {
      this.healthy = false;
      services.metrics.sweepFailures.inc({ duty: duty.name });
      services.log[isOutage(error) ? "warn" : "error"](
        { duty: duty.name, err: error },
        "a sweep failed and will be repeated",
      );
      return Math.min(duty.everyMs, 1000);
    }
  }
}
