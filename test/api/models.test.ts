import { expect, test } from "vitest";
import { attemptCall, verdict } from "../support/calls";
import { eventually, expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { chatCompletion, connectService } from "../support/service";
import { complete } from "../support/specs";

const gateway = useGateway();
const route = { connection: "llm", model: "small", input_usd_per_mtok: 10, output_usd_per_mtok: 20 };
const usage = { inputTokens: 10, outputTokens: 5 };
const outputSchema = { type: "object", properties: { score: { type: "integer", maximum: 5 } }, required: ["score"] };

const message = (text, more = {}) => ({
  id: "msg_1",
  type: "message",
  role: "assistant",
  model: "small",
  content: [
    { type: "thinking", thinking: "Hm.", signature: "s" },
    { type: "text", text },
  ],
  stop_reason: "end_turn",
  usage: { input_tokens: 10, output_tokens: 5 },
  ...more,
});

/** A server of that kind, which gives these replies in turn. */
async function modelThat(kind, ...replies) {
  const mind = await gateway.newMind();
  const respond = (_request, _response, count) =>
    [replies[count - 1]].map((reply) => (Array.isArray(reply) ? reply : [200, reply]))[0];
  const server = await connectService(mind, respond, { name: "llm", kind, api_key: "model-key" });
  const ask = (more) =>
    attemptCall(gateway, mind, { kind: "model", route, prompt: "Label it.", maxOutputTokens: 50, ...more });
  return { ...server, ask };
}

test("a role takes only model connections, and can be listed and removed", async () => {
  const mind = await gateway.newMind();
  await connectService(mind);
  await connectService(mind, undefined, { name: "llm", kind: "anthropic" });
  const put = (routes) => mind.owner.attempt("put_model_role", { role: "deep", routes });
  const { errors } = expectRefusal(await put([route, { ...route, connection: "shop" }]), 422, "invalid");
  expect(errors.map(({ path }) => path)).toEqual(["routes[1].connection"]);
  await put([route]);
  expect(await mind.owner.list("list_model_roles")).toMatchObject([{ role: "deep", routes: [route] }]);
  await mind.owner.call("delete_model_role", { role: "deep" });
  expectRefusal(await mind.owner.attempt("delete_model_role", { role: "deep" }), 404, "not_found");
});

test("Chat Completions: text, structured output, and usage only if it is given", async () => {
  const llm = await modelThat(
    "openai",
    chatCompletion("bug"),
    chatCompletion('```json\n{"score":3}\n```', {}, { usage: null }),
  );
  expect(await llm.ask({ system: "Be brief." })).toEqual({ kind: "succeeded", output: "bug", usage });
  expect(llm.seen[0]).toMatchObject({ url: "/api/chat/completions", headers: { authorization: "Bearer model-key" } });
  const messages = [
    { role: "system", content: "Be brief." },
    { role: "user", content: "Label it." },
  ];
  expect(llm.seen[0].body).toEqual({ model: "small", max_tokens: 50, messages });
  expect(await llm.ask({ outputSchema })).toEqual({ kind: "succeeded", output: { score: 3 } });
  expect(llm.seen[1].body.response_format).toEqual({
    type: "json_schema",
    json_schema: { name: "output", schema: { ...outputSchema, additionalProperties: false }, strict: true },
  });
});

test("under strict, an optional field is null when it is left out, and an open schema is sent as it is", async () => {
  const answer = '{"score":3,"note":null,"owner":null}';
  const llm = await modelThat("openai", chatCompletion(answer), chatCompletion(answer));
  const properties = { ...outputSchema.properties, note: { type: "string" }, owner: { type: ["string", "null"] } };
  expect((await llm.ask({ outputSchema: { ...outputSchema, properties } })).output).toEqual({ score: 3, owner: null });
  expect(llm.seen[0].body.response_format.json_schema.schema).toMatchObject({
    required: ["score", "note", "owner"],
    properties: { note: { anyOf: [{ type: "string" }, { type: "null" }] } },
  });
  const open = { type: "object", properties, additionalProperties: true };
  expect((await llm.ask({ outputSchema: open })).output).toEqual(JSON.parse(answer));
  expect(llm.seen[1].body.response_format.json_schema).toEqual({ name: "output", schema: open });
});

test("thinking is charged when it is counted only in the total, and not twice when it is not", async () => {
  const using = (more) => chatCompletion("bug", {}, { usage: { prompt_tokens: 10, ...more } });
  const llm = await modelThat(
    "openai",
    using({ completion_tokens: 5, total_tokens: 415 }),
    using({ total_tokens: 415 }),
    using({ completion_tokens: 405, total_tokens: 415, completion_tokens_details: { reasoning_tokens: 400 } }),
  );
  for (const _reply of [1, 2, 3]) expect((await llm.ask()).usage).toEqual({ inputTokens: 10, outputTokens: 405 });
});

test("a route's effort goes with every request, and its limit with a judge's and with a node's that has none", async () => {
  const mind = await gateway.newMind();
  const llm = await connectService(mind, () => [200, chatCompletion('{"reason":"Fine.","passed":true}')], {
    name: "llm",
    kind: "openai",
  });
  await mind.owner.call("put_model_role", {
    role: "fast",
    routes: [{ ...route, effort: "low", max_output_tokens: 8000 }],
  });
  const think = (more) => ({ node: "model", prompt: "Label it.", ...more });
  const spec = { budget: { max_spend_usd: 1 }, quality: { rubrics: [{ name: "fine", judge: "It went well." }] } };
  await mind.run(await mind.activeLoop([think(), think({ max_output_tokens: 50 }), complete()], spec));
  await eventually("the judge", () => llm.seen.length === 3);
  expect(llm.seen.map(({ body }) => `${body.reasoning_effort} ${body.max_tokens}`)).toEqual([
    "low 8000",
    "low 50",
    "low 8000",
  ]);
});

test.each([
  ["anthropic", 400, { message: "Your credit balance is too low to access the Anthropic API." }, "busy"],
  ["anthropic", 400, { message: "You have reached your specified workspace API usage limits." }, "busy"],
  ["anthropic", 400, { message: "prompt is too long: 250000 tokens > 200000 maximum" }, "failed"],
  ["openai", 400, { code: 400, message: "acme/gone is not a valid model ID" }, "busy"],
  ["openai", 400, { message: "Unsupported parameter: 'reasoning_effort' is not supported with this model." }, "busy"],
  ["openai", 200, { code: 502, message: "Provider returned error" }, "busy"],
])("%s: a %i that says %j is %s", async (kind, status, error, expected) => {
  const llm = await modelThat(kind, [status, { error }]);
  expect(await llm.ask()).toMatchObject({ kind: expected, error: { message: expect.stringContaining(error.message) } });
});

test("an answer that the provider broke off is never taken for whole", async () => {
  const llm = await modelThat("openai", chatCompletion("The first ha", { finish_reason: null, error: { code: 502 } }));
  expect(verdict(await llm.ask())).toBe("unknown bad_reply");
});

test("a server that refuses max_tokens or a schema is asked in the form that it takes", async () => {
  const refusal = (text) => [400, { error: { type: "invalid_request_error", message: text } }];
  const llm = await modelThat(
    "openai",
    refusal(
      "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
    ),
    refusal("Invalid parameter: 'response_format' of type 'json_schema' is not supported with this model."),
    chatCompletion('{"score":1}'),
  );
  expect((await llm.ask({ outputSchema })).output).toEqual({ score: 1 });
  const { body } = llm.seen[2];
  expect(Object.keys(body)).toEqual(["model", "messages", "max_completion_tokens"]);
  expect(body.messages[0].content).toContain(JSON.stringify(outputSchema));
});

test("Messages: text, and a schema in the form that Anthropic enforces", async () => {
  const llm = await modelThat("anthropic", message("bug"), message('{"score":3}'), message('{"a":1}'));
  expect(await llm.ask({ system: "Be brief." })).toEqual({ kind: "succeeded", output: "bug", usage });
  expect(llm.seen[0]).toMatchObject({
    url: "/api/v1/messages",
    headers: { "x-api-key": "model-key", "anthropic-version": "2023-06-01" },
    body: { model: "small", max_tokens: 50, system: "Be brief.", messages: [{ role: "user", content: "Label it." }] },
  });
  expect((await llm.ask({ outputSchema })).output).toEqual({ score: 3 });
  const properties = { score: { type: "integer", description: '{"maximum":5}' } };
  expect(llm.seen[1].body.output_config.format.schema).toEqual({
    ...outputSchema,
    properties,
    additionalProperties: false,
  });
  // Closing this schema would leave only an empty object.
  expect((await llm.ask({ outputSchema: { type: "object" } })).output).toEqual({ a: 1 });
  expect([llm.seen[2].body.output_config, llm.seen[2].body.system]).toEqual([
    undefined,
    expect.stringContaining("JSON Schema"),
  ]);
});

test.each([
  ["openai", chatCompletion(null, { message: { content: null, refusal: "I cannot." } }), "model_refused"],
  ["openai", chatCompletion("", { finish_reason: "content_filter" }), "model_refused"],
  ["openai", chatCompletion('{"sco', { finish_reason: "length" }), "max_output_tokens"],
  ["openai", chatCompletion("Sure!"), "invalid_output"],
  ["anthropic", message("", { stop_reason: "refusal" }), "model_refused"],
  ["anthropic", message('{"sco', { stop_reason: "max_tokens" }), "max_output_tokens"],
])("%s: an answer that cannot be used fails, with its usage (%#)", async (kind, reply, code) => {
  const llm = await modelThat(kind, reply);
  expect(await llm.ask({ outputSchema })).toMatchObject({ kind: "failed", error: { code }, usage });
});

test.each(["openai", "anthropic"])("%s: a route that is down gives way, and a bad request does not", async (kind) => {
  const error = { error: { message: "No luck with model-key" } };
  const statuses = [429, 401, 403, 404, 529, 504, 400, 200];
  const llm = await modelThat(
    kind,
    ...statuses.map((status) => [status, error, { "retry-after": "2", connection: "close" }]),
  );
  const results = [];
  for (const _status of statuses) results.push(await llm.ask());
  expect(results.map(({ kind }) => kind)).toEqual([
    "busy",
    "busy",
    "busy",
    "busy",
    "busy",
    "unknown",
    "failed",
    "unknown",
  ]);
  expect(results[0]).toMatchObject({
    retryAfterMs: 2000,
    error: { message: expect.stringContaining("No luck with [masked]") },
  });
  llm.stop();
  expect(verdict(await llm.ask())).toBe("not_sent unreachable");
});
