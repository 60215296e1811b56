import { once } from "node:events";
import http from "node:http";
import { completionFor } from "./agents";
import { CALL_TIMEOUT_MS } from "./loops";

/** The outside service, and the model. It notes each call as it arrives, whatever its `mood` then makes of the reply. */
export async function startRecorder(random) {
  const arrivals = [];
  const arrived = new Set();
  const server = http.createServer(async (request, response) => {
    // A sender that was killed in mid-request has delivered nothing.
    const chunks = await request.toArray().catch(() => undefined);
    if (!chunks) return;
    const { action_id: action, args, ...asked } = JSON.parse(Buffer.concat(chunks).toString());
    if (action) {
      arrivals.push({ action, loop: args.loop, ref: args.ref, key: request.headers["idempotency-key"] });
      arrived.add(`${action} ${args.ref}`);
    }
    const body = JSON.stringify(action ? { ok: true } : completionFor(asked));

    const mood = random.chance(0.25) ? recorder.mood : "well";
    // Even when well it takes a moment, so that every fault finds calls under way.
    const delayMs = random.between(5, mood === "slow" ? CALL_TIMEOUT_MS * 1.5 : 150);
    setTimeout(() => reply(response, mood, body), delayMs).unref();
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

  await once(server.listen(0, "127.0.0.1"), "listening");
  const recorder = {
    url: `http://127.0.0.1:${server.address().port}`,
    mood: "well",
    arrivals,
    hasArrived: (action, ref) => arrived.has(`${action} ${ref}`),
    stop: () => server.close().closeAllConnections(),
  };
  return recorder;
}
