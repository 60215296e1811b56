import type { Job } from "../../platform/queue/job-kind";

export interface Lane {
  mind_id: string;
  lane: string;
}

/** Frees a place. Calling it twice frees it once. */
export type Leave = () => void;

/** Calls under way in one process. A slow service fills its own lane, and a busy Mind its own share, and no more. */
export const callCaps = { lane: 64, mind: 256, process: 2048 } as const;

const laneKey = ({ mind_id, lane }: Lane): string => `${mind_id}/${lane}`;

export class Places {
  private readonly taken = new Map<string, number>();
  /** Who waits for a place, by lane, in the order of the lanes' turns. */
  private readonly lines = new Map<string, { lane: Lane; waiting: ((leave?: Leave) => void)[] }>();
  private total = 0;
  private isClosed = false;

  /** Gives no place if the lane is full, or others wait for one. */
  tryTake(lane: Lane): Leave | undefined {
    return this.hasRoom(lane) && !this.lines.has(laneKey(lane)) ? this.take(lane) : undefined;
  }

  /** For a lane in which `tryTake` has just failed. Gives no place if this process makes no more calls. */
  private async waitFor(lane: Lane): Promise<Leave | undefined> {
    if (this.isClosed) return undefined;
    const line = this.lines.get(laneKey(lane)) ?? { lane, waiting: [] };
    this.lines.set(laneKey(lane), line);
    return new Promise((resolve) => line.waiting.push(resolve));
  }

  /** Runs `use` with a place: at once if one is free, and else later, as part of the job. */
  async whenFree(lane: Lane, job: Job, use: (leave: Leave) => Promise<unknown>): Promise<void> {
    const leave = this.tryTake(lane);
    if (leave) await use(leave);
    else job.waitUntil(this.waitFor(lane).then((later) => later && use(later)));
  }

  close(): void {
    this.isClosed = true;
    for (const { waiting } of this.lines.values()) for (const resolve of waiting) resolve();
    this.lines.clear();
  }

  private hasRoom(lane: Lane): boolean {
    const used = (key: string): number => this.taken.get(key) ?? 0;
    if (this.isClosed || this.total >= callCaps.process) return false;
    return used(laneKey(lane)) < callCaps.lane && used(lane.mind_id) < callCaps.mind;
  }

  private take(lane: Lane): Leave {
    let held = true;
    this.count(lane, 1);
    return () => {
      if (!held) return;
      held = false;
      this.count(lane, -1);
      this.passOn();
    };
  }

  /** The lane that gets the free place goes to the back. */
  private passOn(): void {
    for (const [key, line] of this.lines) {
      if (!this.hasRoom(line.lane)) continue;
      line.waiting.shift()?.(this.take(line.lane));
      this.lines.delete(key);
      if (line.waiting.length > 0) this.lines.set(key, line);
      return;
    }
  }

  private count(lane: Lane, change: number): void {
    this.total += change;
    for (const key of [lane.mind_id, laneKey(lane)]) {
      const count = (this.taken.get(key) ?? 0) + change;
      if (count === 0) this.taken.delete(key);
      else this.taken.set(key, count);
    }
  }
}
