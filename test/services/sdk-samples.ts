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
