import type { Logger } from "pino";
import { reasonOf } from "../reason";
import { within } from "../within";
import type { DueItem } from "./job-kind";
import { type Backend, type BackendQueue, type BackendWorker, postgresBackend, redisBackend } from "./queue-backends";

const RECONNECT_MS = 500;
const ANSWER_MS = 5000;
const CLOSE_MS = 500;
const MAX_ADDS_UNDER_WAY = 100;

type OnJob = (name: string, items: DueItem[]) => Promise<void>;

interface Link {
  backend: Backend;
  queue?: BackendQueue;
  worker?: BackendWorker;
}

/**
 * BullMQ, on Redis or on Postgres. A job only names rows and may be lost, so at any fault the connection is thrown
 * away with all that waits on it, and a new one is made. Meanwhile the dispatcher does the work itself.
 */
export class JobQueue {
  private link: Link | undefined;
  private onJob: OnJob | undefined;
  private reconnect: NodeJS.Timeout | undefined;
  private faultReported = false;
  private addsUnderWay = 0;

  constructor(
    private readonly createBackend: (onFault: (error: Error) => void) => Backend,
    private readonly log: Logger,
  ) {}

  get connected(): boolean {
    return this.link?.queue !== undefined;
  }

  /** Resolves when the attempt is over. If it failed, others follow until one succeeds. */
  async connect(): Promise<void> {
    const link: Link = { backend: this.createBackend((error) => this.drop(link, error)) };
    this.link = link;
    await this.attempt(link, async () => {
      await link.backend.connect();
      if (this.link !== link) return;
      link.queue = link.backend.createQueue();
      await Promise.all([link.queue.waitUntilReady(), this.startWorker(link)]);
    });
    if (this.link !== link || !this.faultReported) return;
    this.faultReported = false;
    this.log.info("the job queue is back");
  }

  /** Gives the job's id. It never fails and never waits long for a server that is down: it gives no id instead. */
  async add(name: string, items: DueItem[]): Promise<string | undefined> {
    if (this.addsUnderWay >= MAX_ADDS_UNDER_WAY) return undefined;
    this.addsUnderWay += 1;
    const job = await this.ask((queue) => queue.add(name, items));
    this.addsUnderWay -= 1;
    return job?.id;
  }

  /** Whether a job is in the queue, and no worker has taken it yet. */
  async isWaiting(id: string | undefined): Promise<boolean> {
    return id !== undefined && (await this.ask((queue) => queue.getJobState(id))) === "waiting";
  }

  /** Takes jobs from now on, whenever the queue is within reach. A job ends when `onJob` settles. */
  async consume(onJob: OnJob): Promise<void> {
    this.onJob = onJob;
    const { link } = this;
    if (link?.queue) await this.attempt(link, () => this.startWorker(link));
  }

  /** Leaves new jobs to the other workers. Those that are under way go on. */
  async stopConsuming(): Promise<void> {
    this.onJob = undefined;
    await this.link?.worker?.pause(true);
  }

  /** The jobs that wait, which are none while the queue is out of reach. */
  async depth(): Promise<number> {
    return (await this.ask((queue) => queue.count())) ?? 0;
  }

  async close(): Promise<void> {
    clearTimeout(this.reconnect);
    const { link } = this;
    this.link = undefined;
    if (link) await closeLink(link);
  }

  private async startWorker(link: Link): Promise<void> {
    if (!this.onJob) return;
    link.worker = link.backend.createWorker(async (job) => this.onJob?.(job.name, job.data));
    await link.worker.waitUntilReady();
  }

  private async ask<Result>(question: (queue: BackendQueue) => Promise<Result>): Promise<Result | undefined> {
    const { link } = this;
    const queue = link?.queue;
    return queue && this.attempt(link, () => question(queue));
  }

  private async attempt<Result>(link: Link, work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await within(ANSWER_MS, work());
    } catch (error) {
      this.drop(link, error);
      return undefined;
    }
  }

  private drop(link: Link, error: unknown): void {
    if (this.link !== link) return;
    this.link = undefined;
    if (!this.faultReported)
      this.log.warn({ reason: reasonOf(error) }, "the job queue is out of reach; work goes on without it");
    this.faultReported = true;
    this.reconnect = setTimeout(() => void this.connect(), RECONNECT_MS);
    void closeLink(link);
  }
}

async function closeLink({ backend, queue, worker }: Link): Promise<void> {
  const briefly = (work: Promise<unknown>): Promise<unknown> => within(CLOSE_MS, work).catch(() => undefined);
  await briefly(Promise.all([worker?.close(true), queue?.close()]));
  await briefly(backend.disconnect());
}

/** `installId` keeps apart the installs that share a Redis. It does nothing until it is connected. */
export function createQueue(
  { redisUrl, databaseUrl }: { redisUrl: string | undefined; databaseUrl: string },
  installId: string,
  log: Logger,
): JobQueue {
  return new JobQueue(
    (onFault) => (redisUrl ? redisBackend(redisUrl, installId, onFault) : postgresBackend(databaseUrl, onFault)),
    log,
  );
}
