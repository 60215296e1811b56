// The outside service, and the model. It notes each call as it arrives, whatever its mood then makes of the reply.
import http from "node:http";
import { completionFor } from "./agents";
import { dice } from "./dice";
import { CALL_TIMEOUT_MS } from "./loops";
import { machineMs } from "./recorder";

const random = dice(process.argv[2], "service");
const arrivals = [];
const arrived = new Set();
let currentMood = "well";

const orders = {
  arrivals: () => arrivals,
  hasArrived: (action, ref) => arrived.has(`${action} ${ref}`),
  setMood: (mood) => (currentMood = mood),
};

const server = http.createServer(async (request, response) => {
  // A sender that was killed in mid-request has delivered nothing.
  const chunks = await request.toArray().catch(() => undefined);
  if (!chunks) return;
  const { order, action_id: action, args, ...asked } = JSON.parse(Buffer.concat(chunks).toString());
  if (order) return response.end(JSON.stringify(orders[order](...args)));
  if (action) {
    arrivals.push({ action, loop: args.loop, ref: args.ref, key: request.headers["idempotency-key"], at: machineMs() });
    arrived.add(`${action} ${args.ref}`);
  }
  const body = JSON.stringify(action ? { ok: true } : completionFor(asked));

  const mood = random.chance(0.25) ? currentMood : "well";
  // Even when well it takes a moment, so that every fault finds calls under way.
  const delayMs = random.between(5, mood === "slow" ? CALL_TIMEOUT_MS * 1.5 : 150);
  setTimeout(() => reply(response, mood, body), delayMs);
});

function reply(response, mood, body) {
  response.writeHead(mood === "busy" ? 503 : 200, {
    "content-type": "application/json",
    "content-length": body.length,
  });
  if (mood !== "cut") response.end(body);
  else if (random.chance(0.5)) response.destroy();
  else response.write(body.slice(0, 5), () => response.destroy());
}

server.listen({ host: "127.0.0.1", port: 0, backlog: 4096 }, () => process.send(server.address().port));
