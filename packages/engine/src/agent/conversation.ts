import {
  type CallingTurn,
  callingTurnOf,
  charge,
  checkAgainstSchema,
  costOfBytes,
  type Json,
  type JsonObject,
  offeredSchema,
  type Problem,
  stringifyJson,
  type ToolCall,
} from "@loopgate/spec";
import type { Conversation, ModelRequest, ToolResult } from "../case/commands";
import type { Lane } from "../case/progress";
import type { CaseReader } from "../case/reader";
import { argsOf } from "../case/scope";
import { sizeOf } from "../case/size";
import { requireSteps, type Step } from "../case/state";
import type { Turn } from "../case/turn";
import type { Talk } from "./moves";

/** A tool as its agent's step keeps it, with its templates filled in. */
export type Tool = { name: string; action: string; description?: string; args?: JsonObject };

export function toolsOf(agent: Step): Tool[] {
  return argsOf(agent).tools as Tool[];
}

export function talkOf({ talk }: Lane): Talk {
  if (!talk) throw new Error("The case does not fit its program: no agent is at work here.");
  return talk;
}

export function isAgentsTurn(step: Step): step is Step & { parent: number } {
  return step.memo?.digest !== undefined;
}

/** Whether an output fits what the model was asked for. A turn that calls tools is no answer yet. */
export function answerProblems(step: Step, schema: JsonObject | undefined, output: Json): Problem[] {
  return schema && !(isAgentsTurn(step) && callingTurnOf(output)) ? checkAgainstSchema(schema, output, "output") : [];
}

/** Of a tool call that is under way: the turn that asked for it. */
export function turnBehind(reader: CaseReader, { tool, parent }: Step): Step | undefined {
  return tool === undefined || parent === undefined ? undefined : lastTurnOf(reader, parent);
}

/** The turn whose calls the agent at this position is making. */
export function lastTurnOf(reader: CaseReader, agent: number): Step {
  const { steps, lastTurn } = talkOf(reader.laneAt(agent));
  return reader.step(steps[lastTurn] ?? agent);
}

/** What the next turn of the agent at this position is sent, rebuilt from its steps. */
export function requestOfTurn(turn: Turn, agent: number): Pick<ModelRequest, "prompt" | "system" | "conversation"> {
  const positions = talkOf(turn.laneAt(agent)).steps;
  requireSteps(turn.state, positions);
  const steps = positions.map((position) => turn.step(position));
  const { prompt, system } = argsOf(turn.step(agent));
  const tools = toolsOf(turn.step(agent));
  const offered = tools.map(({ name, action, description, args = {} }) => {
    const known = turn.world.catalog.actions.get(action);
    const schema = offeredSchema(known?.args_schema ?? {}, Object.keys(args));
    return { name, description: description ?? known?.description ?? "", schema };
  });
  charge(costOfBytes(steps.reduce((sum, { output }) => sum + sizeOf(output), sizeOf(offered) + sizeOf(prompt))));

  const turns: Conversation["turns"] = steps.flatMap((step, at) => {
    const said: CallingTurn | undefined = step.node === "model" ? callingTurnOf(step.output) : undefined;
    if (!said) return [];
    const results = said.tool_calls.map((call, nth) => {
      const fixed = tools.find(({ name }) => name === call.name)?.args ?? {};
      return resultOf(steps[at + 1 + nth] ?? step, call, fixed);
    });
    return { ...said, results };
  });
  const conversation = { key: `${turn.state.id}-${agent}`, tools: offered, turns };
  return { prompt: String(prompt), ...(typeof system === "string" && { system }), conversation };
}

/** What came of a call, in the words that the model gets. */
function resultOf(step: Step, call: ToolCall, fixed: JsonObject): ToolResult {
  const { status, output, error, memo } = step;
  const notes = [
    status === "held" && "This is a rehearsal, so the call was held and not sent. Go on as if it had worked.",
    error && memo?.unsure && "It may have taken effect all the same, so do not repeat it.",
    !error && noteOfFixed(call, fixed),
    memo?.intended && `The owner changed the args to ${stringifyJson(without(argsOf(step), fixed))}.`,
  ].filter((note) => typeof note === "string");
  if (!error && notes.length === 0) {
    return { text: typeof output === "string" && output.trim() ? output : stringifyJson(output), isError: false };
  }
  const told = { status, error: error ?? undefined, note: notes.join(" ") || undefined, output: output ?? undefined };
  return { text: stringifyJson(told), isError: error !== null };
}

function noteOfFixed({ args }: ToolCall, fixed: JsonObject): string | undefined {
  const names = typeof args === "string" ? [] : Object.keys(args).filter((name) => Object.hasOwn(fixed, name));
  return names.length > 0 ? `These args are fixed, so yours were not used: ${names.join(", ")}.` : undefined;
}

export function without(args: JsonObject, fixed: JsonObject): Record<string, Json> {
  return Object.fromEntries(Object.entries(args).filter(([name]) => !Object.hasOwn(fixed, name)));
}
