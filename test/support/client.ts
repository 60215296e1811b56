import { setTimeout as pause } from "node:timers/promises";
import { operations, parseJson, pathFields, stringifyJson } from "@loopgate/spec";
import { expect } from "vitest";

/** Calls operations by name over REST, and holds every success to the operation's output schema. */
export function client(url, key, always = {}) {
  async function http(method, path, body, headers = {}) {
    const reply = await fetch(url + path, {
      method,
      headers: {
        ...(key && { authorization: `Bearer ${key}` }),
        ...(body !== undefined && { "content-type": "application/json" }),
        ...always,
        ...headers,
      },
      body: typeof body === "string" || body instanceof Uint8Array ? body : stringifyJson(body),
    });
    const text = await reply.text();
    const isJson = text && reply.headers.get("content-type")?.includes("json");
    return { status: reply.status, headers: reply.headers, body: isJson ? parseJson(text) : text };
  }

  /** Gives `{status, body}`, for a refusal too. */
  async function attempt(name, input = {}, headers = {}) {
    const operation = operations[name];
    const hasBody = operation.method === "POST" || operation.method === "PUT";
    const [query, body] = [new URLSearchParams(), {}];
    let path = operation.path;
    for (const [field, value] of Object.entries(input).filter(([, given]) => given !== undefined)) {
      if (pathFields(operation).includes(field)) path = path.replace(`{${field}}`, encodeURIComponent(value));
      else if (hasBody && !operation.query?.includes(field)) body[field] = value;
      else query.set(field, value);
    }
    const reply = await http(operation.method, `${path}?${query}`, hasBody ? body : undefined, headers);
    if (reply.status < 300) expect(operation.output.parse(reply.body)).toEqual(reply.body);
    return reply;
  }

  async function call(name, input, headers) {
    const reply = await attempt(name, input, headers);
    if (reply.status >= 300) throw new Error(`${name}: ${reply.status} ${stringifyJson(reply.body)}`);
    return reply.body;
  }

  return {
    url,
    key,
    http,
    attempt,
    call,
    list: async (name, input) => (await call(name, input)).items,
    act: (action, item_id, more) => call("act", { action, item_id, ...more }),
    tryAct: (action, item_id, more) => attempt("act", { action, item_id, ...more }),
    answer: ({ card_id }, decision, more) => call("answer_card", { card_id, decision, ...more }),
    tryAnswer: ({ card_id }, decision, more) => attempt("answer_card", { card_id, decision, ...more }),
  };
}

/** Asserts a refusal's status and code, and gives its body. */
export function expectRefusal(reply, status, code) {
  expect(reply.body).toMatchObject({ status, code });
  expect(reply.status).toBe(status);
  return reply.body;
}

/** Polls until `look` finds something, and gives it. */
export async function eventually(what, look, ms = 20_000) {
  for (const deadline = performance.now() + ms; performance.now() < deadline; await pause(20)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}
