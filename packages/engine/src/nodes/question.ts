import { durationMs, type Input, type ProgramNode, render, renderText, storable } from "@loopgate/spec";
import { type Answer, rejection, waitOnCard } from "../case/cards";
import { argsOf } from "../case/scope";
import { settle } from "../case/settle";
import type { Turn } from "../case/turn";
import { pickedOf, renderRows } from "./pick";
import { isRecalled, type Runner, setArgs, type Visit } from "./visit";

function beginQuestion(visit: Visit, node: ProgramNode<"wait_human">): void {
  const { turn, position, scope } = visit;
  const question = renderText(node.question, scope);
  const details = render(node.details ?? null, scope);
  const fields: Input[] = (node.fields ?? []).map((field) =>
    field.default === undefined ? field : { ...field, default: render(field.default, scope) },
  );
  const pick = renderRows(node, scope);
  const shown = { ...(details !== null && { details }), ...(fields.length > 0 && { fields }), ...(pick && { pick }) };
  setArgs(visit, { question, ...shown });
  if (isRecalled(visit)) return;

  const { audience, approvals, timeout } = node;
  const deadline = timeout === undefined ? undefined : turn.world.now + durationMs(timeout);
  waitOnCard(turn, position, { kind: "question", question, details, fields, pick, audience, approvals }, deadline);
}

export function answerQuestion(turn: Turn, answer: Answer): void {
  const { step, decision, values = {}, note, by } = answer;
  const picked = decision === "approve" ? answer.picked : [];
  const output = storable({ decision, values, note, by, ...pickedOf(turn.step(step), picked) });
  if (answer.picked) turn.update(step, {}, { picked });
  if (decision === "approve") settle(turn, step, { exit: "done", output });
  if (decision === "reject") settle(turn, step, { exit: "rejected", output, error: rejection(answer) });
}

function timeOutQuestion(turn: Turn, position: number): void {
  settle(turn, position, {
    exit: "timeout",
    output: { decision: "timeout", values: {}, note: null, by: [], ...pickedOf(turn.step(position), []) },
    error: { code: "timeout", message: `Nobody answered in time: ${argsOf(turn.step(position)).question}` },
  });
}

export const questionRunner: Runner<"wait_human"> = { begin: beginQuestion, timeOut: timeOutQuestion };
