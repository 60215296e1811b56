export interface Job {
  key: string;
  /** It shares its batch with nothing. */
  alone: boolean;
}

export interface BatchLimits {
  atOnce: number;
  size: number;
}

/**
 * Gathers jobs into batches. Jobs with one key run in the order given, and never in two batches at once. Nothing waits
 * for company: a batch is whatever arrived while the one before was under way, so batches grow only under load.
 */
export class Batches<Item extends Job> {
  /** In the order of their turns. */
  private readonly waiting = new Map<string, Item[]>();
  private readonly busy = new Set<string>();
  private underWay = 0;
  private scheduled = false;

  constructor(
    private readonly limits: BatchLimits,
    /** Never rejects. */
    private readonly run: (batch: Item[]) => Promise<void>,
  ) {}

  add(item: Item): void {
    const line = this.waiting.get(item.key);
    if (line) line.push(item);
    else this.waiting.set(item.key, [item]);
    this.schedule();
  }

  private schedule(): void {
    if (this.scheduled) return;
    this.scheduled = true;
    setImmediate(() => {
      this.scheduled = false;
      while (this.underWay < this.limits.atOnce && this.startBatch());
    });
  }

  private startBatch(): boolean {
    const batch = this.takeBatch();
    if (batch.length === 0) return false;
    this.underWay += 1;
    void this.run(batch).finally(() => {
      this.underWay -= 1;
      for (const { key } of batch) this.busy.delete(key);
      if (this.waiting.size > 0) this.schedule();
    });
    return true;
  }

  private takeBatch(): Item[] {
    const batch: Item[] = [];
    for (const [key, line] of this.waiting) {
      const alone = line[0]?.alone;
      if (this.busy.has(key) || (alone && batch.length > 0)) continue;
      do batch.push(line.shift() as Item);
      while (!alone && batch.length < this.limits.size && line[0]?.alone === false);
      this.busy.add(key);
      // What is left of a long line goes to the back.
      this.waiting.delete(key);
      if (line.length > 0) this.waiting.set(key, line);
      if (alone || batch.length >= this.limits.size) break;
    }
    return batch;
  }
}
