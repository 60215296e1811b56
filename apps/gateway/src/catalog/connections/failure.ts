import type { CallResult } from "@loopgate/engine";
import type { Json } from "@loopgate/spec";
import { reasonOf } from "../../platform/reason";

export type BadResult = Extract<CallResult, { error: unknown }>;

/** Ends an attempt early, from any depth, with what is known about it. */
export class CallFailure extends Error {
  constructor(readonly result: BadResult) {
    super(result.error.message);
  }
}

/** A definite no: a repeat would not help. */
export function fail(code: string, message: string, output?: Json): CallFailure {
  return new CallFailure({ kind: "failed", error: { code, message }, ...(output !== undefined && { output }) });
}

/** The service took the request, so the change may be made, but its reply is of no use. */
export function unusableReply(code: string, message: string, output?: Json): CallFailure {
  const error = { code, message };
  return new CallFailure({ kind: "failed", error, accepted: true, ...(output !== undefined && { output }) });
}

/** No answer came. `sent` is false only if it is certain that the request never left. */
export function unanswered(sent: boolean, code: string, message: string): CallFailure {
  return new CallFailure({ kind: sent ? "unknown" : "not_sent", error: { code, message } });
}

export function timedOut(name: string, sent: boolean): CallFailure {
  const what = sent ? "did not answer" : "could not be reached";
  return unanswered(sent, "timeout", `"${name}" ${what} within the timeout. Check the service, or allow it longer.`);
}

export function interrupted(name: string, sent: boolean, error: unknown): CallFailure {
  if (error instanceof CallFailure) return error;
  const reason = reasonOf(error);
  return sent
    ? unanswered(true, "connection_broken", `The exchange with "${name}" broke off: ${reason}`)
    : unanswered(false, "unreachable", `"${name}" could not be reached: ${reason}`);
}
