import type { Logger } from "pino";
import type { Settings } from "../../main/settings";
import { reasonOf } from "../reason";
import { within } from "../within";
import { type Backend, type BackendQueue, type BackendWorker, postgresBackend, redisBackend } from "./queue-backends";

const RECONNECT_MS = 500;
const ANSWER_MS = 5000;
const CLOSE_MS = 500;
const MAX_ADDS_UNDER_WAY = 100;
// So many jobs wait only while no worker runs, and a worker begins by sweeping every duty anyway.
const MAX_DEPTH = 500;
const ADDS_BETWEEN_COUNTS = 100;

interface Link {
  backend: Backend;
  queue?: BackendQueue;
  worker?: BackendWorker;
}

/**
 * BullMQ, on Redis or on Postgres. A job is only a duty's name and may be lost, so at any fault the connection is
 * thrown away with all that waits on it, and a new one is made. Meanwhile the sweeps carry the work.
 */
export class JobQueue {
  private link: Link | undefined;
  private onJob: ((duty: string) => void) | undefined;
  private reconnect: NodeJS.Timeout | undefined;
  private faultReported = false;
  private addsUnderWay = 0;
  private adds = 0;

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

  /** Never fails and never waits for a server that is down: the job is lost instead. */
  async add(duty: string, delay: number): Promise<void> {
    const { link } = this;
    const queue = link?.queue;
    if (!queue || this.addsUnderWay >= MAX_ADDS_UNDER_WAY) return;
    this.addsUnderWay += 1;
    await this.attempt(link, async () => {
      if (this.adds++ % ADDS_BETWEEN_COUNTS === 0 && (await queue.count()) > MAX_DEPTH) await queue.drain(true);
      await queue.add(duty, {}, { delay });
    });
    this.addsUnderWay -= 1;
  }

  /** Takes jobs from now on, whenever the queue is within reach. */
  async consume(onJob: (duty: string) => void): Promise<void> {
    this.onJob = onJob;
    const { link } = this;
    if (link?.queue) await this.attempt(link, () => this.startWorker(link));
  }

  /** The jobs that wait, which are none while the queue is out of reach. */
  async depth(): Promise<number> {
    const { link } = this;
    const queue = link?.queue;
    return (queue && (await this.attempt(link, () => queue.count()))) ?? 0;
  }

  async close(): Promise<void> {
    clearTimeout(this.reconnect);
    const { link } = this;
    this.link = undefined;
    if (link) await closeLink(link);
  }

  private async startWorker(link: Link): Promise<void> {
    if (!this.onJob) return;
    link.worker = link.backend.createWorker(async (job) => this.onJob?.(job.name));
    await link.worker.waitUntilReady();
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
    if (!this.faultReported) this.log.warn({ reason: reasonOf(error) }, "the job queue is out of reach; sweeps go on");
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

/** `installId` keeps apart the installs that share a Redis. */
export async function openQueue(
  { redisUrl, databaseUrl }: Pick<Settings, "redisUrl" | "databaseUrl">,
  installId: string,
  log: Logger,
): Promise<JobQueue> {
  const queue = new JobQueue(
    (onFault) => (redisUrl ? redisBackend(redisUrl, installId, onFault) : postgresBackend(databaseUrl, onFault)),
    log,
  );
  await queue.connect();
  return queue;
}
