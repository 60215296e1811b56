/** Work has cost more than its quota. */
export class OverQuota extends Error {
  constructor(readonly quota?: Quota) {
    super("The work has cost more than its quota.");
  }
}

/** What one request may cost in all. */
export const requestCosts = { simulation: 25_000_000, replay: 500_000_000 } as const;

let current: Quota | undefined;
let total = 0;

/**
 * What a whole transition or request may cost, in the units of an expression's meter: about five million a second.
 * Counting, unlike timing, gives the same verdict on every machine.
 */
export class Quota {
  spent = 0;
  isOver = false;

  /** `isCancelled` lets another thread stop the work. It is asked at every charge, so it must be cheap. */
  constructor(
    readonly limit: number,
    private readonly isCancelled?: () => boolean,
  ) {}

  /** Has this quota, and no other, pay for synchronous work. Throws OverQuota even if the work swallowed that. */
  run<Result>(work: () => Result): Result {
    const outer = current;
    current = this;
    try {
      const result = work();
      this.check();
      return result;
    } catch (error) {
      this.check();
      throw error;
    } finally {
      current = outer;
    }
  }

  spend(units: number): void {
    this.spent += units;
    this.isOver ||= this.spent > this.limit || this.isCancelled?.() === true;
    this.check();
  }

  private check(): void {
    if (this.isOver) throw new OverQuota(this);
  }
}

/** Pays for work from the quota that is running, if any. */
export function charge(units: number): void {
  total += units;
  current?.spend(units);
}

/** Counts work that no quota should stop, since it is done already or has to be. */
export function noteCost(units: number): void {
  total += units;
}

/** What it costs to parse, write or walk so much JSON. */
export function costOfBytes(bytes: number): number {
  return bytes / 8;
}

/** All that this thread has been charged. The difference of two readings is the cost of the work between them. */
export function totalCharged(): number {
  return total;
}
