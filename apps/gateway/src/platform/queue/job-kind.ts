/** A row that has fallen due: its ids, and something that differs each time that it falls due, such as the instant. */
export interface DueItem {
  mind_id: string;
}

export interface DueItems<Item> {
  items: Item[];
  /** Some were left out, to keep one Mind's backlog from filling the queue. */
  more: boolean;
  /** When the next falls due, if that is known. */
  next: number | null;
}

export interface Job {
  /** Keeps the job active until slow work that `run` has set going is over, such as an outside call. */
  waitUntil(work: Promise<unknown>): void;
}

/** Work whose backlog is rows in Postgres. The dispatcher finds them, and a job carries their ids to a worker. */
export interface JobKind<Deps, Item extends DueItem = DueItem> {
  name: string;
  findDue: (deps: Deps) => Promise<DueItems<Item>>;
  /** Resolves once the work is committed. A job may come twice, so it does nothing if the item is no longer due. */
  run(deps: Deps, item: Item, job: Job): Promise<unknown>;
}

/** The dispatcher looks this often by itself, so only work that is due sooner needs `topics.due`. */
export const LOOK_EVERY_MS = 1000;

export function keyOf(item: DueItem): string {
  return Object.values(item).join();
}
