import { setTimeout as pause } from "node:timers/promises";
import type { EventView, Page } from "@loopgate/spec";
import type { Db } from "../../platform/db/database";
import type { Signals } from "../../platform/signals/signals";
import { topics } from "../../platform/signals/signals";
import { readEvents, type Snapshot, takeSnapshot } from "./position";

// However busy the Mind, its streams cost this few rounds.
const ROUND_EVERY_MS = 250;
// In case a signal is lost.
const LOOK_AGAIN_MS = 2000;

/** One look at the log. Streams that have come equally far ask for the same pages, which are read once. */
export interface Round {
  snapshot: Promise<Snapshot>;
  read(seen: Snapshot, snapshot: Snapshot, seq: string): Promise<Page<EventView>>;
}

/** Paces all the live streams of one Mind in this process. */
export class Feed {
  streams = 0;
  private latest: Round | undefined;
  private upcoming: Promise<Round> | undefined;
  private rested: Promise<unknown> = Promise.resolve();
  private signalled = false;
  private wake = (): void => undefined;
  private readonly unsubscribe: () => void;

  constructor(
    private readonly deps: { db: Db; signals: Signals },
    private readonly mindId: string,
  ) {
    this.unsubscribe = deps.signals.subscribe(topics.mind(mindId), () => this.signal());
  }

  /** A round that began after `previous`, or else after this call. */
  async next(previous: Round | undefined): Promise<Round> {
    if (!previous) this.signal();
    else if (this.latest && this.latest !== previous) return this.latest;
    this.upcoming ??= this.beginWhenDue();
    return this.upcoming;
  }

  signal(): void {
    this.signalled = true;
    this.wake();
  }

  close(): void {
    this.unsubscribe();
  }

  private async beginWhenDue(): Promise<Round> {
    await this.rested;
    if (!this.signalled) {
      const timer = setTimeout(() => this.wake(), LOOK_AGAIN_MS).unref();
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
      clearTimeout(timer);
    }
    this.signalled = false;
    this.upcoming = undefined;
    this.latest = this.newRound();
    this.rested = Promise.allSettled([this.latest.snapshot, pause(ROUND_EVERY_MS, undefined, { ref: false })]);
    return this.latest;
  }

  private newRound(): Round {
    const { db } = this.deps;
    const pages = new Map<string, Promise<Page<EventView>>>();
    return {
      snapshot: takeSnapshot(db),
      read: (seen, snapshot, seq) => {
        const key = `${seen} ${snapshot} ${seq}`;
        const page =
          pages.get(key) ?? readEvents(db, this.mindId, seen, { snapshot, seq }).finally(() => pages.delete(key));
        pages.set(key, page);
        return page;
      },
    };
  }
}
