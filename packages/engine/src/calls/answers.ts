import { type JsonObject, storable } from "@loopgate/spec";
import { type Answer, rejection } from "../case/cards";
import { argsOf } from "../case/scope";
import { settle } from "../case/settle";
import type { Turn } from "../case/turn";
import { takeEarlierCall } from "../recording/reuse";
import { proceed } from "./attempts";
import { replaceArgs } from "./edits";

/** Takes the decision on an action card or an uncertain card. */
export function answerCallCard(turn: Turn, answer: Answer): void {
  const { step: position, decision } = answer;
  const { card } = turn.memo(position);
  const output = answer.output === undefined ? undefined : storable(answer.output);
  if (decision === "reject") settle(turn, position, { exit: "rejected", error: rejection(answer) });
  else if (card === "action" && decision === "approve") approve(turn, position, answer.args);
  else if (card === "action" && decision === "done") takeEarlierCall(turn, position, output);
  else if (card === "uncertain" && decision === "done") settle(turn, position, { exit: "done", output });
  else if (card === "uncertain" && decision === "retry") {
    turn.update(position, {}, { unsure: undefined, misses: undefined });
    proceed(turn, position);
  }
}

function approve(turn: Turn, position: number, edited: JsonObject | undefined): void {
  const step = turn.step(position);
  const { action = "" } = step;
  const { shown = "" } = turn.memo(position);
  const args = edited ?? argsOf(step);
  const fingerprintFor = (some: JsonObject): string => turn.world.target(action, some).fingerprint;
  // An edit may name another connection. The approval follows it, unless the action changed behind the card.
  const followsEdit = edited && turn.world.catalog.actions.has(action) && fingerprintFor(argsOf(step)) === shown;
  replaceArgs(turn, position, args);
  turn.update(
    position,
    {},
    { shown: undefined, approval: { fingerprint: followsEdit ? fingerprintFor(args) : shown, args } },
  );
  proceed(turn, position);
}
