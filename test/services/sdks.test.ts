import Anthropic from "@anthropic-ai/sdk";
import { sign } from "@octokit/webhooks-methods";
import { WebClient } from "@slack/web-api";
import OpenAI from "openai";
import { toStrictJsonSchema } from "openai/lib/transform";
import Stripe from "stripe";
import { expect, test } from "vitest";
import { client } from "../support/client";
import { useGateway } from "../support/gateway";
import { chatCompletion, connectModel, connectService } from "../support/service";
import { allow, complete, invoke } from "../support/specs";
import * as samples from "./sdk-samples";

const gateway = useGateway();

async function webhookFor(verify) {
  const mind = await gateway.newMind();
  const loop = await mind.activeLoop([complete()], { trigger: { webhook: { verify } } });
  const { secret } = await mind.owner.call("get_webhook", { loop_id: loop.loop_id });
  const post = async (payload, headers) => {
    const { status, body } = await client(gateway.url).http("POST", `/hooks/${loop.lineage_id}`, payload, headers);
    return status === 202 ? (body.reason ?? body.result) : status;
  };
  return { secret, post };
}

test("what Stripe's library signs is taken once, and only for as long as that library would take it", async () => {
  const { secret, post } = await webhookFor("stripe");
  const payload = JSON.stringify(samples.stripeEvent, null, 2);
  const signed = (age) =>
    Stripe.webhooks.generateTestHeaderString({ payload, secret, timestamp: Math.floor(Date.now() / 1000) - age });
  const send = (header, body = payload) => post(body, { "stripe-signature": header });
  const stale = signed(Stripe.webhooks.DEFAULT_TOLERANCE + 1);
  expect([await send(stale), await send(signed(0), `${payload} `)]).toEqual([401, 401]);
  expect([await send(signed(Stripe.webhooks.DEFAULT_TOLERANCE - 60)), await send(signed(0))]).toEqual([
    "started",
    "repeat",
  ]);
});

test("what GitHub's library signs is taken, and its ping starts nothing", async () => {
  const { secret, post } = await webhookFor("github");
  const payload = JSON.stringify(samples.githubPing);
  const send = async (event, key = secret) =>
    post(payload, { "x-hub-signature-256": await sign(key, payload), "x-github-event": event });
  expect([await send("ping", "another"), await send("ping"), await send("issues")]).toEqual([401, "ping", "started"]);
});

test("a Slack message is the one that Slack's client posts, and both send it again after a 429", async () => {
  const mind = await gateway.newMind();
  const limited = [429, { ok: false, error: "ratelimited" }, { "retry-after": "1" }];
  const respond = (_request, _response, count) => (count % 2 ? limited : [200, samples.slackReply]);
  const slack = await connectService(mind, respond, { kind: "slack", api_key: "xoxb-token" });
  const retryConfig = { retries: 1, minTimeout: 1 };
  await new WebClient("xoxb-token", { slackApiUrl: `${slack.url}/api/`, retryConfig }).chat.postMessage(
    samples.slackRequest,
  );
  const send = invoke("notify.send", { connection: slack.name, to: "C123", text: "Hello" });
  expect((await mind.run(await mind.activeLoop([send, complete()], allow("irreversible")))).status).toBe("completed");

  const [, theirs, , ours] = slack.seen;
  expect([ours.url, ours.headers.authorization, ours.body]).toEqual([
    theirs.url,
    theirs.headers.authorization,
    samples.slackRequest,
  ]);
});

test.each([
  {
    kind: "openai",
    headers: ["authorization"],
    reply: samples.chatReply,
    ask: (options) => new OpenAI(options).chat.completions.create(samples.chatRequest),
  },
  {
    kind: "anthropic",
    headers: ["x-api-key", "anthropic-version"],
    reply: samples.messageReply,
    ask: (options) => new Anthropic({ ...options, authToken: null }).messages.create(samples.messageRequest),
  },
])(
  "$kind is sent what its own client sends, and its reply is read and charged",
  async ({ kind, headers, reply, ask }) => {
    const mind = await gateway.newMind();
    const server = await connectService(mind, () => [200, reply], { kind, api_key: "model-key" });
    await ask({ baseURL: `${server.url}/api`, apiKey: "model-key" });
    const prices = { input_usd_per_mtok: 1, output_usd_per_mtok: 2 };
    const routes = [{ connection: server.name, model: "small", ...prices, effort: "low", max_output_tokens: 4000 }];
    await mind.owner.call("put_model_role", { role: "fast", routes });
    const node = { node: "model", system: "Be brief.", prompt: "Label it.", output_schema: samples.schema };
    const { steps } = await mind.run(await mind.activeLoop([node, complete()], { budget: { max_spend_usd: 1 } }));
    expect(steps[0]).toMatchObject({ output: { label: "bug" }, tokens: { input: 10, output: 300 }, cost_usd: 0.00061 });

    const [theirs, ours] = server.seen.map((seen) => [seen.url, seen.body, headers.map((name) => seen.headers[name])]);
    expect(ours).toEqual(theirs);
  },
);

test.each([
  {
    kind: "openai",
    replies: [samples.chatCalls, samples.chatReply],
    ask: (options, ...results) => new OpenAI(options).chat.completions.create(samples.chatWithResults(...results)),
  },
  {
    kind: "anthropic",
    replies: [samples.messageCalls, samples.messageReply],
    ask: (options, ...results) => new Anthropic(options).messages.create(samples.messageWithResults(...results)),
  },
])("after two calls in one turn, $kind is sent what its own client sends", async ({ kind, replies, ask }) => {
  const mind = await gateway.newMind();
  const respond = (_request, _response, count) => [200, replies[Math.min(count - 1, 1)]];
  const server = await connectService(mind, respond, { name: "llm", kind });
  const routes = [{ connection: "llm", model: "small", input_usd_per_mtok: 0, output_usd_per_mtok: 0 }];
  await mind.owner.call("put_model_role", { role: "fast", routes });
  const shop = await connectService(mind, ({ body }) => (body.args.id === 7 ? [200, { total: 5 }] : [404, {}]));
  await shop.donate("order", "read_only", { description: "Finds it.", args_schema: samples.argsSchema });
  const { steps } = await mind.run(
    await mind.activeLoop([{ node: "agent", prompt: "Look.", tools: [{ action: "order" }] }]),
  );

  const { status, error, output } = steps[3];
  const missing = JSON.stringify({ status, error, output: output ?? undefined });
  await ask({ baseURL: `${server.url}/api`, apiKey: "model-key" }, '{"total":5}', missing);
  const [, ours, theirs] = server.seen.map(({ url, body }) => [url, body]);
  expect([steps[0].status, ours]).toEqual(["succeeded", theirs]);
});

test("a schema with optional and nested fields is sent in a form that OpenAI's library leaves as it is", async () => {
  const mind = await gateway.newMind();
  const server = await connectModel(mind, () => [200, chatCompletion('{"lines":[]}')]);
  const line = {
    type: "object",
    properties: { sku: { type: "string", pattern: "^A" }, count: { type: "integer", minimum: 1 } },
    required: ["sku"],
  };
  const properties = { lines: { type: "array", items: line, uniqueItems: true }, mood: { enum: ["calm", "cross"] } };
  const output_schema = { type: "object", properties, required: ["lines"] };
  expect(() => toStrictJsonSchema(output_schema)).toThrow();
  await mind.run(
    await mind.activeLoop([{ node: "model", prompt: "List.", output_schema }, complete()], {
      budget: { max_spend_usd: 1 },
    }),
  );
  const { schema, strict } = server.seen[0].body.response_format.json_schema;
  expect([strict, toStrictJsonSchema(schema)]).toEqual([true, schema]);
});
