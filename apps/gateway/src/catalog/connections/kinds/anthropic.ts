import { z } from "zod";
import { urlWithin } from "../bounds";
import { jsonPost } from "../request";
import { closedSchema } from "./closed-schema";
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
      messages: [{ role: "user", content: request.prompt }],
      ...((effort || schema) && { output_config }),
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
