// What the gateway sends to and reads from hosted services. The compiler holds each to its maker's own types.
import type Anthropic from "@anthropic-ai/sdk";
import type { PingEvent } from "@octokit/webhooks-types";
import type { ChatPostMessageArguments, ChatPostMessageResponse } from "@slack/web-api";
import type OpenAI from "openai";
import type Stripe from "stripe";

export const schema = {
  type: "object",
  properties: { label: { type: "string", enum: ["bug", "idea"] } },
  required: ["label"],
  additionalProperties: false,
};

export const chatRequest: OpenAI.ChatCompletionCreateParamsNonStreaming = {
  model: "small",
  messages: [
    { role: "system", content: "Be brief." },
    { role: "user", content: "Label it." },
  ],
  max_tokens: 4000,
  reasoning_effort: "low",
  response_format: { type: "json_schema", json_schema: { name: "output", schema, strict: true } },
};

export const chatReply: OpenAI.ChatCompletion = {
  id: "chatcmpl-1",
  object: "chat.completion",
  created: 1,
  model: "small",
  choices: [
    {
      index: 0,
      finish_reason: "stop",
      logprobs: null,
      message: { role: "assistant", content: '{"label":"bug"}', refusal: null },
    },
  ],
  usage: {
    prompt_tokens: 10,
    completion_tokens: 300,
    total_tokens: 310,
    completion_tokens_details: { reasoning_tokens: 290 },
  },
};

export const messageRequest: Anthropic.MessageCreateParamsNonStreaming = {
  model: "small",
  max_tokens: 4000,
  system: "Be brief.",
  messages: [{ role: "user", content: "Label it." }],
  output_config: { effort: "low", format: { type: "json_schema", schema } },
};

export const messageReply: Pick<Anthropic.Message, "content" | "stop_reason"> & { usage: Partial<Anthropic.Usage> } = {
  content: [
    { type: "thinking", thinking: "Hm.", signature: "s" },
    { type: "text", text: '{"label":"bug"}', citations: null },
  ],
  stop_reason: "end_turn",
  usage: { input_tokens: 10, output_tokens: 300 },
};

export const argsSchema = { type: "object" as const, properties: { id: { type: "number" } } };
const CACHED = { cache_control: { type: "ephemeral" } } as const;

const functionCalls: OpenAI.ChatCompletionMessageToolCall[] = [7, 8].map((id) => ({
  id: `call_${id}`,
  type: "function",
  function: { name: "order", arguments: `{"id":${id}}` },
}));

export const chatCalls: Pick<OpenAI.ChatCompletion, "choices"> = {
  choices: [
    {
      index: 0,
      finish_reason: "tool_calls",
      logprobs: null,
      message: { role: "assistant", content: null, refusal: null, tool_calls: functionCalls },
    },
  ],
};

/** The second request of a conversation, in which order 7 was found and order 8 was not. */
export const chatWithResults = (found: string, missing: string): OpenAI.ChatCompletionCreateParamsNonStreaming => ({
  model: "small",
  max_tokens: 1024,
  tools: [{ type: "function", function: { name: "order", description: "Finds it.", parameters: argsSchema } }],
  messages: [
    { role: "user", content: "Look." },
    { role: "assistant", content: null, tool_calls: functionCalls },
    { role: "tool", tool_call_id: "call_7", content: found },
    { role: "tool", tool_call_id: "call_8", content: missing },
  ],
});

const thinking: (Anthropic.ThinkingBlock | Anthropic.RedactedThinkingBlock)[] = [
  { type: "thinking", thinking: "Hm.", signature: "s" },
  { type: "redacted_thinking", data: "d" },
];
const toolUses = [7, 8].map((id) => ({ type: "tool_use" as const, id: `toolu_${id}`, name: "order", input: { id } }));

export const messageCalls: Pick<Anthropic.Message, "content" | "stop_reason"> = {
  content: [...thinking, ...toolUses.map((use) => ({ ...use, caller: { type: "direct" as const } }))],
  stop_reason: "tool_use",
};

export const messageWithResults = (found: string, missing: string): Anthropic.MessageCreateParamsNonStreaming => ({
  model: "small",
  max_tokens: 1024,
  tools: [{ name: "order", description: "Finds it.", input_schema: argsSchema, ...CACHED }],
  messages: [
    { role: "user", content: [{ type: "text", text: "Look.", ...CACHED }] },
    { role: "assistant", content: [...thinking, ...toolUses] },
    {
      role: "user",
      content: [
        { type: "tool_result", tool_use_id: "toolu_7", content: found },
        { type: "tool_result", tool_use_id: "toolu_8", content: missing, is_error: true, ...CACHED },
      ],
    },
  ],
});

export const slackRequest: ChatPostMessageArguments = {
  channel: "C123",
  text: "Hello",
  mrkdwn: false,
  unfurl_links: false,
  unfurl_media: false,
};

export const slackReply: ChatPostMessageResponse = { ok: true, channel: "C123", ts: "1700000000.000100" };

export const githubPing: Pick<PingEvent, "zen" | "hook_id"> = { zen: "Größe zählt nicht.", hook_id: 7 };

export const stripeEvent: Pick<Stripe.Event, "id" | "object" | "type"> = {
  id: "evt_1",
  object: "event",
  type: "charge.refunded",
};
