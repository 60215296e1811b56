import type { ClaimedCall } from "@loopgate/spec";
import { Loopgate } from "../client/client";
import { isRefusal, isTransient } from "../client/errors";
import { backoffMs, pause } from "../client/pause";
import type { ClientOptions } from "../client/transport";
import { type Action, ActionError, donationOf } from "./action";
import { attempt, failure, type Result, unusableOutput } from "./attempt";
import { Lease } from "./lease";

export interface WorkerOptions extends ClientOptions {
  actions: Action[];
  /** How many calls may run at once. Default 4. */
  concurrency?: number;
  /** Told of what an action throws, and of trouble with the gateway. Default: `console.error`. */
  onError?(error: unknown, call?: ClaimedCall): void;
}

/** About ten minutes of tries: a result is worth keeping through a long outage. */
const REPORT_RETRIES = 120;
const MOST_CLAIMED = 100;
/** A gateway that is shutting down answers a claim at once, with nothing. */
const EMPTY_PAUSE_MS = 100;

/** Donates the actions, then serves their calls until it is stopped. The key needs `donate_actions`. */
export async function startWorker(options: WorkerOptions): Promise<Worker> {
  const { actions, concurrency = 4 } = options;
  if (!Number.isInteger(concurrency) || concurrency < 1) throw new RangeError("concurrency must be 1 or more.");
  if (actions.length === 0 || new Set(actions.map(({ id }) => id)).size < actions.length) {
    throw new RangeError("Give at least one action, and each an id of its own.");
  }
  const client = new Loopgate(options);
  for (const action of actions) await client.call("donate_action", donationOf(action));
  return new Worker(client, actions, concurrency, options.onError ?? logError);
}

function logError(error: unknown, call?: ClaimedCall): void {
  console.error(`loopgate worker${call ? `, ${call.action_id}` : ""}:`, isTransient(error) ? String(error) : error);
}

export class Worker {
  /** Settles when the worker has ended. It rejects if the gateway refuses it for good, as after its key is revoked. */
  readonly done: Promise<void>;
  readonly #running = new Map<Lease, Promise<void>>();
  readonly #stopping = new AbortController();
  readonly #abandoned = new AbortController();

  constructor(
    private readonly client: Loopgate,
    private readonly actions: Action[],
    private readonly concurrency: number,
    private readonly onError: NonNullable<WorkerOptions["onError"]>,
  ) {
    this.done = this.#claimUntilStopped().finally(() => this.#until(Promise.all(this.#running.values())));
    this.done.catch((error) => onError(error));
  }

  /** Claims no more, and lets running calls finish. Those that outlast `graceMs` are aborted and not reported. */
  async stop({ graceMs = 30_000 }: { graceMs?: number } = {}): Promise<void> {
    this.#stopping.abort();
    const timer = setTimeout(() => {
      for (const lease of this.#running.keys()) lease.giveUp("The worker is stopping.");
      this.#abandoned.abort();
    }, graceMs);
    await this.done.catch(() => undefined);
    clearTimeout(timer);
  }

  async #claimUntilStopped(): Promise<void> {
    const { signal } = this.#stopping;
    const action_ids = this.actions.map(({ id }) => id);
    for (let failures = 0; !signal.aborted; ) {
      const limit = Math.min(this.concurrency - this.#running.size, MOST_CLAIMED);
      if (limit === 0) {
        await this.#until(Promise.race(this.#running.values()));
        continue;
      }
      try {
        // With no idempotency key: a repeated answer could hand over a call whose lease has run out since.
        const options = { signal, idempotencyKey: null };
        const { items } = await this.client.call("claim_calls", { action_ids, limit, wait: "25s" }, options);
        for (const call of items) this.#start(call);
        failures = 0;
        if (items.length === 0) await pause(EMPTY_PAUSE_MS, signal);
      } catch (error) {
        if (signal.aborted) return;
        if (!isTransient(error) && !isRefusal(error, "internal")) throw error;
        if (failures === 0) this.onError(error);
        await pause(backoffMs(failures++), signal).catch(() => undefined);
      }
    }
  }

  #start(call: ClaimedCall): void {
    const lease = new Lease(this.client, call);
    const served = this.#serve(call, lease)
      .catch((error) => this.onError(error, call))
      .finally(() => {
        lease.release();
        this.#running.delete(lease);
      });
    this.#running.set(lease, served);
  }

  async #serve(call: ClaimedCall, lease: Lease): Promise<void> {
    let result: Result;
    try {
      const action = this.actions.find(({ id }) => id === call.action_id);
      if (!action) throw new ActionError(`This worker does not serve ${call.action_id}.`);
      result = await attempt(action, call, lease.signal);
    } catch (error) {
      // An interrupted action may have had its effect. Silence lets the gateway ask a person; an error would not.
      if (lease.signal.aborted) throw lease.signal.reason;
      this.onError(error, call);
      result = failure(error);
    }
    await this.#report(call, result).catch((error) => {
      if (!isRefusal(error, "too_large", "invalid")) throw error;
      return this.#report(call, failure(unusableOutput(error)));
    });
  }

  async #report({ call_id }: ClaimedCall, result: Result): Promise<void> {
    const options = { retries: REPORT_RETRIES, signal: this.#abandoned.signal };
    await this.client.call("finish_call", { call_id, ...result }, options);
  }

  /** Waits for `work`, but not past the grace period: an action may ignore its signal. */
  #until(work: Promise<unknown>): Promise<void> {
    const { signal } = this.#abandoned;
    return new Promise((resolve) => {
      const end = (): void => {
        signal.removeEventListener("abort", end);
        resolve();
      };
      signal.addEventListener("abort", end);
      if (signal.aborted) end();
      work.then(end, end);
    });
  }
}
