import { isJsonObject, type Json, type JsonObject } from "../json";

/** A call that a model asked for. Args that are no JSON object are kept as the text that it wrote. */
export type ToolCall = { id: string; name: string; args: JsonObject | string };

/** The output of an agent's turn that calls tools. The output of any other turn is the final answer. */
export type CallingTurn = {
  text: string;
  tool_calls: ToolCall[];
  /** What the provider wants sent back, such as signed thinking. It means something only to the route named. */
  echo?: { route: string; parts: Json };
};

/** Undefined for a final answer. It is lenient, since a simulation's turns are written by hand. */
export function callingTurnOf(output: Json): CallingTurn | undefined {
  if (!isJsonObject(output) || !Array.isArray(output.tool_calls)) return undefined;
  const tool_calls = output.tool_calls.map((call): ToolCall => {
    const { id, name, args = {} } = isJsonObject(call) ? call : ({} as JsonObject);
    return { id: textOf(id), name: textOf(name), args: isJsonObject(args) ? args : textOf(args) };
  });
  return { ...output, text: textOf(output.text), tool_calls };
}

function textOf(value: Json | undefined): string {
  return typeof value === "string" ? value : "";
}

export const TOOL_NAME = /^[\w-]{1,64}$/;

export function toolNameOf({ name, action = "" }: { name?: string; action?: string }): string {
  return name ?? action.replace(/[^\w-]/g, "_").slice(0, 64);
}

/** Of an action card for a tool call: the words that the model wrote with it. */
export function modelWordsOf({ kind, details }: { kind: string; details?: Json }): string | undefined {
  const words = kind === "action" && isJsonObject(details) ? details.model_said : undefined;
  return typeof words === "string" ? words : undefined;
}
