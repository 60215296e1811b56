import {
  callingTurnOf,
  canonicalJson,
  countOf,
  fnv1a,
  type Json,
  listOf,
  render,
  renderText,
  specDefaults,
  toolNameOf,
} from "@loopgate/spec";
import { lastTurnOf, talkOf, toolsOf, without } from "../agent/conversation";
import type { AgentNode, Move, Talk } from "../agent/moves";
import { proceed } from "../calls/attempts";
import { openLane, rest } from "../case/lanes";
import type { Lane } from "../case/progress";
import { argsOf, scopeOf } from "../case/scope";
import { type Settlement, StepFailure, settle } from "../case/settle";
import type { Step } from "../case/state";
import type { Turn } from "../case/turn";
import { clip, show } from "../case/words";
import { beginCallWith, noteEffect } from "./action";
import { isRecalled, type Runner, setArgs, type Visit } from "./visit";

function digestOf(value: unknown): string {
  const text = canonicalJson(value);
  return `${fnv1a(text).toString(36)}.${text.length}`;
}

function beginAgent(visit: Visit, node: AgentNode): void {
  const { scope, lane } = visit;
  const tools = node.tools.map((tool) => ({
    name: toolNameOf(tool),
    action: tool.action,
    ...(tool.description !== undefined && { description: renderText(tool.description, scope) }),
    ...(tool.args && { args: render(tool.args, scope) }),
  }));
  const asked = {
    role: node.role ?? specDefaults.modelRole,
    prompt: renderText(node.prompt, scope),
    ...(node.system !== undefined && { system: renderText(node.system, scope) }),
  };
  setArgs(visit, { ...asked, tools });
  // The model never sees the value of a fixed arg, so a replay under another value shows the call that it would make.
  const offered = tools.map((tool) => ({ ...tool, args: Object.keys(tool.args ?? {}).sort() }));
  lane.talk = { steps: [], lastTurn: 0, turns: 0, digest: digestOf([asked, offered]) };
}

/** Opens a lane for the next move once the last has ended, or ends the step. */
function tendAgent(turn: Turn, lane: Lane, position: number, node: AgentNode): void {
  if (turn.progress.lanes.some(({ within }) => within?.step === position)) {
    rest(turn);
    return;
  }
  const talk = talkOf(lane);
  const next = talk.steps.length === 0 ? {} : whatFollows(turn, position, talk, node);
  if ("exit" in next) {
    delete lane.talk;
    settle(turn, position, next);
    return;
  }
  const last = talk.steps.at(-1);
  if (last !== undefined) lane.talk = { ...talk, digest: digestOf([talk.digest, shownOf(turn.step(last))]) };
  openLane(turn, { lane: lane.id, step: position, index: 0, move: next });
}

function shownOf({ status, output, error }: Step): Json {
  return [status, output, error];
}

function whatFollows(turn: Turn, position: number, talk: Talk, node: AgentNode): Move | Settlement {
  const { output, error } = lastTurnOf(turn, position);
  if (error) return { exit: "failed", error, output };
  const calls = callingTurnOf(output)?.tool_calls;
  if (!calls) return { exit: "done", output };

  const made = talk.steps.length - 1 - talk.lastTurn;
  const overrun = made === 0 && overrunOf(talk, calls.length, node);
  if (overrun) return { exit: "failed", error: overrun };
  const call = calls[made];
  if (!call) return {};
  const action = toolsOf(turn.step(position)).find(({ name }) => name === call.name)?.action;
  return { call: made, ...(action !== undefined && { action }) };
}

/** A turn that cannot be seen through makes none of its calls, so that nothing is left half done for a limit. */
function overrunOf({ steps, turns }: Talk, wanted: number, node: AgentNode): Step["error"] {
  const { max_turns = specDefaults.maxTurns, max_calls = specDefaults.maxCalls } = node;
  const used = steps.length - turns;
  if (used + wanted > max_calls) {
    const asked = `The model asked for ${countOf(wanted, "call")} after ${used}, and max_calls is ${max_calls}.`;
    return { code: "max_calls", message: `${asked} Those were not made. Raise it, or narrow the task.` };
  }
  if (turns < max_turns) return null;
  const spent = `The model had no final answer after ${countOf(turns, "turn")}, which is max_turns.`;
  return { code: "max_turns", message: `${spent} Its last calls were not made. Raise it, or narrow the task.` };
}

export const agentRunner: Runner<"agent"> = { begin: beginAgent, tend: tendAgent };

/** Begins a turn or a tool call. Nothing that the model wrote is ever read as a template. */
export function beginMove({ turn, lane, position }: Visit, agent: number, { call, action }: Move): void {
  const outer = turn.laneAt(agent);
  const talk = talkOf(outer);
  const visit = { turn, lane, position, scope: scopeOf(turn, outer) };
  const steps = [...talk.steps, position];
  if (call === undefined) {
    outer.talk = { ...talk, steps, lastTurn: talk.steps.length, turns: talk.turns + 1 };
    setArgs(visit, { role: argsOf(turn.step(agent)).role ?? null, turn: talk.turns + 1 });
    turn.update(position, {}, { digest: talk.digest });
    if (!isRecalled(visit)) proceed(turn, position);
    return;
  }

  outer.talk = { ...talk, steps };
  const { name = "", args = {} } = callingTurnOf(lastTurnOf(turn, agent).output)?.tool_calls[call] ?? {};
  const tools = toolsOf(turn.step(agent));
  turn.update(position, { tool: clip(name, 200), ...(action !== undefined && { action }) });
  if (action === undefined || typeof args === "string") setArgs(visit, args);
  if (action === undefined) {
    const known = listOf(tools.map((tool) => tool.name));
    throw new StepFailure("unknown_tool", `There is no tool ${show(name)}. The tools are ${known}.`);
  }
  noteEffect(visit, action);
  if (typeof args === "string") {
    throw new StepFailure("invalid_args", `The args must be a JSON object, not ${show(args)}.`);
  }
  const fixed = tools.find((tool) => tool.name === name)?.args ?? {};
  // The fixed ones come last, for a receiver that takes "Account" for "account" and keeps the later.
  beginCallWith(visit, action, { ...without(args, fixed), ...fixed });
}
