import type { Conversation } from "@loopgate/engine";
import { isJsonObject, type Json, type JsonObject, stringifyJson } from "@loopgate/spec";
import { z } from "zod";
import { urlWithin } from "../bounds";
import { jsonPost } from "../request";
import { closedSchema, withoutOmitted } from "./closed-schema";
import { webAddress } from "./descriptor";
import { type ModelDescriptor, systemText, testModelList, tokenCount } from "./model-format";
import { argsIn, type PastTurn, pastTurns } from "./tool-turns";

const callSchema = z.object({
  id: z.string().catch(""),
  function: z.object({ name: z.string(), arguments: z.unknown().optional() }).catch({ name: "" }),
  extra_content: z.unknown().optional(),
});

const choiceSchema = z.object({
  finish_reason: z.string().nullish(),
  error: z.unknown().optional(),
  message: z.object({
    content: z.union([z.string(), z.array(z.object({ text: z.string().default("") }))]).nullish(),
    refusal: z.string().nullish(),
    tool_calls: z.array(callSchema).nullish(),
    reasoning_content: z.unknown().optional(),
    reasoning_details: z.unknown().optional(),
  }),
});

// Gemini charges for thinking as output, and counts it only in the total.
const usageSchema = z
  .object({ prompt_tokens: tokenCount, completion_tokens: tokenCount.nullish(), total_tokens: tokenCount.nullish() })
  .refine(({ completion_tokens, total_tokens }) => (completion_tokens ?? total_tokens) != null)
  .transform(({ prompt_tokens, completion_tokens, total_tokens }) => ({
    inputTokens: prompt_tokens,
    outputTokens: Math.max(completion_tokens ?? 0, (total_tokens ?? 0) - prompt_tokens),
  }));

const completionSchema = z.object({
  choices: z.tuple([choiceSchema], z.unknown()),
  usage: usageSchema.optional().catch(undefined),
});

/** Chat Completions, which vLLM, llama.cpp and Ollama speak too. */
export const openai: ModelDescriptor = {
  address: webAddress,
  test: (attempt) => testModelList(attempt, urlWithin(attempt.connection.base, "/models")),

  request({ base }, request, { enforcesSchema, tokenLimit, isOpenAi }) {
    const { conversation } = request;
    const system = systemText(request, enforcesSchema);
    const { model, effort } = request.route;
    const schema = enforcesSchema ? request.outputSchema : undefined;
    const strict = strictSchema(schema);
    const json_schema = { name: "output", schema: strict ?? schema ?? null, ...(strict && { strict: true }) };
    return jsonPost(urlWithin(base, "/chat/completions"), {
      model,
      messages: [
        ...(system ? [{ role: "system", content: system }] : []),
        { role: "user", content: request.prompt },
        ...pastTurns(request, /^.{1,40}$/).flatMap(messagesOf),
      ],
      ...(conversation && { tools: conversation.tools.map(toolOf) }),
      // It caches unasked, and the key sends each turn to the machine that has the turns before.
      ...(conversation && isOpenAi && { prompt_cache_key: conversation.key }),
      [tokenLimit]: request.maxOutputTokens,
      ...(effort && { reasoning_effort: effort }),
      ...(schema && { response_format: { type: "json_schema", json_schema } }),
    });
  },

  read(body) {
    const { data } = completionSchema.safeParse(body);
    if (!data) return undefined;
    const [{ message, finish_reason, error }] = data.choices;
    const { usage } = data;
    if (message.refusal || finish_reason === "content_filter") {
      return { text: message.refusal ?? "", ending: "refused", usage };
    }
    const text = Array.isArray(message.content) ? message.content.map((part) => part.text).join("") : message.content;
    if (finish_reason === "length") return { text: text ?? "", ending: "truncated", usage };
    const brokeOff = error || finish_reason === "abort" || finish_reason === "error";
    const calls = (message.tool_calls ?? []).map(({ id, function: { name, arguments: given } }) => ({
      id,
      name,
      args: argsIn(given),
    }));
    if (brokeOff || (typeof text !== "string" && calls.length === 0)) return undefined;
    return { text: text ?? "", ending: "finished", usage, calls, echo: echoOf(message) };
  },

  restore: (output, schema) => (strictSchema(schema) ? withoutOmitted(output, schema) : output),
};

/** DeepSeek and OpenRouter want a turn's reasoning back on its message, and Gemini a signature on its calls. */
type Echo = { message: JsonObject; calls: Json[] };

function echoOf({
  reasoning_content,
  reasoning_details,
  tool_calls,
}: z.infer<typeof choiceSchema>["message"]): Echo | undefined {
  const given = Object.entries({ reasoning_content, reasoning_details }).filter(([, value]) => value != null);
  const calls = (tool_calls ?? []).map(({ extra_content = null }) => extra_content as Json);
  return given.length > 0 || calls.some(Boolean)
    ? { message: Object.fromEntries(given) as JsonObject, calls }
    : undefined;
}

function messagesOf({ text, calls, echo }: PastTurn): JsonObject[] {
  const { message, calls: extras = [] } = (echo ?? {}) as Partial<Echo>;
  const tool_calls = calls.map(({ id, name, args }, nth) => ({
    id,
    type: "function",
    function: { name, arguments: stringifyJson(args) },
    ...(extras[nth] ? { extra_content: extras[nth] } : {}),
  }));
  return [
    { role: "assistant", content: text || null, tool_calls, ...message },
    ...calls.map(({ id, result }) => ({ role: "tool", tool_call_id: id, content: result.text })),
  ];
}

function toolOf({ name, description, schema }: Conversation["tools"][number]): JsonObject {
  return { type: "function", function: { name, ...(description && { description }), parameters: withItems(schema) } };
}

/** OpenAI refuses a tool whose schema has a list that does not say what its items are. */
function withItems(schema: Json): Json {
  if (Array.isArray(schema)) return schema.map(withItems);
  if (!isJsonObject(schema)) return schema;
  const inner = Object.fromEntries(Object.entries(schema).map(([keyword, value]) => [keyword, withItems(value)]));
  return [schema.type].flat().includes("array") ? { items: {}, ...inner } : inner;
}

const STRICT_LIMITS = [
  "minimum",
  "maximum",
  "exclusiveMinimum",
  "exclusiveMaximum",
  "multipleOf",
  "minItems",
  "maxItems",
  "minLength",
  "maxLength",
  "pattern",
];

/** OpenAI enforces a schema only under `strict`, which takes nothing but a closed object. */
function strictSchema(schema: JsonObject | undefined): JsonObject | undefined {
  return schema?.type === "object" ? closedSchema(schema, { limits: STRICT_LIMITS, requiresAll: true }) : undefined;
}
