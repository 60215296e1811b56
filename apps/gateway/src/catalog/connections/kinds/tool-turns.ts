import type { Conversation, ModelRequest } from "@loopgate/engine";
import {
  isJsonObject,
  type Json,
  type JsonObject,
  type ModelRoute,
  stringifyJson,
  type ToolCall,
} from "@loopgate/spec";
import { jsonIn } from "../reply";

export interface PastTurn {
  text: string;
  calls: { id: string; name: string; args: JsonObject; result: Conversation["turns"][number]["results"][number] }[];
  /** What this very route asked to have sent back. */
  echo: Json | undefined;
}

export function routeName({ connection, model }: ModelRoute): string {
  return `${connection}/${model}`;
}

/**
 * A conversation's turns as a provider will take them, although another route may have made some. An id that is
 * unusable or repeated is replaced, and so are args that were no object, which the call's result quotes.
 */
export function pastTurns({ conversation, route }: ModelRequest, usableId: RegExp): PastTurn[] {
  const ids = new Set<string>();
  return (conversation?.turns ?? []).map(({ text, tool_calls, results, echo }, turn) => ({
    text,
    calls: tool_calls.map(({ id: given, name, args }, nth) => {
      const id = usableId.test(given) && !ids.has(given) ? given : `loopgate_${turn}_${nth}`;
      ids.add(id);
      const result = results[nth] ?? { text: "null", isError: true };
      return {
        id,
        name: name.replace(/[^\w-]/g, "_").slice(0, 64) || "_",
        args: isJsonObject(args) ? args : {},
        result,
      };
    }),
    echo: echo?.route === routeName(route) ? echo.parts : undefined,
  }));
}

/** Most servers give args as JSON text, some as a value, and some give nothing for a tool that takes none. */
export function argsIn(given: unknown): ToolCall["args"] {
  if (given === undefined || given === null || given === "") return {};
  const args = typeof given === "string" ? jsonIn(given) : given;
  if (isJsonObject(args)) return args;
  return typeof given === "string" ? given : stringifyJson(given);
}
