import { isJsonObject, type Json, type JsonObject, stringifyJson } from "@loopgate/spec";
import { z } from "zod";
import { urlWithin } from "../bounds";
import { jsonPost } from "../request";
import { webAddress } from "./descriptor";
import { type Completion, type ModelDescriptor, systemText, testModelList, tokenCount } from "./model-format";

const VERSION = { "anthropic-version": "2023-06-01" };

const messageSchema = z.object({
  content: z.array(z.object({ type: z.string(), text: z.string().optional() })),
  stop_reason: z.string().nullish(),
  usage: z.object({ input_tokens: tokenCount, output_tokens: tokenCount }).optional().catch(undefined),
});

const endings = new Map<unknown, Completion["ending"]>([
  ["refusal", "refused"],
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
    const schema = enforcesSchema ? enforceable(request.outputSchema) : undefined;
    const system = systemText(request, schema !== undefined);
    const body = {
      model: request.route.model,
      max_tokens: request.maxOutputTokens,
      ...(system && { system }),
      messages: [{ role: "user", content: request.prompt }],
      ...(schema && { output_config: { format: { type: "json_schema", schema } } }),
    };
    return jsonPost(endpoint(base, "/messages"), body, VERSION);
  },

  read(body) {
    const { data } = messageSchema.safeParse(body);
    if (!data) return undefined;
    return {
      text: data.content.map((block) => (block.type === "text" ? block.text : "")).join(""),
      ending: endings.get(data.stop_reason) ?? "finished",
      usage: data.usage && { inputTokens: data.usage.input_tokens, outputTokens: data.usage.output_tokens },
    };
  },
};

const ENFORCED = ["type", "enum", "const", "required", "title"];

/**
 * The schema as Anthropic can enforce it: objects are closed, and limits such as `maximum` move into the description.
 * Undefined if it leaves a value open, or is built from others.
 */
function enforceable(schema: Json | undefined): JsonObject | undefined {
  if (!isJsonObject(schema) || !["type", "enum", "const"].some((keyword) => keyword in schema)) return undefined;
  if (["$ref", "anyOf", "oneOf", "allOf"].some((keyword) => keyword in schema)) return undefined;
  const { properties, items, additionalProperties, description, $schema: _dialect, ...rest } = schema;
  const result = Object.fromEntries(Object.entries(rest).filter(([keyword]) => ENFORCED.includes(keyword)));
  const limits = Object.entries(rest).filter(([keyword]) => !ENFORCED.includes(keyword));
  const said = [description, limits.length > 0 && stringifyJson(Object.fromEntries(limits))].filter(Boolean);
  if (said.length > 0) result.description = said.join(" ");

  const types = [schema.type].flat();
  if (types.includes("array")) {
    const item = enforceable(items);
    if (!item) return undefined;
    result.items = item;
  }
  if (!types.includes("object")) return result;
  if (!isJsonObject(properties) || additionalProperties) return undefined;
  const fields = Object.entries(properties).map(([name, inner]) => [name, enforceable(inner)]);
  if (fields.some(([, inner]) => !inner)) return undefined;
  return { ...result, properties: Object.fromEntries(fields), additionalProperties: false };
}
