import { durationMs, type Json, routesOf, type StepError, specDefaults, storable, storableText } from "@loopgate/spec";
import { answerProblems } from "../agent/conversation";
import type { CallResult, CaseEvent } from "../case/events";
import { isMutation } from "../case/reader";
import { fail, settle } from "../case/settle";
import type { Turn } from "../case/turn";
import { clip, listProblems } from "../case/words";
import { askWhetherDone, proceed, proceedAnew } from "./attempts";
import { backOff, haltOf, isHalted } from "./halts";
import { settleSpend } from "./spend";

/** How often a model step goes through all the routes of its role. */
const MODEL_ROUNDS = 3;
const MAX_BACKOFF_MS = 3_600_000;
const MAX_MESSAGE_CHARACTERS = 4_000;

type FinalResult = Exclude<CallResult, { kind: "pending" }>;
type Miss = Exclude<FinalResult, { kind: "succeeded" }>;

export function takeResult(turn: Turn, event: Extract<CaseEvent, { type: "call_result" }>): void {
  const { step: position, attempt, result } = event;
  const step = position < turn.state.steps.length ? turn.step(position) : undefined;
  const { phase, lost } = step?.memo ?? {};
  if (step?.attempts !== attempt || (phase !== "under_way" && phase !== "pending")) {
    if (lost?.includes(attempt)) turn.commands.push({ type: "late_result", step: position, result });
  } else if (result.kind !== "pending") endAttempt(turn, position, result);
  else if (phase === "under_way")
    turn.update(position, { status: "waiting" }, { phase: "pending", deadline: undefined });
}

export function passCallDeadline(turn: Turn, position: number): void {
  const { phase } = turn.memo(position);
  if (phase === "backoff") proceed(turn, position);
  else if (phase === "ready" && haltOf(turn, position) !== undefined) proceedAnew(turn, position);
  else if (phase === "ready") {
    const message = "No worker took the call within its timeout. Check that one serves this action.";
    endAttempt(turn, position, { kind: "not_sent", error: { code: "timeout", message } });
  } else {
    const message = "Nothing was heard of the call within its timeout.";
    endAttempt(turn, position, { kind: "unknown", error: { code: "timeout", message } });
  }
}

function endAttempt(turn: Turn, position: number, result: FinalResult): void {
  turn.commands.push({ type: "call_over", step: position });
  settleSpend(turn, position, result);
  if ("usage" in result && result.usage) {
    turn.update(position, { tokens: { input: result.usage.inputTokens, output: result.usage.outputTokens } });
  }
  if (result.kind === "succeeded") succeed(turn, position, storable(result.output ?? null));
  else if (isHalted(result)) {
    turn.update(position, { attempts: turn.step(position).attempts - 1 });
    proceed(turn, position);
  } else miss(turn, position, result);
}

function succeed(turn: Turn, position: number, output: Json): void {
  const node = turn.nodeAt(position);
  if (node.node === "model") {
    turn.update(position, { cost_usd: turn.step(position).cost_usd ?? 0 });
    const problems = answerProblems(turn.step(position), node.output_schema, output);
    if (problems.length > 0) {
      const message = `The model's answer does not fit output_schema. ${listProblems(problems)}`;
      fail(turn, position, { code: "invalid_output", message }, output);
      return;
    }
  }
  settle(turn, position, { exit: "done", output });
  // A result too large to keep fails the step though the change was made, so a retry must not just make it again.
  const isLost = isMutation(turn.step(position)) && turn.memo(position).exit !== "done";
  turn.update(position, {}, { unsure: isLost || undefined });
}

function miss(turn: Turn, position: number, result: Miss): void {
  const { repeatable, lost = [], unsure, misses = 0 } = turn.memo(position);
  const error: StepError = {
    code: storableText(result.error.code),
    message: storableText(clip(result.error.message, MAX_MESSAGE_CHARACTERS)),
  };
  turn.update(position, {}, { misses: misses + 1 });
  if (result.kind === "failed" && result.accepted)
    turn.update(position, {}, { unsure: isMutation(turn.step(position)) });
  if (result.kind === "unknown") {
    const doubt = { lost: [...lost, turn.step(position).attempts], unsure: unsure || isMutation(turn.step(position)) };
    turn.update(position, {}, doubt);
    if (!repeatable) {
      askWhetherDone(turn, position, error);
      return;
    }
  }

  const mayRepeat = result.kind === "not_sent" || (repeatable && result.kind !== "failed");
  const retryAfterMs = "retryAfterMs" in result ? (result.retryAfterMs ?? 0) : 0;
  const delay = mayRepeat ? delayAfter(turn, position, misses + 1, retryAfterMs) : undefined;
  if (delay === undefined) fail(turn, position, error, "output" in result ? storable(result.output ?? null) : null);
  else if (delay === 0) proceed(turn, position);
  else backOff(turn, position, turn.world.now + delay);
}

/** How long to wait before the next try. Undefined if none is left. */
function delayAfter(turn: Turn, position: number, misses: number, retryAfterMs: number): number | undefined {
  const node = turn.nodeAt(position);
  const backoff = (written: string, nth: number): number => {
    const first = durationMs(written);
    const doubled = Math.min(first * 2 ** Math.min(nth - 1, 32), Math.max(first, MAX_BACKOFF_MS));
    return Math.max(doubled, Math.ceil(retryAfterMs) || 0);
  };
  if (node.node === "model") {
    const routes = Math.max(1, routesOf(turn.world.catalog, node.role ?? specDefaults.modelRole).length);
    if (misses >= routes * MODEL_ROUNDS) return undefined;
    return misses % routes === 0 ? backoff(specDefaults.retryBackoff, misses / routes) : 0;
  }
  const retry = node.node === "invoke_action" ? node.retry : undefined;
  if (misses >= (retry?.max_attempts ?? specDefaults.maxAttempts)) return undefined;
  return backoff(retry?.backoff ?? specDefaults.retryBackoff, misses);
}
