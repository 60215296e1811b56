import { once } from "node:events";
import http from "node:http";
import { onTestFinished } from "vitest";

/**
 * A local HTTP service that records what reaches it, and stops when the test ends.
 * `respond(request, response, count)` gives `[status, json, headers?]`, or nothing if it answers by itself or never.
 */
export async function startService(respond = (_request, _response, _count): unknown => [200, { ok: true }]) {
  const seen = [];
  const server = http.createServer(async (incoming, response) => {
    const raw = Buffer.concat(await incoming.toArray()).toString();
    const body = raw && incoming.headers["content-type"]?.includes("json") ? JSON.parse(raw) : undefined;
    const request = { method: incoming.method, url: incoming.url, headers: incoming.headers, raw, body };
    const reply = await respond(request, response, seen.push(request));
    if (!Array.isArray(reply)) return;
    const [status, json, headers] = reply;
    response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(json));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => void server.close().closeAllConnections();
  onTestFinished(stop);
  const { port } = server.address();
  return { url: `http://127.0.0.1:${port}`, port, seen, writes: () => seen.filter((r) => r.method !== "GET"), stop };
}

/** The same, set up as the Mind's http connection `shop`, at /api. `connection` overrides its fields, `name` too. */
export async function connectService(mind, respond = undefined, connection = {}) {
  const service = await startService(respond);
  const { name } = await mind.owner.call("put_connection", {
    name: "shop",
    kind: "http",
    base_url: `${service.url}/api`,
    ...connection,
  });
  /** An action, donated by the admin, that is served at /api/<action_id>. */
  const donate = (action_id, effect, more = {}) =>
    mind.owner.call("donate_action", { action_id, effect, connection: name, path: `/${action_id}`, ...more });
  return { ...service, name, donate };
}

/** A reply of Chat Completions, which used 10 tokens in and 5 out. */
export const chatCompletion = (content, choice = {}, more = {}) => ({
  id: "chatcmpl-1",
  object: "chat.completion",
  created: 1,
  model: "small",
  choices: [{ index: 0, finish_reason: "stop", message: { role: "assistant", content, refusal: null }, ...choice }],
  usage: { prompt_tokens: 10, completion_tokens: 5, total_tokens: 15 },
  ...more,
});

/** A service as the only route of the role `fast`. With `chatCompletion` as its reply, a call costs $0.0002. */
export async function connectModel(mind, respond) {
  const service = await connectService(mind, respond, { name: "llm", kind: "openai" });
  const route = { connection: "llm", model: "small", input_usd_per_mtok: 10, output_usd_per_mtok: 20 };
  await mind.owner.call("put_model_role", { role: "fast", routes: [route] });
  return service;
}
