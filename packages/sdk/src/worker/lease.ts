import type { ClaimedCall } from "@loopgate/spec";
import type { Loopgate } from "../client/client";
import { isRefusal, isTransient } from "../client/errors";
import { pause } from "../client/pause";

/** The longest delay that a timer takes. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const RETRY_MS = 500;

/** Keeps a claimed call's lease alive until it is released. */
export class Lease {
  readonly #lost = new AbortController();
  readonly #released = new AbortController();
  readonly #timeout: ReturnType<typeof setTimeout>;
  #expiry: ReturnType<typeof setTimeout> | undefined;

  constructor(client: Loopgate, call: ClaimedCall) {
    this.#timeout = setTimeout(() => this.giveUp("The call timed out."), Math.min(call.timeout_ms, LONGEST_TIMER_MS));
    this.#renew(client, call).catch((refusal: Error) => {
      if (!this.#released.signal.aborted) this.giveUp(refusal.message);
    });
  }

  /** Aborted once the gateway has given the attempt up, or must be taken to have. */
  get signal(): AbortSignal {
    return this.#lost.signal;
  }

  giveUp(reason: string): void {
    this.release();
    this.#lost.abort(new Error(reason));
  }

  release(): void {
    clearTimeout(this.#timeout);
    clearTimeout(this.#expiry);
    this.#released.abort();
  }

  async #renew(client: Loopgate, { call_id, lease_ms }: ClaimedCall): Promise<void> {
    const { signal } = this.#released;
    for (let length = lease_ms; !signal.aborted; ) {
      clearTimeout(this.#expiry);
      this.#expiry = setTimeout(() => this.giveUp("The lease ran out while the gateway was out of reach."), length);
      await pause(length / 3, signal);
      length = await extend(client, call_id, signal);
    }
  }
}

async function extend(client: Loopgate, call_id: string, signal: AbortSignal): Promise<number> {
  for (;;) {
    try {
      return (await client.call("extend_call", { call_id }, { signal, idempotencyKey: null })).lease_ms;
    } catch (error) {
      if (!isTransient(error) && !isRefusal(error, "internal")) throw error;
      await pause(RETRY_MS, signal);
    }
  }
}
