// With a delay of 2^31 or more, setTimeout fires at once.
const LONGEST_TIMER_MS = 2_000_000_000;

/** One time limit over every part of an exchange. It is in real time: outside services do not share our clock. */
export class Deadline {
  private readonly at: number;

  constructor(ms: number) {
    this.at = performance.now() + ms;
  }

  get leftMs(): number {
    return Math.min(Math.max(Math.ceil(this.at - performance.now()), 0), LONGEST_TIMER_MS);
  }

  /** Gives up on `work`, without stopping it, when the time is up. */
  async race<Value>(work: Promise<Value>, late: () => Error): Promise<Value> {
    let timer: NodeJS.Timeout | undefined;
    const expiry = new Promise<never>((_resolve, reject) => {
      timer = setTimeout(() => reject(late()), this.leftMs);
    });
    try {
      return await Promise.race([work, expiry]);
    } finally {
      clearTimeout(timer);
    }
  }
}
