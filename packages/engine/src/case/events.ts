import type { CaseTrigger, Decision, Json, JsonObject, StepError } from "@loopgate/spec";

export interface Usage {
  inputTokens: number;
  outputTokens: number;
  /** How many of the input tokens went into or came out of a prompt cache that is billed as Anthropic's is. */
  cache?: { written: number; read: number };
}

/** What became of one attempt. The caller reports what happened; the engine decides whether to try again. */
export type CallResult =
  | { kind: "succeeded"; output: Json; usage?: Usage }
  /** A definite no, or a request that may never be sent. A repeat would not help. */
  | {
      kind: "failed";
      error: StepError;
      output?: Json;
      usage?: Usage;
      /** The service took the request, and only its reply is unusable. */
      accepted?: true;
    }
  /** A definite error reply that may pass: 408, 429, or a 5xx other than 502 and 504. */
  | { kind: "busy"; error: StepError; output?: Json; retryAfterMs?: number }
  /** It provably never left, or the service says that it did nothing, so even a mutation may be tried again. */
  | { kind: "not_sent"; error: StepError; retryAfterMs?: number }
  /** It may have arrived: a timeout, a broken connection, 502, 504, a crash or a lapsed lease. */
  | { kind: "unknown"; error: StepError; output?: Json; retryAfterMs?: number }
  /** Taken up, to end much later with another result for the same attempt. The step waits, with no timeout. */
  | { kind: "pending" };

/** Deliveries with the case's key, oldest first, for a `wait_event`. */
export interface DeliveriesOffered {
  type: "deliveries";
  step: number;
  deliveries: readonly { seq: number; trigger: CaseTrigger }[];
  /** No others are queued after these. */
  isRest: boolean;
}

/** `step` is a position in the case's steps. An event that no longer applies changes nothing. */
export type CaseEvent =
  /** Time has passed: handle every deadline that is due, and run on. */
  | { type: "tick" }
  /** A card was decided. The caller has checked who answered, the values and the args, and closes the card itself. */
  | {
      type: "answer";
      step: number;
      cardId: string;
      decision: Decision;
      by: string[];
      note: string | null;
      values?: JsonObject;
      picked?: number[];
      args?: JsonObject;
      /** With `done`: what the call gave back. */
      output?: Json;
    }
  | DeliveriesOffered
  /** Someone is about to make a ready call. The gate decides again, and spend is reserved. */
  | { type: "begin_call"; step: number }
  | { type: "call_result"; step: number; attempt: number; result: CallResult }
  /** A halt was made or lifted. Each call that it concerns passes the gate again. */
  | { type: "halts_changed" }
  | { type: "cancel"; reason: string };
