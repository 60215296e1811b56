import type { World } from "@loopgate/engine";
import { advance, type Call, type CaseEvent, type Command, type Transition } from "@loopgate/engine";
import type { Program } from "@loopgate/spec";
import { isOpen, parseJson, stringifyJson } from "@loopgate/spec";
import { closeCard, openCard } from "../cards/case-cards";
import type { LockedLineage } from "../store/locked-lineage";
import type { Leave } from "../store/places";
import type { StoredCase } from "../store/stored-case";
import type { CallKey, CallRow } from "../store/writes";
import { callRowOf, leasedRowOf, originOf } from "./call-row";
import { noteEnding } from "./ending";
import { worldOf } from "./world";

/** Gives one event to a loaded case, and carries out what the engine asks. Gives the call that it began, if any. */
export function advanceCase(lineage: LockedLineage, caseId: string, event: CaseEvent): Call | undefined {
  const stored = lineage.case(caseId);
  const { commands } = applyTransition(lineage, stored, (program, world) =>
    advance(program, stored.state, event, world),
  );
  return commands.find((command) => command.type === "perform_call")?.call;
}

/** Has the engine change a loaded case in any of its ways, and carries out what it asks. */
export function applyTransition<Made extends Transition>(
  lineage: LockedLineage,
  stored: StoredCase,
  make: (program: Program, world: World) => Made,
): Made {
  const loop = lineage.loop(stored.loopId);
  const transition = make(loop.program, worldOf(lineage, loop));
  if (transition.state !== stored.state) lineage.putCase({ ...stored, state: transition.state });
  carryOut(lineage, lineage.case(stored.state.id), transition, isOpen(stored.state.status));
  return transition;
}

/** Turns a transition, whose state is already put, into writes and into effects for after the commit. */
export function carryOut(
  lineage: LockedLineage,
  stored: StoredCase,
  { state, commands }: Transition,
  wasOpen: boolean,
): void {
  const ready = new Map<number, CallRow>();
  for (const command of commands) obey(lineage, stored, command, ready);
  if (wasOpen && !isOpen(state.status)) noteEnding(lineage, stored);

  // With room in this process, a call begins in the commit that made it ready. Otherwise a job takes it to a worker.
  for (const row of ready.values()) {
    const leave = row.pulled ? undefined : lineage.calls.places.tryTake(row);
    if (leave) beginHere(lineage, row, leave);
  }
}

function obey(lineage: LockedLineage, stored: StoredCase, command: Command, ready: Map<number, CallRow>): void {
  const case_id = stored.state.id;
  switch (command.type) {
    case "open_card":
      openCard(lineage, stored, command.card);
      break;
    case "close_card":
      closeCard(lineage, command.cardId, command.status);
      break;
    case "call_ready": {
      const row = callRowOf(lineage, case_id, command.step, command.request);
      lineage.putCall(row);
      ready.set(row.step, row);
      break;
    }
    case "perform_call":
      lineage.putCall(leasedRowOf(lineage, case_id, command.call));
      break;
    case "call_over":
      lineage.putCall({ case_id, step: command.step });
      ready.delete(command.step);
      break;
    case "call_halted":
      lineage.awaitLift(command.haltId, "case", case_id);
      break;
    case "spend":
      lineage.addSpend(command.day, command.micros);
      break;
    case "count_call":
      lineage.mandate?.count(command);
      break;
    case "late_result": {
      const data = { step: command.step, result: parseJson(stringifyJson(command.result)) };
      lineage.record({ type: "case.late_result", loop_id: stored.loopId, case_id, data });
      break;
    }
  }
}

/** Passes a ready call that has a place through the gate, and makes it once that is durable. */
export function beginHere(lineage: LockedLineage, row: CallKey, leave: Leave): void {
  lineage.afterFailure(leave);
  const call = advanceCase(lineage, row.case_id, { type: "begin_call", step: row.step });
  if (!call) {
    leave();
    return;
  }
  const begun = { call, origin: originOf(lineage, row.case_id), catalog: lineage.catalog };
  const leasedAt = performance.now();
  lineage.afterCommit(() => lineage.calls.make(begun, leasedAt, leave));
}
