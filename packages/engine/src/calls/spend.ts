import { formatInstant, toUsd } from "@loopgate/spec";
import type { CallResult } from "../case/events";
import type { SpendBudget, StepMemo } from "../case/progress";
import { settle } from "../case/settle";
import type { Turn } from "../case/turn";
import type { Clearance } from "./gate";
import { priceMicros } from "./price";

type Reservation = NonNullable<StepMemo["reservation"]>;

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

function charge(turn: Turn, position: number, day: string, micros: number): void {
  if (micros === 0) return;
  const costMicros = (turn.memo(position).costMicros ?? 0) + micros;
  turn.state.spendMicros += micros;
  turn.commands.push({ type: "spend", day, micros });
  turn.update(position, { cost_usd: toUsd(costMicros) }, { costMicros });
}

export function failForBudget(turn: Turn, position: number, budget: SpendBudget, needed: number, left: number): void {
  const message = `The call may cost $${toUsd(needed)}, and $${toUsd(left)} is left of ${budget}.`;
  settle(turn, position, { exit: budget, error: { code: budget, message } });
}

/** Sets the attempt's worst price aside. If a budget has no room for it, the step fails and this is false. */
export function reserve(turn: Turn, position: number, { worstMicros: micros, request }: Clearance): boolean {
  const day = today(turn);
  const rooms = [
    ["max_spend_usd", caseRoom(turn)],
    ["max_daily_spend_usd", dailyRoom(turn, day)],
  ] as const;
  const short = rooms.find(([, room]) => micros > room);
  if (short) {
    failForBudget(turn, position, short[0], micros, short[1]);
    return false;
  }
  charge(turn, position, day, micros);
  const reservation = { day, micros, ...(request.kind === "model" && { route: request.route }) };
  turn.update(position, {}, { reservation, neededMicros: turn.memo(position).costMicros });
  return true;
}

/** Replaces an attempt's reservation with what it cost. A provider that reports more cannot pass a budget. */
export function settleSpend(turn: Turn, position: number, result: CallResult): void {
  const { reservation } = turn.memo(position);
  if (!reservation) return;
  const { day, micros } = reservation;
  charge(turn, position, day, Math.min(costOf(reservation, result) - micros, caseRoom(turn), dailyRoom(turn, day)));
  turn.update(position, {}, { reservation: undefined });
}

/** What an attempt is charged once its result is known. */
export function costOf({ micros, route }: Reservation, result: CallResult): number {
  if (result.kind === "not_sent") return 0;
  if (!route || result.kind === "unknown" || result.kind === "pending") return micros;
  if (result.kind === "busy") return 0;
  if (result.usage) return priceMicros(route, result.usage);
  return result.kind === "succeeded" || BILLED_FAILURES.has(result.error.code) ? micros : 0;
}
