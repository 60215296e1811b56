import { type CallResult, costOf, type ModelRequest, worstPriceMicros } from "@loopgate/engine";
import { type ModelRoute, toMicros, toUsd } from "@loopgate/spec";
import { utcDay } from "../../platform/clock";
import type { LockedLineage } from "../../runtime/store/locked-lineage";
import type { StoredCase } from "../../runtime/store/stored-case";

interface Reservation {
  day: string;
  micros: number;
  route: ModelRoute;
}

/** Sets a judge's worst price aside in the case's budget and the day's, or says which of them has no room. */
export function reserve(
  lineage: LockedLineage,
  stored: StoredCase,
  request: ModelRequest,
): Reservation | { code: string; message: string } {
  const [day, micros] = [utcDay(lineage.now), worstPriceMicros(request)];
  for (const [code, room] of Object.entries(roomsOf(lineage, stored, day))) {
    if (micros > room)
      return { code, message: `It may cost $${toUsd(micros)}, and $${toUsd(room)} is left of ${code}.` };
  }
  charge(lineage, stored, day, micros);
  return { day, micros, route: request.route };
}

/** Replaces a reservation with what the call cost. A provider that reports more cannot pass a budget. */
export function settle(lineage: LockedLineage, stored: StoredCase, reservation: Reservation, result: CallResult): void {
  const { day, micros } = reservation;
  const rooms = Object.values(roomsOf(lineage, stored, day));
  charge(lineage, stored, day, Math.min(costOf(reservation, result) - micros, ...rooms));
}

function roomsOf(lineage: LockedLineage, { loopId, state }: StoredCase, day: string): Record<string, number> {
  const { max_spend_usd, max_daily_spend_usd } = lineage.loop(loopId).spec.budget;
  const left = (usd: number, spent: number): number => Math.max(0, toMicros(usd) - spent);
  // What was spent on an earlier day is not loaded, so that day counts as full.
  const spentThatDay = day === utcDay(lineage.now) ? lineage.spentTodayMicros : Number.POSITIVE_INFINITY;
  return {
    max_spend_usd: left(max_spend_usd, state.spendMicros),
    ...(max_daily_spend_usd !== undefined && { max_daily_spend_usd: left(max_daily_spend_usd, spentThatDay) }),
  };
}

function charge(lineage: LockedLineage, stored: StoredCase, day: string, micros: number): void {
  if (micros === 0) return;
  lineage.putCase({ ...stored, state: { ...stored.state, spendMicros: stored.state.spendMicros + micros } });
  lineage.addSpend(day, micros);
}
