import { setTimeout as pause } from "node:timers/promises";

/** After a turn the thread is left to all else for this many times as long. */
const REST = 3;

/** Lets large pieces of work that must be done on this thread go one at a time, with room for all else between them. */
export class Turns {
  /** By Mind, in the order of their turns. */
  private readonly lines = new Map<string, (() => void)[]>();
  private isGiving = false;

  /** The turn lasts until the caller next waits for I/O. */
  take(mindId: string): Promise<void> {
    return new Promise((resolve) => {
      if (!this.lines.get(mindId)?.push(resolve)) this.lines.set(mindId, [resolve]);
      if (!this.isGiving) void this.giveAll();
    });
  }

  private async giveAll(): Promise<void> {
    this.isGiving = true;
    // A line that is put back is met again.
    for (const [mindId, line] of this.lines) {
      this.lines.delete(mindId);
      const began = performance.now();
      line.shift()?.();
      if (line.length > 0) this.lines.set(mindId, line);
      await pause(0);
      await pause(REST * (performance.now() - began));
    }
    this.isGiving = false;
  }
}
