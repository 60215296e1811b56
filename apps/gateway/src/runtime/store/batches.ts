/**
 * Heavy items go one batch at a time, so that they cannot take every connection or all of the thread. A stalled item
 * may have to wait in the database, so it shares its batch with no other key.
 */
export type Pace = "light" | "heavy" | "stalled";

export interface Batched {
  key: string;
  /** It shares its batch with nothing. */
  alone: boolean;
  pace: Pace;
  /** If it is put back: how long its key rests first. */
  restMs?: number;
}

export interface BatchLimits {
  atOnce: Record<Pace, number>;
  size: number;
}

/**
 * Gathers items into batches. Items with one key run in the order given, and never in two batches at once. Nothing
 * waits for company: a batch is whatever arrived while the one before was under way, so batches grow only under load.
 */
export class Batches<Item extends Batched> {
  /** In the order of their turns. */
  private readonly waiting = new Map<string, Item[]>();
  private readonly busy = new Set<string>();
  private readonly underWay: Record<Pace, number> = { light: 0, heavy: 0, stalled: 0 };
  private scheduled = false;

  constructor(
    private readonly limits: BatchLimits,
    /** Never rejects. Gives the items that must be put back, in their order. */
    private readonly run: (batch: Item[]) => Promise<Item[]>,
  ) {}

  add(item: Item): void {
    if (!this.waiting.get(item.key)?.push(item)) this.waiting.set(item.key, [item]);
    this.schedule();
  }

  /** Adds to a batch of one key, which is under way, the items of that key that have arrived since. */
  topUp(batch: Item[]): void {
    const { key, pace, alone } = batch[0] as Item;
    const line = this.waiting.get(key) ?? [];
    if (!alone) this.fill(batch, line, pace);
    if (line.length === 0) this.waiting.delete(key);
  }

  private schedule(): void {
    if (this.scheduled) return;
    this.scheduled = true;
    setImmediate(() => {
      this.scheduled = false;
      this.startAll();
    });
  }

  private startAll(): void {
    for (const pace of ["light", "heavy", "stalled"] as const) {
      while (this.underWay[pace] < this.limits.atOnce[pace] && this.startBatch(pace));
    }
  }

  private startBatch(pace: Pace): boolean {
    const batch = this.takeBatch(pace);
    if (batch.length === 0) return false;
    this.underWay[pace] += 1;
    void this.run(batch).then((left) => {
      this.underWay[pace] -= 1;
      this.putBack(batch, left);
      if (left.length === 0) this.startAll();
    });
    return true;
  }

  private putBack(batch: Item[], left: Item[]): void {
    const leftByKey = new Map<string, Item[]>();
    for (const item of left) if (!leftByKey.get(item.key)?.push(item)) leftByKey.set(item.key, [item]);
    for (const [key, items] of leftByKey) this.waiting.set(key, [...items, ...(this.waiting.get(key) ?? [])]);
    for (const key of new Set(batch.map((item) => item.key))) {
      const restMs = leftByKey.get(key)?.[0]?.restMs;
      if (restMs === undefined) this.release(key);
      else setTimeout(() => this.release(key), restMs).unref();
    }
  }

  private release(key: string): void {
    this.busy.delete(key);
    if (this.waiting.size > 0) this.schedule();
  }

  private takeBatch(pace: Pace): Item[] {
    const batch: Item[] = [];
    for (const [key, line] of this.waiting) {
      const alone = line[0]?.alone;
      if (this.busy.has(key) || line[0]?.pace !== pace || (alone && batch.length > 0)) continue;
      batch.push(line.shift() as Item);
      if (!alone) this.fill(batch, line, pace);
      this.busy.add(key);
      // What is left of a long line goes to the back.
      this.waiting.delete(key);
      if (line.length > 0) this.waiting.set(key, line);
      if (alone || pace === "stalled" || batch.length >= this.limits.size) break;
    }
    return batch;
  }

  private fill(batch: Item[], line: Item[], pace: Pace): void {
    const joins = (next: Item | undefined): boolean =>
      next?.alone === false && (pace !== "light" || next.pace === pace);
    while (batch.length < this.limits.size && joins(line[0])) batch.push(line.shift() as Item);
  }
}
