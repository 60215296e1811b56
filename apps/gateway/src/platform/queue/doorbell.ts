import type { Clock } from "../clock";
import type { JobQueue } from "./queue";

// The sweeps find later work in good time by themselves.
const HORIZON_MS = 1000;
// Jobs are dear, so the rings of a busy process share one.
const QUIET_MS = 20;

/** Asks a worker to do a duty without waiting for its next sweep. Ring after the commit; a ring never fails. */
export class Doorbell {
  /** For each duty rung just now: the earliest instant asked for since. */
  private readonly quiet = new Map<string, number | null>();

  constructor(
    private readonly queue: JobQueue,
    private readonly clock: Clock,
  ) {}

  ring(duty: string, at: number = this.clock.now()): void {
    const delayMs = Math.max(0, at - this.clock.now());
    if (delayMs > HORIZON_MS) return;
    if (this.quiet.has(duty)) {
      this.quiet.set(duty, Math.min(at, this.quiet.get(duty) ?? at));
      return;
    }
    this.quiet.set(duty, null);
    this.queue.add(duty, delayMs).catch(() => undefined);
    setTimeout(() => this.endQuiet(duty), QUIET_MS).unref();
  }

  private endQuiet(duty: string): void {
    const at = this.quiet.get(duty);
    this.quiet.delete(duty);
    if (typeof at === "number") this.ring(duty, at);
  }
}
