import { durationMs, ExpressionError, type Json, type ProgramNode, render } from "@loopgate/spec";
import type { DeliveriesOffered } from "../case/events";
import { argsOf, scopeOf } from "../case/scope";
import { settle } from "../case/settle";
import type { CaseState } from "../case/state";
import type { Turn } from "../case/turn";
import { show } from "../case/words";
import { isRecalled, type Runner, setArgs, type Visit } from "./visit";

/** It gets its deadline only once it has seen the queue, so a delivery that came in time wins however late that is. */
function beginEvent(visit: Visit, { match, timeout }: ProgramNode<"wait_event">): void {
  const { turn, position } = visit;
  setArgs(visit, { match: match ?? true, ...(timeout !== undefined && { timeout }) });
  if (isRecalled(visit)) return;
  turn.update(position, { status: "waiting" }, { phase: "event", seen: 0 });
  turn.commands.push({ type: "listen", step: position });
}

/** The steps that wait for a delivery. One with `seen` has yet to be offered those that are queued after that number. */
export function listeningSteps({ progress, steps }: CaseState): { step: number; seen: number | undefined }[] {
  return progress.lanes
    .flatMap(({ step }) => (step !== null && steps[step]?.memo?.phase === "event" ? step : []))
    .sort((a, b) => a - b)
    .map((step) => ({ step, seen: steps[step]?.memo?.seen }));
}

export function takeDelivery(turn: Turn, { step: position, deliveries, isRest }: DeliveriesOffered): void {
  const step = turn.state.steps[position];
  if (step?.memo?.phase !== "event") return;
  const startedAt = Date.parse(step.started_at);
  const { timeout } = argsOf(step);
  const deadline = typeof timeout === "string" ? startedAt + durationMs(timeout) : undefined;
  const closesAt = Math.min(deadline ?? turn.endsAt, turn.endsAt);

  for (const { seq, trigger } of deliveries) {
    const arrivedAt = Date.parse(trigger.due_at);
    const output = { body: trigger.body ?? null, headers: trigger.headers ?? {} };
    const verdict = arrivedAt < closesAt && matches(turn, position, output);
    if (typeof verdict === "string" && !turn.memo(position).doubt) turn.update(position, {}, { doubt: verdict });
    if (verdict !== true) continue;
    turn.update(position, {}, { seen: undefined, doubt: undefined, tookMs: Math.max(0, arrivedAt - startedAt) });
    settle(turn, position, { exit: "done", output });
    turn.commands.push({ type: "take_delivery", seq });
    return;
  }
  if (step.memo.seen === undefined) return;
  turn.update(
    position,
    {},
    isRest ? { seen: undefined, deadline } : { seen: deliveries.at(-1)?.seq ?? step.memo.seen },
  );
}

/** Gives the cause if it cannot tell. That is no match: a delivery of another shape must not fail the case. */
export function matches(turn: Turn, position: number, event: Json): boolean | string {
  const scope = Object.assign(scopeOf(turn, turn.laneAt(position)), { event });
  let verdict: Json | ExpressionError;
  try {
    verdict = render(argsOf(turn.step(position)).match ?? true, scope);
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    verdict = error;
  }
  turn.requireNoneMissing();
  if (typeof verdict === "boolean") return verdict;
  return verdict instanceof Error ? verdict.message : `It gave ${show(verdict)}, not true or false.`;
}

function timeOut(turn: Turn, position: number): void {
  const { doubt } = turn.memo(position);
  const passedOver = doubt ? ` One was passed over because match could not tell: ${doubt}` : "";
  const message = `No matching delivery came in time for ${turn.step(position).id}.${passedOver}`;
  settle(turn, position, { exit: "timeout", error: { code: "timeout", message } });
}

export const eventRunner: Runner<"wait_event"> = { begin: beginEvent, timeOut };
