import {
  addAmounts,
  type Charge,
  type Circumstances,
  callAsSent,
  connectionOfCall,
  distinctCharges,
  type Judgement,
  judgeCall,
  judgeRoom,
  type Rollout,
  type SentCall,
  type StepError,
  whyOutsideConnections,
} from "@loopgate/spec";
import { isMutation } from "../case/reader";
import { fail } from "../case/settle";
import type { Turn } from "../case/turn";
import type { MandateInForce } from "../case/world";

/** What the mandate says of a mutation now. */
export interface Ruling extends Judgement {
  call: SentCall;
  /** Whose limits it goes by. */
  rollout: Rollout;
}

export function outsideMandate(reason: string): StepError {
  return {
    code: "outside_mandate",
    message: `Nothing was sent: ${reason}. Only the loop's owner can change its mandate.`,
  };
}

function connectionOf(turn: Turn, position: number): string | undefined {
  const step = turn.step(position);
  return connectionOfCall(turn.world.catalog, step.action ?? "", step.args);
}

/** Why a step's call may not go over its connection, whoever approves it. */
export function connectionRefusal(turn: Turn, position: number): StepError | undefined {
  const terms = turn.world.mandate?.terms;
  const reason = terms?.connections && whyOutsideConnections(terms, connectionOf(turn, position));
  return reason ? outsideMandate(reason) : undefined;
}

/** Undefined if there is no mandate. */
export function ruleOn(turn: Turn, position: number, isHeld = turn.isShadow): Ruling | undefined {
  const { mandate } = turn.world;
  if (!mandate) return undefined;
  const { call, judgement } = judgeStep(turn, position, mandate);
  const rollout = isHeld ? "shadow" : "active";
  const usedOf = (charge: Charge): string => usedSoFar(turn, mandate, rollout, charge);
  const { verdict, reason, charges } = judgeRoom(mandate.terms, judgement, usedOf, turn.memo(position).counted);
  return { verdict, reason, charges, call, rollout };
}

interface Judged {
  call: SentCall;
  judgement: Judgement;
  /** All that those two follow from. */
  basis: unknown[];
}

/** A call passes the gate when it becomes ready and when it begins, most often one right after the other. */
let lastJudged: Judged | undefined;

function judgeStep(turn: Turn, position: number, mandate: MandateInForce): Judged {
  const { catalog } = turn.world;
  const { action = "", args } = turn.step(position);
  const basis = [
    args,
    mandate,
    action,
    catalog,
    turn.progress.starter,
    turn.progress.byAgent,
    turn.state.trigger.source,
  ];
  if (lastJudged?.basis.every((part, index) => part === basis[index])) return lastJudged;

  const call = callAsSent(action, args, catalog.actions.get(action)?.args_schema);
  const judgement = judgeCall(mandate.terms, call, {
    connection: connectionOf(turn, position),
    starter: starterOf(turn),
    actionChanged: !mandate.isAsPut(action, args),
  });
  lastJudged = { call, judgement, basis };
  return lastJudged;
}

function starterOf({ state, progress }: Turn): Circumstances["starter"] {
  // A case from before starters were kept was started by somebody, and nobody knows by whom.
  const names = progress.starter ?? (state.trigger.source === "manual" ? [] : undefined);
  return names && { names, byAgent: progress.byAgent };
}

/** With what this transition has counted itself. */
function usedSoFar(turn: Turn, mandate: MandateInForce, rollout: Rollout, charge: Charge): string {
  let used = mandate.used(rollout, charge);
  for (const command of turn.commands) {
    if (command.type !== "count_call" || command.rollout !== rollout) continue;
    if (command.at <= turn.world.now - charge.perMs) continue;
    const same = command.charges.find(({ value, counter }) => value === charge.value && counter === charge.counter);
    if (same) used = addAmounts(used, same.amount);
  }
  return used;
}

export function noteRuling(turn: Turn, position: number, { verdict, reason }: Ruling): void {
  const noted = turn.step(position).mandate;
  if (noted?.verdict === verdict && noted.reason === reason) return;
  turn.update(position, { mandate: { verdict, reason } }, verdict === "ask" ? { gated: true } : {});
}

/** Takes a call's room in the limits, if the mandate lets it through. A step counts once. */
export function countCall(turn: Turn, position: number, { verdict, rollout, call, charges }: Ruling): void {
  if (verdict !== "run" || turn.memo(position).counted) return;
  turn.update(position, {}, { counted: true });
  const at = turn.world.now;
  turn.commands.push({ type: "count_call", step: position, at, rollout, call, charges: distinctCharges(charges) });
}

/**
 * Judges and counts a call that never comes to the gate: one that is held before it, or that a replay answers. False
 * if the mandate has failed the step.
 */
export function applyMandate(turn: Turn, position: number, isHeld = turn.isShadow): boolean {
  const ruling = isMutation(turn.step(position)) ? ruleOn(turn, position, isHeld) : undefined;
  if (ruling) {
    noteRuling(turn, position, ruling);
    countCall(turn, position, ruling);
    if (isHeld || ruling.verdict !== "refuse") return true;
  }
  const error = ruling ? outsideMandate(ruling.reason) : connectionRefusal(turn, position);
  if (error) fail(turn, position, error);
  return !error;
}
