// The same work on Restate. This process serves the handlers, and calls the server's HTTP API as a client would.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import http2 from "node:http2";
import { createRequire } from "node:module";
import { setTimeout as pause } from "node:timers/promises";
import { Pool, request } from "undici";
import { median, rate, repeat, timed } from "../measure";

const [folder, ingressUrl, adminUrl, serviceUrl] = process.argv.slice(2);
process.env.RESTATE_LOGGING = "ERROR";
// Its SDK is written for Node 22, and this is all of that which it uses here.
Promise.withResolvers ??= () => {
  const settlers = {};
  return { promise: new Promise((resolve, reject) => Object.assign(settlers, { resolve, reject })), ...settlers };
};
const restate = createRequire(`${folder}/`)("@restatedev/restate-sdk");

const check = (context, name, colour) => context.run(name, () => colour === "green");
const fetchJson = (context, name) =>
  context.run(name, async () => (await request(`${serviceUrl}/${name}`)).body.json());
const inTurn = (step) => async (context, colour) => [
  await step(context, "a", colour),
  await step(context, "b", colour),
  await step(context, "c", colour),
];

const services = [
  restate.service({ name: "work", handlers: { checks: inTurn(check), calls: inTurn(fetchJson) } }),
  restate.workflow({
    name: "question",
    handlers: {
      run: async (context, colour) => (await check(context, "a", colour)) && context.promise("answer"),
      answer: (context, decision) => context.promise("answer").resolve(decision),
    },
  }),
];

// Restate tries a failing handler again for ever, so only a time limit shows that one fails.
const ingress = new Pool(ingressUrl, { headersTimeout: 30_000 });
const headers = { "content-type": "application/json" };

async function post(path, value) {
  const reply = await ingress.request({ method: "POST", path, headers, body: JSON.stringify(value) });
  const text = await reply.body.text();
  if (reply.statusCode >= 300) throw new Error(`${path}: ${text}`);
  return text && JSON.parse(text);
}

/** The request that starts it stays open for its result, which spares Restate a third. */
function ask() {
  const id = randomUUID();
  return { id, result: post(`/question/${id}/run`, "green") };
}

async function answer({ id, result }) {
  const [decision] = await Promise.all([result, post(`/question/${id}/answer`, "approve")]);
  if (decision !== "approve") throw new Error("The workflow did not get its answer.");
}

const work = {
  checks: () => post("/work/checks", "green"),
  calls: () => post("/work/calls", "green"),
  question: () => answer(ask()),
};

const orders = {
  rate: (name, seconds) => rate(seconds, work[name]),
  async answerTime(count) {
    const asked = [];
    await repeat(count, async () => asked.push(ask()));
    // Nothing tells that they have all come to their question.
    await pause(3000);
    const times = [];
    for (const each of asked) times.push(await timed(() => answer(each)));
    return median(times);
  },
};

const endpoint = http2.createServer(restate.createEndpointHandler({ services }));
await once(endpoint.listen(0, "127.0.0.1"), "listening");
const body = JSON.stringify({ uri: `http://127.0.0.1:${endpoint.address().port}` });
const isUp = async () =>
  (await fetch(`${adminUrl}/deployments`, { method: "POST", headers, body })).ok && (await work.checks());
for (const deadline = Date.now() + 30_000; !(await isUp().catch(() => false)); ) {
  if (Date.now() > deadline) throw new Error("Restate did not start.");
  await pause(200);
}
process.on("message", async ([order, ...args]) => process.send([await orders[order](...args)]));
process.send([]);
