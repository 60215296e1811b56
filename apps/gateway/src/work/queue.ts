import { createPostgresBackend, Queue, Worker } from "bullmq";
import type { Logger } from "pino";
import type { Settings } from "../settings";

const QUEUE = "duties";

/** BullMQ, on Redis or on Postgres. A job is only a duty's name, and may be lost. */
export interface JobQueue {
  add(duty: string, delayMs: number): Promise<void>;
  /** Resolves once jobs are being taken. */
  consume(onJob: (duty: string) => void): Promise<void>;
  depth(): Promise<number>;
  close(): Promise<void>;
}

export async function openQueue(settings: Settings, log: Logger): Promise<JobQueue> {
  const connection = { connectionString: settings.databaseUrl, max: 2, migrate: true };
  const onError = (error: Error): void => log.warn({ reason: error.message }, "the job queue is out of reach");
  const queue = new Queue(QUEUE, { connection }, createPostgresBackend).on("error", onError);
  await queue.waitUntilReady();
  let closeWorker = async (): Promise<void> => undefined;
  return {
    add: async (duty, delay) => void (await queue.add(duty, {}, { delay, removeOnComplete: true, removeOnFail: true })),
    async consume(onJob) {
      const worker = new Worker(QUEUE, async (job) => onJob(job.name), { connection }, createPostgresBackend);
      closeWorker = () => worker.close();
      await worker.on("error", onError).waitUntilReady();
    },
    depth: () => queue.count(),
    close: async () => void (await Promise.all([closeWorker(), queue.close()])),
  };
}
