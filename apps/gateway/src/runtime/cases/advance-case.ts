import { advance, type Call, type CaseEvent, type Command, type Transition } from "@loopgate/engine";
import { isOpen } from "@loopgate/spec";
import type { Services } from "../../main/services";
import { dutyNames } from "../../platform/queue/duty-names";
import { topics } from "../../platform/signals/signals";
import { closeCard, openCard } from "../cards/case-cards";
import type { LockedLineage } from "../store/locked-lineage";
import type { StoredCase } from "../store/stored-case";
import type { CallRow } from "../store/writes";
import { callRowOf, leasedRowOf, originOf } from "./call-row";
import { noteEnding } from "./ending";
import { worldOf } from "./world";

/** Gives one event to a loaded case, and carries out what the engine asks. Gives the call that it began, if any. */
export function advanceCase(
  services: Services,
  lineage: LockedLineage,
  caseId: string,
  event: CaseEvent,
): Call | undefined {
  const stored = lineage.case(caseId);
  const loop = lineage.loop(stored.loopId);
  const transition = advance(loop.program, stored.state, event, worldOf(lineage, loop));
  const wasOpen = isOpen(stored.state.status);
  if (transition.state !== stored.state) lineage.putCase({ ...stored, state: transition.state });
  if (transition.state.status !== "running") lineage.afterCommit(() => services.signals.publish(topics.case(caseId)));
  carryOut(services, lineage, lineage.case(caseId), transition, wasOpen);
  return transition.commands.find((command) => command.type === "perform_call")?.call;
}

/** Turns a transition, whose state is already put, into writes and into effects for after the commit. */
export function carryOut(
  services: Services,
  lineage: LockedLineage,
  stored: StoredCase,
  { state, commands }: Transition,
  wasOpen: boolean,
): void {
  const ready = new Map<number, CallRow>();
  for (const command of commands) obey(lineage, stored, command, ready);
  if (wasOpen && !isOpen(state.status)) noteEnding(services, lineage, stored);
  const { wakeAt } = state;
  if (wakeAt !== null) lineage.afterCommit(() => services.doorbell.ring(dutyNames.deadlines, wakeAt));
  for (const row of ready.values()) offer(services, lineage, row);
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
    case "spend":
      lineage.addSpend(command.day, command.micros);
      break;
    case "late_result": {
      const data = { step: command.step, result: JSON.parse(JSON.stringify(command.result)) };
      lineage.record({ type: "case.late_result", loop_id: stored.loopId, case_id, data });
      break;
    }
  }
}

/** With room in this process, a call begins in the commit that made it ready. Otherwise a worker is rung. */
function offer(services: Services, lineage: LockedLineage, row: CallRow): void {
  if (row.pulled) lineage.afterCommit(() => services.signals.publish(topics.pulledCalls(row.mind_id)));
  else if (services.calls.hasFreePlace(row)) beginHere(services, lineage, row);
  else lineage.afterCommit(() => services.doorbell.ring(dutyNames.calls));
}

/** Takes a place for a ready call, passes it through the gate, and makes it once that is durable. */
export function beginHere(
  services: Services,
  lineage: LockedLineage,
  row: Pick<CallRow, "case_id" | "step" | "mind_id" | "lane">,
): void {
  const leave = services.calls.places.take(row);
  lineage.afterFailure(leave);
  const call = advanceCase(services, lineage, row.case_id, { type: "begin_call", step: row.step });
  if (!call) {
    leave();
    return;
  }
  const begun = { call, origin: originOf(lineage, row.case_id), catalog: lineage.catalog };
  const leasedAt = performance.now();
  lineage.afterCommit(() => services.calls.make(begun, leasedAt, leave));
}
