import { formatInstant, toUsd } from "@loopgate/spec";
import type { CallRequest } from "../case/commands";
import type { CallResult } from "../case/events";
import type { SpendBudget, StepMemo } from "../case/progress";
import { settle } from "../case/settle";
import type { Turn } from "../case/turn";
import type { Clearance } from "./gate";
import { priceMicros } from "./price";

export type Reservation = NonNullable<StepMemo["reservation"]>;

/** The model did answer, so these are billed even if no usage is reported. Any other failure is an error reply. */
const BILLED_FAILURES = new Set(["model_refused", "max_output_tokens", "invalid_output"]);

function today(turn: Turn): string {
  return formatInstant(turn.world.now).slice(0, 10);
}

function caseRoom(turn: Turn): number {
  return Math.max(0, turn.plan.maxSpendMicros - turn.state.spendMicros);
}

/** What the lineage spent on an earlier day is not known, so a daily budget has no room there. */
function dailyRoom(turn: Turn, day: string): number {
  const limit = turn.plan.maxDailySpendMicros;
  if (day !== today(turn)) return Number.isFinite(limit) ? 0 : limit;
  let spent = turn.world.spentTodayMicros;
  for (const command of turn.commands) if (command.type === "spend" && command.day === day) spent += command.micros;
  return Math.max(0, limit - spent);
}

function spend(turn: Turn, day: string, micros: number): void {
  if (micros === 0) return;
  turn.state.spendMicros += micros;
  turn.commands.push({ type: "spend", day, micros });
  turn.touch();
}

export type Shortfall = { code: SpendBudget; message: string };

function shortfall(code: SpendBudget, needed: number, left: number): Shortfall {
  return { code, message: `The call may cost $${toUsd(needed)}, and $${toUsd(left)} is left of ${code}.` };
}

/** The one way to set a worst price aside, in the case's budget and the day's. It says which of them has no room. */
export function reserveSpend(turn: Turn, request: CallRequest, micros: number): Reservation | Shortfall {
  const day = today(turn);
  if (micros > caseRoom(turn)) return shortfall("max_spend_usd", micros, caseRoom(turn));
  if (micros > dailyRoom(turn, day)) return shortfall("max_daily_spend_usd", micros, dailyRoom(turn, day));
  spend(turn, day, micros);
  return { day, micros, ...(request.kind === "model" && { route: request.route }) };
}

/** Replaces a reservation with what the call cost, and gives the difference. No provider's report can pass a budget. */
export function settleReservation(turn: Turn, reservation: Reservation, result: CallResult): number {
  const { day, micros } = reservation;
  const difference = Math.min(costOf(reservation, result) - micros, caseRoom(turn), dailyRoom(turn, day));
  spend(turn, day, difference);
  return difference;
}

function addStepCost(turn: Turn, position: number, micros: number): void {
  if (micros === 0) return;
  const costMicros = (turn.memo(position).costMicros ?? 0) + micros;
  turn.update(position, { cost_usd: toUsd(costMicros) }, { costMicros });
}

export function failForBudget(turn: Turn, position: number, budget: SpendBudget, needed: number, left: number): void {
  settle(turn, position, { exit: budget, error: shortfall(budget, needed, left) });
}

/** Sets the attempt's worst price aside. If a budget has no room for it, the step fails and this is false. */
export function reserve(turn: Turn, position: number, { worstMicros: micros, request }: Clearance): boolean {
  const reservation = reserveSpend(turn, request, micros);
  if ("code" in reservation) {
    settle(turn, position, { exit: reservation.code, error: reservation });
    return false;
  }
  addStepCost(turn, position, micros);
  turn.update(position, {}, { reservation, neededMicros: turn.memo(position).costMicros });
  return true;
}

export function settleSpend(turn: Turn, position: number, result: CallResult): void {
  const { reservation } = turn.memo(position);
  if (!reservation) return;
  addStepCost(turn, position, settleReservation(turn, reservation, result));
  turn.update(position, {}, { reservation: undefined });
}

/** What an attempt is charged once its result is known. */
function costOf({ micros, route }: Reservation, result: CallResult): number {
  if (result.kind === "not_sent") return 0;
  if (!route || result.kind === "unknown" || result.kind === "pending") return micros;
  if (result.kind === "busy") return 0;
  if (result.usage) return priceMicros(route, result.usage);
  return result.kind === "succeeded" || BILLED_FAILURES.has(result.error.code) ? micros : 0;
}
