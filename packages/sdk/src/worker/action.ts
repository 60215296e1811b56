import type { Effect, InputOf, JsonObject } from "@loopgate/spec";
import { z } from "zod";

export interface ActionContext {
  /** Aborted when the gateway no longer waits for this attempt. Pass it on to `fetch` and the like. */
  signal: AbortSignal;
  /** The same over every attempt of one step. Pass it on to a service that takes one. */
  idempotencyKey: string;
  /** Counts from 1. */
  attempt: number;
}

export interface Action<Args extends z.ZodType = z.ZodType> {
  /** What a spec calls it, such as `shop.refund`. */
  id: string;
  description: string;
  effect: Effect;
  /** An object schema. The gateway checks specs against it, and the worker checks each call. */
  args: Args;
  /** Whether a repeat under the same idempotency key is harmless. */
  idempotent?: boolean;
  /** The price of one attempt. */
  costUsd?: number;
  /** Does it. What it returns, as JSON, is the step's output; what it throws fails the step. */
  run(args: z.output<Args>, context: ActionContext): unknown;
  /** Says what `run` would do, and changes nothing. */
  dryRun?(args: z.output<Args>, context: ActionContext): unknown;
}

/** Gives `run` and `dryRun` the types of `args`. */
export function defineAction<Args extends z.ZodType>(action: Action<Args>): Action<Args> {
  return action;
}

/** An error with a code that a spec can branch on. If `retryable`, a read or an idempotent action is tried again. */
export class ActionError extends Error {
  override readonly name = "ActionError";
  readonly code: string;
  readonly retryable: boolean;

  constructor(message: string, options: { code?: string; retryable?: boolean; cause?: unknown } = {}) {
    super(message, options);
    this.code = options.code || "action_failed";
    this.retryable = options.retryable ?? false;
  }
}

export function donationOf(action: Action): InputOf<"donate_action"> {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(action.args, { io: "input", unrepresentable: "any" });
  return {
    action_id: action.id,
    description: action.description,
    effect: action.effect,
    args_schema: schema as JsonObject,
    dry_run: action.dryRun !== undefined,
    idempotent: action.idempotent ?? false,
    cost_usd: action.costUsd ?? 0,
  };
}
