import {
  type ClaimedCall,
  type InputOf,
  parseJson,
  problemsOf,
  storable,
  storableText,
  stringifyJson,
} from "@loopgate/spec";
import { type Action, ActionError } from "./action";

export type Result = Omit<InputOf<"finish_call">, "call_id">;

const MESSAGE_LENGTH = 4000;

/** Runs one call. It throws what the action throws. */
export async function attempt(action: Action, call: ClaimedCall, signal: AbortSignal): Promise<Result> {
  const args = await action.args.safeParseAsync(call.args);
  if (!args.success) {
    const problems = problemsOf(args.error, ["args"]).map(({ path, message }) => `${path}: ${message}`);
    throw new ActionError(problems.join("; "), { code: "invalid_args" });
  }
  const run = call.dry_run ? action.dryRun : action.run;
  if (!run) throw new ActionError("This action has no dry run.", { code: "dry_run_unsupported" });
  const output = await run.call(action, args.data, {
    signal,
    idempotencyKey: call.idempotency_key,
    attempt: call.attempt,
  });
  try {
    return { output: storable(parseJson(stringifyJson(output) ?? "null")) };
  } catch (cause) {
    throw unusableOutput(cause);
  }
}

export function unusableOutput(cause: unknown): ActionError {
  const message = `The action ran, but its output cannot be stored: ${messageOf(cause)}`;
  return new ActionError(message, { code: "invalid_output", cause });
}

export function failure(error: unknown): Result {
  const { code, retryable } = error instanceof ActionError ? error : new ActionError("");
  const message = storableText(messageOf(error).slice(0, MESSAGE_LENGTH));
  return { error: { code: storableText(code.slice(0, 100)), message, retryable } };
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
