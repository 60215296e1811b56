import { z } from "zod";
import { urlWithin } from "../bounds";
import { jsonPost } from "../request";
import { webAddress } from "./descriptor";
import { type ModelDescriptor, systemText, testModelList, tokenCount } from "./model-format";

const choiceSchema = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({
    content: z.union([z.string(), z.array(z.object({ text: z.string().default("") }))]).nullish(),
    refusal: z.string().nullish(),
  }),
});

const completionSchema = z.object({
  choices: z.tuple([choiceSchema], z.unknown()),
  usage: z.object({ prompt_tokens: tokenCount, completion_tokens: tokenCount }).optional().catch(undefined),
});

/** Chat Completions, which vLLM, llama.cpp and Ollama speak too. */
export const openai: ModelDescriptor = {
  address: webAddress,
  test: (attempt) => testModelList(attempt, urlWithin(attempt.connection.base, "/models")),

  request({ base }, request, { enforcesSchema, tokenLimit }) {
    const system = systemText(request, enforcesSchema);
    const schema = enforcesSchema && request.outputSchema;
    return jsonPost(urlWithin(base, "/chat/completions"), {
      model: request.route.model,
      messages: [...(system ? [{ role: "system", content: system }] : []), { role: "user", content: request.prompt }],
      [tokenLimit]: request.maxOutputTokens,
      // Not `strict`, under which OpenAI refuses any schema with an optional field.
      ...(schema && { response_format: { type: "json_schema", json_schema: { name: "output", schema } } }),
    });
  },

  read(body) {
    const { data } = completionSchema.safeParse(body);
    if (!data) return undefined;
    const [{ message, finish_reason }] = data.choices;
    const usage = data.usage && { inputTokens: data.usage.prompt_tokens, outputTokens: data.usage.completion_tokens };
    if (message.refusal || finish_reason === "content_filter") {
      return { text: message.refusal ?? "", ending: "refused", usage };
    }
    const text = Array.isArray(message.content) ? message.content.map((part) => part.text).join("") : message.content;
    if (finish_reason === "length") return { text: text ?? "", ending: "truncated", usage };
    const brokeOff = finish_reason === "abort" || finish_reason === "error";
    return typeof text === "string" && !brokeOff ? { text, ending: "finished", usage } : undefined;
  },
};
