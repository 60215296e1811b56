import { availableParallelism } from "node:os";
import { OverQuota } from "@loopgate/spec";
import type { ThreadSetUp } from "./side-thread";
import { SideThread } from "./side-thread";
import type { Requester, Task, Threads } from "./task";
import { givenUp } from "./task";

// Two even on one core, so that one Mind's costly work does not wait for another's.
const MOST_THREADS = Math.min(Math.max(availableParallelism() - 1, 2), 4);
const LOOK_MS = 100;
const IDLE_MS = 60_000;
/** How long a request's costly work may go on once the process has begun to stop. */
const GRACE_MS = 3000;

interface Work extends Requester {
  name: string;
  args: unknown;
  abandoned: Uint8Array;
  settle(result: Promise<unknown>): void;
}

interface Slot {
  thread: SideThread;
  /** The work whose turn it is. */
  turn?: Work;
  last?: { mindId: string; at: number };
}

/** Hands costly work to a few threads, which start when first needed. Minds take turns, and each has one at a time. */
export class ThreadPool implements Threads {
  readonly isServing = true;
  /** About 12 ms of work, and as much JSON as can be read in that time. */
  readonly limits = { cost: 60_000, bytes: 256 * 1024 };
  private readonly slots = new Set<Slot>();
  private readonly threads = new Set<SideThread>();
  /** By Mind, in the order of their turns. */
  private readonly lines = new Map<string, Work[]>();
  private readonly underWay = new Set<Work>();
  private looking: NodeJS.Timeout | undefined;
  private drainingSince: number | undefined;

  constructor(private readonly setUp: ThreadSetUp) {}

  async hereOrElsewhere<Args, Result>(
    { name }: Task<Args, Result>,
    args: Args,
    requester: Requester,
    here: () => Promise<Result>,
  ): Promise<Result> {
    try {
      return await here();
    } catch (error) {
      if (!(error instanceof OverQuota)) throw error;
    }
    return new Promise((resolve) => {
      const work = {
        ...requester,
        name,
        args,
        abandoned: new Uint8Array(new SharedArrayBuffer(1)),
        settle: resolve as Work["settle"],
      };
      if (!this.lines.get(work.mindId)?.push(work)) this.lines.set(work.mindId, [work]);
      this.looking ??= setInterval(() => this.look(), LOOK_MS).unref();
      this.giveTurns();
    });
  }

  beginDraining(): void {
    this.drainingSince = performance.now();
    for (const thread of this.threads) thread.tell("drain");
  }

  /** Resolves once the threads have finished the calls that they were making. */
  async stop(): Promise<void> {
    for (const thread of this.threads) thread.tell("stop");
    await Promise.all(Array.from(this.threads, (thread) => thread.ended));
  }

  async terminate(): Promise<void> {
    await Promise.all(Array.from(this.threads, (thread) => thread.terminate()));
  }

  private giveTurns(): void {
    for (const [mindId, line] of this.lines) {
      if ([...this.slots].some(({ turn }) => turn?.mindId === mindId)) continue;
      const slot = this.freeSlot(mindId);
      if (!slot) return;
      const work = line.shift() as Work;
      // A Mind's requests do not wait for the whole of its backlog, nor its backlog for its requests.
      const other = line.findIndex(({ inBackground }) => inBackground !== work.inBackground);
      if (other > 0) line.unshift(...line.splice(other, 1));
      this.lines.delete(mindId);
      if (line.length > 0) this.lines.set(mindId, line);
      this.begin(slot, work);
    }
  }

  /** A Mind's last thread may still have its case in memory. */
  private freeSlot(mindId: string): Slot | undefined {
    const free = [...this.slots].filter(({ turn }) => !turn);
    const known = free.find(({ last }) => last?.mindId === mindId) ?? free[0];
    if (known || this.slots.size >= MOST_THREADS) return known;
    const slot = { thread: new SideThread(this.setUp) };
    if (this.drainingSince !== undefined) slot.thread.tell("drain");
    this.slots.add(slot);
    this.threads.add(slot.thread);
    void slot.thread.ended.then(() => {
      this.slots.delete(slot);
      this.threads.delete(slot.thread);
      this.giveTurns();
    });
    return slot;
  }

  private begin(slot: Slot, work: Work): void {
    slot.turn = work;
    this.underWay.add(work);
    const done = slot.thread.run(work.name, work.args, work.abandoned).finally(() => {
      this.underWay.delete(work);
      this.endTurn(slot, work);
    });
    work.settle(done);
  }

  private endTurn(slot: Slot, work: Work): void {
    if (slot.turn !== work) return;
    slot.turn = undefined;
    slot.last = { mindId: work.mindId, at: performance.now() };
    // Whoever came while it worked goes first.
    const line = this.lines.get(work.mindId);
    if (line && this.lines.delete(work.mindId)) this.lines.set(work.mindId, line);
    this.giveTurns();
  }

  private look(): void {
    const now = performance.now();
    const isOutOfGrace = now - (this.drainingSince ?? now) > GRACE_MS;
    const isGone = ({ isAbandoned }: Work): boolean => isAbandoned !== undefined && (isOutOfGrace || isAbandoned());
    for (const work of this.underWay) if (isGone(work)) work.abandoned[0] = 1;
    for (const [mindId, line] of this.lines) {
      const [gone, staying] = [line.filter(isGone), line.filter((work) => !isGone(work))];
      for (const work of gone) work.settle(Promise.reject(givenUp()));
      if (staying.length > 0) this.lines.set(mindId, staying);
      else this.lines.delete(mindId);
    }
    for (const slot of this.slots) {
      const { thread, turn, last } = slot;
      if (turn && thread.hasOnlyWaited()) this.endTurn(slot, turn);
      else if (!turn && thread.isIdle && now - (last?.at ?? now) > IDLE_MS && this.slots.delete(slot))
        thread.tell("stop");
    }
    if (this.slots.size > 0) return;
    clearInterval(this.looking);
    this.looking = undefined;
  }
}
