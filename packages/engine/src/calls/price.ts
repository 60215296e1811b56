import { type ModelRoute, stringifyJson } from "@loopgate/spec";
import type { ModelRequest } from "../case/commands";
import type { Usage } from "../case/events";

/** What a provider adds around the messages: role markers, and its instructions for structured output. */
const MESSAGE_OVERHEAD_TOKENS = 64;
const SCHEMA_OVERHEAD_TOKENS = 512;

/** A dollar for a million tokens is a micro-dollar for one. A part of a micro-dollar counts as a whole one. */
export function priceMicros(
  route: Pick<ModelRoute, "input_usd_per_mtok" | "output_usd_per_mtok">,
  usage: Usage,
): number {
  const exact = usage.inputTokens * route.input_usd_per_mtok + usage.outputTokens * route.output_usd_per_mtok;
  // 100 × 1.1 is a hair over 110 in floating point, and must not round up.
  return Math.ceil(Number(exact.toPrecision(14)));
}

/** The most that a request can cost, since no token is shorter than a byte. */
export function worstPriceMicros({ route, prompt, system = "", outputSchema, maxOutputTokens }: ModelRequest): number {
  const textTokens = Buffer.byteLength(prompt) + Buffer.byteLength(system) + MESSAGE_OVERHEAD_TOKENS;
  const schemaTokens = outputSchema ? Buffer.byteLength(stringifyJson(outputSchema)) + SCHEMA_OVERHEAD_TOKENS : 0;
  return priceMicros(route, { inputTokens: textTokens + schemaTokens, outputTokens: maxOutputTokens });
}
