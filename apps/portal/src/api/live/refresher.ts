import { Changes } from "./changes";

/** Long enough to take in the events of one transaction, and too short to notice. */
const GATHER_MS = 80;
const REST_MS = 1500;

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * Turns any number of events into few refreshes: one soon after a quiet spell, and then a rest after each has
 * finished, so a slow gateway is asked less often. The last event is always followed by a refresh.
 */
export class Refresher {
  #pending: Changes | undefined;
  #isBusy = false;

  constructor(private readonly refresh: (changes: Changes) => Promise<void>) {}

  /** The changes that the next refresh will cover, to be added to. */
  upcoming(): Changes {
    this.#pending ??= new Changes();
    if (!this.#isBusy) void this.#drain();
    return this.#pending;
  }

  async #drain(): Promise<void> {
    this.#isBusy = true;
    try {
      await pause(GATHER_MS);
      while (this.#pending) {
        const changes = this.#pending;
        this.#pending = undefined;
        await this.refresh(changes);
        await pause(REST_MS);
      }
    } finally {
      this.#isBusy = false;
    }
  }
}
