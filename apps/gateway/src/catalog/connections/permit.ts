import type { CallResult } from "@loopgate/engine";
import type { Dispatcher } from "undici";
import { describeHalt, type Halt, type Halts, type Passage } from "../halts/halts";
import { Deadline } from "./deadline";
import { type CallFailure, unanswered } from "./failure";

/**
 * A process sends only if it began to read the Mind's halts less than this long ago, and a new halt waits this long
 * before it answers. So whatever is sent after the answer has seen the halt, and no process needs to be asked, or even
 * to be awake. The commit that leases a call reads the halts anyway, so a call that leaves promptly reads nothing more.
 */
export const HALTS_TRUSTED_MS = 500;

export interface HaltSource {
  /** Nothing, if this process last asked the database longer ago than that. */
  recent(mindId: string, withinMs: number): { halts: Halts } | undefined;
  refresh(mindId: string): Promise<unknown>;
}

const READ_MS = 5000;
const UNCONFIRMED = "halts_unread";

/** What lets one attempt leave this process. */
export class Permit {
  constructor(
    private readonly source: HaltSource,
    private readonly mindId: string,
    private readonly passage: Passage,
  ) {}

  /** Resolves when the call may leave at once. Otherwise it throws a CallFailure, which says that nothing was sent. */
  async obtain(deadline: Deadline): Promise<void> {
    for (let refusal = this.refusal(); refusal; refusal = this.refusal()) {
      if (!isUnconfirmed(refusal) || deadline.leftMs === 0) throw refusal;
      await deadline.race(this.source.refresh(this.mindId), unconfirmed).catch(() => Promise.reject(unconfirmed()));
    }
  }

  /** For a call that leaves by another way than a socket. Gives its result, if it may not. */
  async whyNot(): Promise<CallResult | undefined> {
    return this.obtain(new Deadline(READ_MS)).then(
      () => undefined,
      (failure: CallFailure) => failure.result,
    );
  }

  /** Lets a request be written only if it may at that very moment, however long its socket took to connect. */
  guard(handler: Dispatcher.DispatchHandler): Dispatcher.DispatchHandler {
    const [start, end] = [handler.onRequestStart?.bind(handler), handler.onResponseError?.bind(handler)];
    let refused: CallFailure | undefined;
    const watch = setInterval(() => {
      if (!this.source.recent(this.mindId, HALTS_TRUSTED_MS / 2)) this.source.refresh(this.mindId).catch(() => null);
      const refusal = this.refusal();
      if (!refusal || isUnconfirmed(refusal)) return;
      // Given up now, so that the halt does not count it as under way.
      refused = refusal;
      handler.onResponseError?.(undefined as never, refusal);
    }, HALTS_TRUSTED_MS / 8);
    handler.onRequestStart = (controller, context) => {
      clearInterval(watch);
      refused ??= this.refusal();
      if (refused) controller.abort(refused);
      else start?.(controller, context);
    };
    handler.onResponseError = (controller, error) => {
      clearInterval(watch);
      end?.(controller, error);
    };
    return handler;
  }

  private refusal(): CallFailure | undefined {
    const known = this.source.recent(this.mindId, HALTS_TRUSTED_MS);
    if (!known) return unconfirmed();
    const halt = known.halts.over(this.passage);
    return halt && stoppedBy(halt);
  }
}

function stoppedBy(halt: Halt): CallFailure {
  return unanswered(false, "halted", `Nothing was sent: ${describeHalt(halt)}`);
}

function unconfirmed(): CallFailure {
  return unanswered(false, UNCONFIRMED, "Nothing was sent: the database did not say in time whether a halt holds.");
}

/** It was stopped only because what this process knew of the halts had grown old. */
function isUnconfirmed({ result }: CallFailure): boolean {
  return result.error.code === UNCONFIRMED;
}

/** Runs `send` with a permit, and again if that had grown old by the time there was a socket. */
export async function withPermit<Value>(
  permit: Permit,
  deadline: Deadline,
  send: () => Promise<Value>,
): Promise<Value> {
  for (;;) {
    await permit.obtain(deadline);
    try {
      return await send();
    } catch (error) {
      const { result } = ((error as Error).cause ?? error) as { result?: CallResult };
      if (result?.kind !== "not_sent" || result.error.code !== UNCONFIRMED) throw error;
    }
  }
}
