import { callingTurnOf, type EarlierTry, type JsonObject, type StepError } from "@loopgate/spec";
import { turnBehind } from "../agent/conversation";
import { waitOnCard } from "../case/cards";
import type { CardRequest } from "../case/commands";
import { hold } from "../case/held";
import { fail } from "../case/settle";
import type { Turn } from "../case/turn";
import { clip } from "../case/words";
import { decide, type Verdict } from "./gate";
import { backOff, haltOf, waitIfHalted } from "./halts";
import { countCall, noteRuling } from "./mandate";
import { reserve } from "./spend";

/** How long past its timeout an attempt may stay silent before whoever made it is taken for dead. */
const GRACE_MS = 5_000;
const MAX_WORDS_ON_CARD = 2_000;

/** Takes a call to the gate, and makes it ready if it may run. */
export function proceed(turn: Turn, position: number): void {
  const clearance = passGate(turn, position);
  if (!clearance) return;
  const deadline = clearance.pulled ? turn.world.now + clearance.timeoutMs : undefined;
  turn.update(position, { status: "running" }, { phase: "ready", deadline });
  turn.commands.push({ type: "call_ready", step: position, request: clearance.request });
}

/** Takes a call that is ready, or waits under a halt, to the gate once more. */
export function proceedAnew(turn: Turn, position: number): void {
  turn.commands.push({ type: "call_over", step: position });
  proceed(turn, position);
}

export function heedHalts(turn: Turn): void {
  for (const position of turn.openSteps()) {
    const { phase, deadline, retryAt = deadline } = turn.memo(position);
    const isStopped = (phase === "ready" || phase === "backoff") && haltOf(turn, position) !== undefined;
    if (phase !== "halted" && !isStopped) continue;
    if (phase === "ready" || retryAt === undefined) proceedAnew(turn, position);
    else backOff(turn, position, retryAt);
  }
}

export function beginCall(turn: Turn, position: number): void {
  if (turn.state.steps[position]?.memo?.phase !== "ready") return;
  const clearance = passGate(turn, position);
  if (!clearance || !reserve(turn, position, clearance)) {
    turn.commands.push({ type: "call_over", step: position });
    return;
  }
  const { request, timeoutMs, repeatable, ruling } = clearance;
  // Not when it became ready: calls that waited long would otherwise leave together, each counted on an earlier day.
  if (ruling) countCall(turn, position, ruling);
  const attempt = turn.step(position).attempts + 1;
  turn.update(
    position,
    { attempts: attempt, ...(request.kind === "model" && { model: request.route.model }) },
    { phase: "under_way", deadline: turn.world.now + timeoutMs + GRACE_MS, repeatable },
  );
  const idempotencyKey = `${turn.state.id}-${position}`;
  turn.commands.push({ type: "perform_call", call: { step: position, attempt, idempotencyKey, timeoutMs, request } });
}

/** Carries out every verdict but leave to run, which it returns. */
function passGate(turn: Turn, position: number): Extract<Verdict, { kind: "run" }> | undefined {
  const verdict = decide(turn, position);
  const { action, effect: noted } = turn.step(position);
  const effect = action === undefined ? undefined : turn.world.catalog.actions.get(action)?.effect;
  if (effect && effect !== noted) turn.update(position, { effect });
  const { ruling } = verdict;
  if (ruling) noteRuling(turn, position, ruling);
  if (ruling && verdict.kind === "hold") countCall(turn, position, ruling);

  if (verdict.kind === "run") return waitIfHalted(turn, position, verdict.request) ? undefined : verdict;
  if (verdict.kind === "fail") fail(turn, position, verdict.error);
  else if (verdict.kind === "hold") hold(turn, position);
  else if (verdict.kind === "doubt") askWhetherDone(turn, position);
  else if (verdict.kind === "later") {
    turn.update(position, { status: "running" }, { phase: "backoff", deadline: turn.world.now });
  } else {
    const question = verdict.changed ? `${action} has changed since it was approved. Call it?` : `Call ${action}?`;
    const earlier = earlierOnCard(turn, position);
    const words = callingTurnOf(turnBehind(turn, turn.step(position))?.output ?? null)?.text;
    waitOnCard(turn, position, {
      kind: "action",
      question,
      ...(ruling && { reason: ruling.reason }),
      ...earlier,
      ...(words !== undefined && { details: { ...earlier.details, model_said: clip(words, MAX_WORDS_ON_CARD) } }),
      ...callOnCard(turn, position),
    });
    turn.update(position, {}, { shown: verdict.fingerprint });
  }
  return undefined;
}

export function askWhetherDone(turn: Turn, position: number, error?: StepError): void {
  const call = callOnCard(turn, position);
  const question = `A call to ${call.action} may or may not have arrived. Did it take effect?`;
  const details = { cause: error?.message ?? "An earlier attempt ended with its outcome unknown." };
  waitOnCard(turn, position, { kind: "uncertain", question, details, ...call });
}

const earlierWords: Record<EarlierTry["outcome"], string> = {
  succeeded: "already called it with other args",
  unknown: "may have called it with other args",
  failed: "failed with these args",
  rejected: "was rejected",
  unsent: "was asked about, and never sent",
};

function earlierOnCard(turn: Turn, position: number): { question?: string; details?: JsonObject } {
  const { earlier, approval, intended } = turn.memo(position);
  if (!earlier || approval) return {};
  const question = `Call ${turn.step(position).action}? An earlier attempt ${earlierWords[earlier.outcome]}.`;
  return { question, details: { earlier, ...(intended && { intended }) } };
}

function callOnCard(turn: Turn, position: number): Pick<CardRequest, "action" | "effect" | "args"> {
  const { action = null, effect = null, args } = turn.step(position);
  return { action, effect, args };
}
