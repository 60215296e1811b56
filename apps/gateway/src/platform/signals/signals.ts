import { randomUUID } from "node:crypto";
import pg from "pg";
import { connectionConfig } from "../db/connection";

export const topics = {
  /** The case has changed. */
  case: (caseId: string): string => `case:${caseId}`,
  /** The goal has changed. */
  goal: (goalId: string): string => `goal:${goalId}`,
  /** A kind of job or a duty has work that is due now, or within a second. */
  due: (name: string): string => `due:${name}`,
  /** The Mind has new events. */
  mind: (mindId: string): string => `mind:${mindId}`,
  /** The Mind has calls for a pulling worker. */
  pulledCalls: (mindId: string): string => `pulled:${mindId}`,
  /** A worker has finished a call that `invoke_action` waits for. */
  directCall: (callId: string): string => `direct:${callId}`,
};

const CHANNEL = "loopgate";
const GATHER_MS = 10;
const RECONNECT_MS = 500;
// A notification holds under 8,000 bytes.
const TOPICS_PER_NOTIFICATION = 120;

/**
 * Tells every process that something has changed, so that whoever waits for it looks again. A signal may be lost,
 * so a listener also looks now and then by itself. Sent after the commit: NOTIFY inside one would make commits queue.
 */
export class Signals {
  private readonly sender = randomUUID();
  private readonly listeners = new Map<string, Set<() => void>>();
  private readonly unsent = new Set<string>();
  private client: pg.Client | undefined;
  private reconnect: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(private readonly databaseUrl: string) {}

  publish(topic: string): void {
    this.deliver(topic);
    if (this.unsent.size === 0) setTimeout(() => this.send(), GATHER_MS).unref();
    this.unsent.add(topic);
  }

  /** Gives the function that ends the subscription. */
  subscribe(topic: string, listener: () => void): () => void {
    const listeners = this.listeners.get(topic) ?? new Set();
    this.listeners.set(topic, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.listeners.delete(topic);
    };
  }

  async connect(): Promise<void> {
    const client = new pg.Client({ ...connectionConfig(this.databaseUrl), pipeline: true });
    client.on("error", () => undefined);
    client.on("notification", ({ payload = "" }) => {
      const [sender, ...received] = payload.split(" ");
      if (sender !== this.sender) for (const topic of received) this.deliver(topic);
    });
    const retry = (): void => {
      this.client = undefined;
      clearTimeout(this.reconnect);
      if (!this.closed) this.reconnect = setTimeout(() => void this.connect(), RECONNECT_MS);
    };
    client.on("end", retry);
    try {
      await client.connect();
      await client.query(`LISTEN ${CHANNEL}`);
      this.client = client;
      if (this.closed) await client.end();
    } catch {
      retry();
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.reconnect);
    await this.client?.end();
  }

  private deliver(topic: string): void {
    for (const listener of this.listeners.get(topic) ?? []) listener();
  }

  private send(): void {
    const pending = [...this.unsent];
    const payloads: string[] = [];
    while (pending.length > 0) payloads.push([this.sender, ...pending.splice(0, TOPICS_PER_NOTIFICATION)].join(" "));
    this.unsent.clear();
    const text = `SELECT pg_notify('${CHANNEL}', payload) FROM unnest($1::text[]) payload`;
    this.client?.query({ name: "notify", text, values: [payloads] }).catch(() => undefined);
  }
}
