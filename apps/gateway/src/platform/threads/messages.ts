import type { JsonObject, RefusalCode } from "@loopgate/spec";
import { Refusal } from "@loopgate/spec";
import type { Counts } from "../metrics";

export interface TaskMessage {
  id: number;
  name: string;
  args: unknown;
  /** The injected clock's distance from the machine's. */
  clockOffset: number;
  /** Shared memory, since a busy thread reads no messages. Its one byte is set when the caller has gone. */
  abandoned: Uint8Array;
}

/** A draining thread begins nothing new. One that is told to stop ends once its calls have. */
export type ToThread = TaskMessage | "drain" | "stop";

export interface FromThread {
  id: number;
  result?: unknown;
  error?: PlainError;
  counts: Counts;
}

interface PlainError {
  message: string;
  stack?: string;
  code?: unknown;
  /** Only a Refusal has them. */
  facts?: JsonObject;
  cause?: PlainError;
}

/** A structured clone would drop the error's class and code. */
export function toPlainError(error: unknown): PlainError {
  if (!(error instanceof Error)) return { message: String(error) };
  const { message, stack, cause } = error;
  return {
    message,
    stack,
    code: "code" in error ? error.code : undefined,
    facts: error instanceof Refusal ? error.facts : undefined,
    cause: cause === undefined ? undefined : toPlainError(cause),
  };
}

export function fromPlainError({ message, stack, code, facts, cause }: PlainError): Error {
  if (facts) return new Refusal(code as RefusalCode, message, facts);
  return Object.assign(new Error(message, { cause: cause && fromPlainError(cause) }), { stack, code });
}
