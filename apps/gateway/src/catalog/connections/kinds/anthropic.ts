import type { ModelRequest } from "@loopgate/engine";
import { isJsonObject, type Json, type JsonObject } from "@loopgate/spec";
import { z } from "zod";
import { urlWithin } from "../bounds";
import { jsonPost } from "../request";
import { closedSchema } from "./closed-schema";
import { webAddress } from "./descriptor";
import { type Completion, type ModelDescriptor, systemText, testModelList, tokenCount } from "./model-format";
import { argsIn, type PastTurn, pastTurns } from "./tool-turns";

const VERSION = { "anthropic-version": "2023-06-01" };

const CACHED = { cache_control: { type: "ephemeral" } };

// input_tokens leaves out those of the cache.
const usageSchema = z
  .object({
    input_tokens: tokenCount,
    output_tokens: tokenCount,
    cache_creation_input_tokens: tokenCount.nullish(),
    cache_read_input_tokens: tokenCount.nullish(),
  })
  .transform((usage) => {
    const [written, read] = [usage.cache_creation_input_tokens ?? 0, usage.cache_read_input_tokens ?? 0];
    const cache = written + read > 0 && { cache: { written, read } };
    return { inputTokens: usage.input_tokens + written + read, outputTokens: usage.output_tokens, ...cache };
  });

const messageSchema = z.object({
  content: z.array(z.looseObject({ type: z.string(), text: z.string().optional() })),
  stop_reason: z.string().nullish(),
  usage: usageSchema.optional().catch(undefined),
});

const endings = new Map<unknown, Completion["ending"]>([
  ["refusal", "refused"],
  ["schema_enforcement_failed", "misfit"],
  ["max_tokens", "truncated"],
  ["model_context_window_exceeded", "truncated"],
]);

/** Anthropic's own clients take a base_url without /v1, and others one with it. */
function endpoint(base: URL, path: string): URL {
  return urlWithin(base, /\/v1\/?$/.test(base.pathname) ? path : `/v1${path}`);
}

/** The Messages API. */
export const anthropic: ModelDescriptor = {
  address: webAddress,
  keyHeader: "x-api-key",
  test: (attempt) => testModelList(attempt, endpoint(attempt.connection.base, "/models"), VERSION),

  request({ base }, request, { enforcesSchema }) {
    const schema = enforcesSchema ? closedSchema(request.outputSchema) : undefined;
    const system = systemText(request, schema !== undefined);
    const { effort } = request.route;
    const output_config = { ...(effort && { effort }), ...(schema && { format: { type: "json_schema", schema } }) };
    const body = {
      model: request.route.model,
      max_tokens: request.maxOutputTokens,
      ...(system && { system }),
      ...(request.conversation ? withTools(request) : { messages: [{ role: "user", content: request.prompt }] }),
      ...((effort || schema) && { output_config }),
    };
    return jsonPost(endpoint(base, "/messages"), body, VERSION);
  },

  read(body) {
    const { data } = messageSchema.safeParse(body);
    if (!data) return undefined;
    const { content, usage } = data;
    const thinks = content.some(({ type }) => type.endsWith("thinking"));
    return {
      text: content.map((block) => (block.type === "text" ? block.text : "")).join(""),
      ending: endings.get(data.stop_reason) ?? "finished",
      usage,
      calls: content
        .filter(({ type }) => type === "tool_use")
        .map(({ id = "", name = "", input }) => ({ id: String(id), name: String(name), args: argsIn(input) })),
      // Thinking must come back unchanged and in its place among the other blocks. The calls are kept already.
      echo: thinks ? (content.map((block) => (block.type === "tool_use" ? null : block)) as Json) : undefined,
    };
  },
};

/**
 * Marks three places for the prompt cache: the tools, which other cases share, the end, and the end of the request
 * before, since Anthropic looks back only 20 blocks from a mark.
 */
function withTools(request: ModelRequest): JsonObject {
  const turns = pastTurns(request, /^[\w-]+$/);
  const marked = (blocks: JsonObject[]): JsonObject[] => blocks.with(-1, { ...blocks.at(-1), ...CACHED });
  const user = (blocks: JsonObject[], nth: number): JsonObject => ({
    role: "user",
    content: nth >= turns.length - 1 ? marked(blocks) : blocks,
  });
  const tools = (request.conversation?.tools ?? []).map(({ name, description, schema }) => ({
    name,
    ...(description && { description }),
    input_schema: schema,
  }));
  const exchanges = turns.flatMap((turn, nth) => {
    const results = turn.calls.map(({ id, result }) => ({
      type: "tool_result",
      tool_use_id: id,
      content: result.text,
      ...(result.isError && { is_error: true }),
    }));
    return [{ role: "assistant", content: blocksOf(turn) }, user(results, nth + 1)];
  });
  return { tools: marked(tools), messages: [user([{ type: "text", text: request.prompt }], 0), ...exchanges] };
}

function blocksOf({ text, calls, echo }: PastTurn): Json[] {
  const uses = calls.map(({ id, name, args }) => ({ type: "tool_use", id, name, input: args }));
  const blocks: Json[] = Array.isArray(echo)
    ? echo.map((block) => block ?? uses.shift() ?? null)
    : [{ type: "text", text }, ...uses];
  // It sometimes writes a blank text, and refuses to be sent one.
  return blocks.filter((block) => !isJsonObject(block) || block.type !== "text" || String(block.text).trim());
}
