import { setTimeout as pause } from "node:timers/promises";

/** Lets large pieces of work that must be done on this thread go one at a time, with room for all else between them. */
export class Turns {
  /** By owner, in the order of their turns. */
  private readonly lines = new Map<unknown, (() => void)[]>();
  private isGiving = false;

  /** The turn lasts until the caller next waits for I/O. */
  take(owner: unknown): Promise<void> {
    return new Promise((resolve) => {
      if (!this.lines.get(owner)?.push(resolve)) this.lines.set(owner, [resolve]);
      if (!this.isGiving) void this.giveAll();
    });
  }

  private async giveAll(): Promise<void> {
    this.isGiving = true;
    // A line that is put back is met again.
    for (const [owner, line] of this.lines) {
      this.lines.delete(owner);
      const began = performance.now();
      line.shift()?.();
      if (line.length > 0) this.lines.set(owner, line);
      await pause(0);
      await pause(performance.now() - began);
    }
    this.isGiving = false;
  }
}
