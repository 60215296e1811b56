export interface Batched {
  key: string;
  /** It shares its batch with nothing. */
  alone: boolean;
}

export interface BatchLimits {
  atOnce: number;
  size: number;
}

const LONGEST_PAUSE_MS = 250;

/**
 * Gathers items into batches. Items with one key run in the order given, and never in two batches at once. Nothing waits
 * for company: a batch is whatever arrived while the one before was under way, so batches grow only under load.
 */
export class Batches<Item extends Batched> {
  /** In the order of their turns. */
  private readonly waiting = new Map<string, Item[]>();
  private readonly busy = new Set<string>();
  /** Since when each key has had items put back. */
  private readonly blockedSince = new Map<string, number>();
  private underWay = 0;
  private scheduled = false;

  constructor(
    private readonly limits: BatchLimits,
    /** Never rejects. Gives the items that cannot run yet, in their order. */
    private readonly run: (batch: Item[]) => Promise<Item[]>,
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
    void this.run(batch).then((blocked) => {
      this.underWay -= 1;
      for (const item of blocked.toReversed())
        this.waiting.set(item.key, [item, ...(this.waiting.get(item.key) ?? [])]);
      const blockedKeys = new Set(blocked.map(({ key }) => key));
      for (const key of blockedKeys) this.pause(key);
      for (const { key } of batch) {
        if (blockedKeys.has(key)) continue;
        this.busy.delete(key);
        this.blockedSince.delete(key);
      }
      if (this.waiting.size > 0) this.schedule();
    });
    return true;
  }

  /** The pause grows with the wait so far: another process is done in a moment, and a person at `psql` may not be. */
  private pause(key: string): void {
    const since = this.blockedSince.get(key) ?? performance.now();
    this.blockedSince.set(key, since);
    setTimeout(
      () => {
        this.busy.delete(key);
        this.schedule();
      },
      Math.min((performance.now() - since) / 8, LONGEST_PAUSE_MS),
    ).unref();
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
