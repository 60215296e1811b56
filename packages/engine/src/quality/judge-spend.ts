import type { Program } from "@loopgate/spec";
import { worstPriceMicros } from "../calls/price";
import type { Reservation, Shortfall } from "../calls/spend";
import { reserveSpend, settleReservation } from "../calls/spend";
import type { ModelRequest, Transition } from "../case/commands";
import type { CallResult } from "../case/events";
import type { CaseState } from "../case/state";
import { Turn } from "../case/turn";
import type { World } from "../case/world";

/** A judge is paid from the budgets of the case that it scores, as a step is. */
export function reserveForJudge(
  program: Program,
  state: CaseState,
  request: ModelRequest,
  world: World,
): Transition & { reservation: Reservation | Shortfall } {
  const turn = new Turn(program, state, world, () => false);
  const reservation = reserveSpend(turn, request, worstPriceMicros(request));
  return { ...turn.finish(), reservation };
}

export function settleForJudge(
  program: Program,
  state: CaseState,
  paid: { reservation: Reservation; result: CallResult },
  world: World,
): Transition {
  const turn = new Turn(program, state, world, () => false);
  settleReservation(turn, paid.reservation, paid.result);
  return turn.finish();
}
