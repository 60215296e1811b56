import { randomUUID } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";

const ATTEMPT_MS = 5000;
const RETRY_MS = 250;

/** A well-behaved client: it repeats a request, under one Idempotency-Key, until either API process answers it. */
export function callerOf({ apis, key }, signal, count) {
  const surprises = [];
  let turn = 0;

  async function attempt(method, path, body, headers) {
    const reply = await fetch(apis[turn++ % apis.length].url + path, {
      method,
      headers: { authorization: `Bearer ${key}`, ...(body && { "content-type": "application/json" }), ...headers },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(ATTEMPT_MS),
    });
    return { status: reply.status, body: await reply.json() };
  }

  /** Gives the body of a success, or undefined for a refusal with the code `allowing`. Any other is a surprise. */
  async function send(method, path, body, { allowing, headers } = {}) {
    const once = method === "POST" ? { "idempotency-key": randomUUID() } : {};
    for (; ; await pause(RETRY_MS)) {
      signal.throwIfAborted();
      const reply = await attempt(method, path, body, headers ?? once).catch(() => undefined);
      if (!reply) count("requests with no answer");
      else if (reply.status < 300) return reply.body;
      else if (reply.status === 503) count("answers of 503");
      else if (reply.body.code === "halted") count("starts refused under a halt");
      else if (allowing && reply.body.code === allowing) return undefined;
      else {
        surprises.push({ request: `${method} ${path}`, status: reply.status, detail: reply.body.detail });
        if (reply.status < 500) throw new Error(`${method} ${path} was refused: ${JSON.stringify(reply.body)}`);
      }
    }
  }

  async function list(path, filter = {}) {
    const items = [];
    for (let page = {}; page.next_cursor !== null; items.push(...page.items)) {
      const query = new URLSearchParams({
        ...filter,
        limit: 200,
        ...(page.next_cursor && { cursor: page.next_cursor }),
      });
      page = await send("GET", `${path}?${query}`);
    }
    return items;
  }

  const act = (action, item_id, more) => send("POST", "/v1/act", { action, item_id, ...more });
  return { send, list, act, surprises };
}
