import { createPostgresBackend, Queue, runMigrations, Worker } from "bullmq";
import { Redis } from "ioredis";
import pg from "pg";
import { applySessionSettings, connectionConfig } from "../db/connection";
import type { DueItem } from "./job-kind";

const NAME = "jobs";
const QUEUE_OPTIONS = {
  defaultJobOptions: { removeOnComplete: true, removeOnFail: { count: 100 } },
  // Nobody reads BullMQ's events.
  streams: { events: { maxLen: 100 } },
};
const WORKER_OPTIONS = {
  // A job may wait long for a lock or a slow service. The store and the caps on calls bound the work itself.
  concurrency: 1000,
  // The dispatcher repeats what a dead worker left undone, and sooner.
  maxStalledCount: 0,
  // A closed worker still sits out this delay, which keeps the process alive.
  runRetryDelay: 250,
};

type Processor = (job: { name: string; data: DueItem[] }) => Promise<void>;

export type BackendQueue = Pick<Queue, "count" | "getJobState" | "close" | "waitUntilReady"> & {
  add(name: string, items: DueItem[]): Promise<{ id?: string }>;
};

export type BackendWorker = Pick<Worker, "pause" | "close" | "waitUntilReady">;

/** One life of a connection to where BullMQ keeps its jobs. It reports its first fault, and never mends itself. */
export interface Backend {
  connect(): Promise<void>;
  createQueue(): BackendQueue;
  createWorker(processor: Processor): BackendWorker;
  disconnect(): Promise<void>;
}

export function redisBackend(url: string, installId: string, onFault: (error: Error) => void): Backend {
  const connection = new Redis(url, {
    lazyConnect: true,
    retryStrategy: null,
    maxRetriesPerRequest: null,
    connectTimeout: 2000,
    disconnectTimeout: 200,
  });
  connection.on("error", onFault).on("end", () => onFault(new Error("Redis closed the connection.")));
  const shared = { connection, prefix: `loopgate:{${installId}}` };
  return {
    connect: () => connection.connect(),
    createQueue: () => new Queue(NAME, { ...shared, ...QUEUE_OPTIONS }).on("error", onFault),
    createWorker: (processor) => new Worker(NAME, processor, { ...shared, ...WORKER_OPTIONS }).on("error", onFault),
    disconnect: async () => connection.disconnect(),
  };
}

export function postgresBackend(url: string, onFault: (error: Error) => void): Backend {
  const connection = new pg.Pool({
    ...connectionConfig(url),
    // A job may be lost, so its commit need not wait for the disk.
    onConnect: (client) => applySessionSettings(client, ["search_path=bullmq", "synchronous_commit=off"]),
    // One connection listens, and two carry jobs.
    max: 3,
    idleTimeoutMillis: 60_000,
  });
  connection.on("error", onFault).on("connect", (client) => client.on("error", onFault));
  return {
    async connect() {
      const client = await connection.connect();
      await runMigrations(client).finally(() => client.release());
    },
    createQueue: () => new Queue(NAME, { connection, ...QUEUE_OPTIONS }, createPostgresBackend).on("error", onFault),
    createWorker: (processor) =>
      new Worker(NAME, processor, { connection, ...WORKER_OPTIONS }, createPostgresBackend).on("error", onFault),
    disconnect: () => connection.end(),
  };
}
