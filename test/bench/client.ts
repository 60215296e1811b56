import { randomUUID } from "node:crypto";
import { Pool } from "undici";
import { complete, draft, equals, invoke, question } from "../support/specs";

/** The public API over kept-alive connections. Lighter than fetch, since it shares the cores with what it measures. */
function apiClient(pool, key) {
  const headers = { authorization: `Bearer ${key}`, "content-type": "application/json" };
  return async (method, path, input) => {
    const reply = await pool.request({ method, path, headers, body: JSON.stringify(input) });
    const body = await reply.body.json();
    if (reply.statusCode >= 300) throw new Error(`${method} ${path}: ${JSON.stringify(body)}`);
    return body;
  };
}

function expectStatus(found, status) {
  if (found.status !== status)
    throw new Error(`A case is ${found.status}, not ${status}: ${JSON.stringify(found.outcome)}`);
  return found;
}

const check = equals("{{ inputs.colour }}", "green");
const fetchJson = (path) => invoke("http.get", { connection: "service", path });

const workNodes = {
  checks: [check, check, check],
  question: [check, question({ timeout: "1d" }), complete()],
  calls: [fetchJson("/a"), fetchJson("/b"), fetchJson("/c")],
};

/** A new Mind whose connection `service` is at `serviceUrl`. */
export async function benchMind(gateway, serviceUrl) {
  const made = await apiClient(new Pool(gateway.url), gateway.adminKey)("POST", "/v1/minds", {
    name: randomUUID(),
    admin_email: "owner@example.com",
  });
  const mind = mindAt(gateway, made.key);
  await mind.api("PUT", "/v1/connections/service", { kind: "http", base_url: serviceUrl });
  return mind;
}

function mindAt(gateway, key) {
  const pool = new Pool(gateway.url);
  const api = apiClient(pool, key);
  const act = async (action, { loop_id }) => (await api("POST", "/v1/act", { action, item_id: loop_id })).loop;

  const mind = {
    api,
    act,
    /** The same Mind, through another process. */
    through: (other) => mindAt(other, key),
    /** For large values: the body is already JSON, and the answer is read and dropped. */
    async send(method, path, body, expected = undefined) {
      const headers = { authorization: `Bearer ${key}`, "content-type": "application/json" };
      const reply = await pool.request({ method, path, headers, body });
      await reply.body.dump({ limit: Number.MAX_SAFE_INTEGER });
      if (expected ? reply.statusCode !== expected : reply.statusCode >= 300)
        throw new Error(`${method} ${path}: ${reply.statusCode}`);
    },
    async approved(work, more = {}) {
      const inputs = [{ name: "colour", type: "string", default: "green" }];
      const spec = { inputs, budget: { max_open_cases: 100_000 }, ...more };
      return act("loop_approve", await api("POST", "/v1/loops", draft(workNodes[work], spec)));
    },
    active: async (work) => act("loop_activate", await mind.approved(work)),
    start: ({ loop_id }, query = "") =>
      api("POST", `/v1/loops/${loop_id}/cases${query}`, { inputs: { colour: "green" } }),
    ask: async (loop) => expectStatus(await mind.start(loop), "waiting").steps[1].card_id,
    answer: async (cardId) =>
      expectStatus((await api("POST", `/v1/cards/${cardId}/answer`, { decision: "approve" })).case, "completed"),
    /** One case from its start to its end. */
    async run(work, loop) {
      if (work === "question") await mind.answer(await mind.ask(loop));
      else expectStatus(await mind.start(loop, "?wait=50s"), "completed");
    },
  };
  return mind;
}
