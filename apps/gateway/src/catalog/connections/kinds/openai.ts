import type { JsonObject } from "@loopgate/spec";
import { z } from "zod";
import { urlWithin } from "../bounds";
import { jsonPost } from "../request";
import { closedSchema, withoutOmitted } from "./closed-schema";
import { webAddress } from "./descriptor";
import { type ModelDescriptor, systemText, testModelList, tokenCount } from "./model-format";

const choiceSchema = z.object({
  finish_reason: z.string().nullish(),
  error: z.unknown().optional(),
  message: z.object({
    content: z.union([z.string(), z.array(z.object({ text: z.string().default("") }))]).nullish(),
    refusal: z.string().nullish(),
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

  request({ base }, request, { enforcesSchema, tokenLimit }) {
    const system = systemText(request, enforcesSchema);
    const { model, effort } = request.route;
    const schema = enforcesSchema ? request.outputSchema : undefined;
    const strict = strictSchema(schema);
    const json_schema = { name: "output", schema: strict ?? schema ?? null, ...(strict && { strict: true }) };
    return jsonPost(urlWithin(base, "/chat/completions"), {
      model,
      messages: [...(system ? [{ role: "system", content: system }] : []), { role: "user", content: request.prompt }],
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
    return typeof text === "string" && !brokeOff ? { text, ending: "finished", usage } : undefined;
  },

  restore: (output, schema) => (strictSchema(schema) ? withoutOmitted(output, schema) : output),
};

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
