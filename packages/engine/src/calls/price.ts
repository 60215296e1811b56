import { type ModelRoute, stringifyJson } from "@loopgate/spec";
import type { Conversation, ModelRequest } from "../case/commands";
import type { Usage } from "../case/events";
import { sizeOf } from "../case/size";

/** What a provider adds around the messages: role markers, and its instructions for structured output. */
const MESSAGE_OVERHEAD_TOKENS = 64;
const SCHEMA_OVERHEAD_TOKENS = 512;
const TOOLS_OVERHEAD_TOKENS = 1024;

/** Of the price of an input token. */
const CACHE_WRITE_RATE = 1.25;
const CACHE_READ_RATE = 0.1;

/** A dollar for a million tokens is a micro-dollar for one. A part of a micro-dollar counts as a whole one. */
export function priceMicros(
  route: Pick<ModelRoute, "input_usd_per_mtok" | "output_usd_per_mtok">,
  usage: Usage,
): number {
  const { written = 0, read = 0 } = usage.cache ?? {};
  const input = usage.inputTokens - written - read + written * CACHE_WRITE_RATE + read * CACHE_READ_RATE;
  const exact = input * route.input_usd_per_mtok + usage.outputTokens * route.output_usd_per_mtok;
  // 100 × 1.1 is a hair over 110 in floating point, and must not round up.
  return Math.ceil(Number(exact.toPrecision(14)));
}

/** The most that a request can cost, since no token is shorter than a byte. */
export function worstPriceMicros(request: ModelRequest): number {
  const { route, prompt, system = "", outputSchema, maxOutputTokens, conversation } = request;
  const textTokens = Buffer.byteLength(prompt) + Buffer.byteLength(system) + MESSAGE_OVERHEAD_TOKENS;
  const schemaTokens = outputSchema ? Buffer.byteLength(stringifyJson(outputSchema)) + SCHEMA_OVERHEAD_TOKENS : 0;
  const inputTokens = textTokens + schemaTokens + (conversation ? tokensOf(conversation) : 0);
  const cache = conversation && { written: inputTokens, read: 0 };
  return priceMicros(route, { inputTokens, outputTokens: maxOutputTokens, cache });
}

function tokensOf({ tools, turns }: Conversation): number {
  const ofTurns = turns.flatMap(({ results, ...said }) => [
    sizeOf(said),
    ...results.map(({ text }) => Buffer.byteLength(text)),
  ]);
  return ofTurns.reduce((sum, bytes) => sum + bytes + MESSAGE_OVERHEAD_TOKENS, sizeOf(tools) + TOOLS_OVERHEAD_TOKENS);
}
