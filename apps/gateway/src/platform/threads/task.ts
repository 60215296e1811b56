import { OverQuota, Quota, Refusal } from "@loopgate/spec";

/** Names work that can be done on another thread. Its args and result must survive a structured clone. */
export interface Task<Args, Result> {
  name: string;
  /** Never set. It only carries the types. */
  signature?: (args: Args) => Result;
}

/** Whose work it is. Without a caller who can give up, it is done even while the process stops. */
export interface Requester {
  mindId: string;
  isAbandoned?: () => boolean;
  /** Nobody is waiting for the answer. Such work and requests take turns. */
  inBackground?: boolean;
}

/** The most that one piece of work may cost on a thread, and may load as one piece. */
interface ThreadLimits {
  cost: number;
  bytes: number;
}

/** The thread that serves does only cheap work. What turns out dearer throws OverQuota, and is done again elsewhere. */
export interface Threads {
  readonly isServing: boolean;
  readonly limits: ThreadLimits;
  /** Tries `here`, which must have committed nothing if it throws OverQuota. Then another thread does the task. */
  hereOrElsewhere<Args, Result>(
    task: Task<Args, Result>,
    args: Args,
    requester: Requester,
    here: () => Promise<Result>,
  ): Promise<Result>;
}

/** Throws OverQuota if so many bytes are too many for this thread. Call it before they are loaded or parsed. */
export function requireRoomFor({ limits }: Threads, bytes: number): void {
  if (bytes > limits.bytes) throw new OverQuota();
}

/** Does pure work that charges, and throws OverQuota if it is too dear for this thread. */
export function ifAffordable<Result>({ limits }: Threads, work: () => Result): Result {
  return new Quota(limits.cost).run(work);
}

/** A quota for a request's pure work, which may cost `total` in all. */
export function quotaOf({ threads, isAbandoned }: { threads: Threads; isAbandoned(): boolean }, total: number): Quota {
  return threads.isServing ? new Quota(threads.limits.cost) : new Quota(total, isAbandoned);
}

/** The answer to work that was dropped because its caller has gone, or the process is stopping. */
export function givenUp(): Refusal {
  return new Refusal("unavailable", "This gateway is stopping. Try again in a moment.", { retry_after: 1 });
}

export function tooCostly({ quota }: OverQuota): Refusal {
  const limit = quota?.limit ?? null;
  const detail = `This has reached the most that it may cost in all, ${limit?.toLocaleString("en-US")} units, and was stopped. Work on less data, or with fewer visits or cases.`;
  return new Refusal("too_costly", detail, { limit });
}
