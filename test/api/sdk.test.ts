import { isRefusal, Loopgate, UnreachableError } from "@loopgate/sdk";
import { describe, expect, test } from "vitest";
import { eventually } from "../support/client";
import { useGateway } from "../support/gateway";
import { startService } from "../support/service";
import { complete, draft, question } from "../support/specs";

const gateway = useGateway();
const sdkOf = ({ url, key }, options = {}) => new Loopgate({ url, key, ...options });
const problem = (status, code) => ({ status, code, title: code, detail: "Not now." });

test("fields go to the path, the query and the body, and a refusal is typed", async () => {
  const mind = await gateway.newMind();
  const sdk = sdkOf(mind.agent);
  const loop = await mind.shadowLoop(
    [complete("{{ inputs.n }}")],
    { inputs: [{ name: "n", type: "number" }] },
    "a&b=c",
  );
  const started = await sdk.call("start_case", { loop_id: loop.loop_id, inputs: { n: 7 }, wait: "20s" });
  expect(started).toMatchObject({ status: "completed", output: 7 });
  expect((await sdk.call("list_loops", { name: "a&b=c", live: true, status: undefined })).items).toHaveLength(1);

  const error = await sdk.call("loop_compose", draft([])).catch((thrown) => thrown);
  expect([isRefusal(error), isRefusal(error, "invalid"), isRefusal(error, "not_found")]).toEqual([true, true, false]);
  expect(error).toMatchObject({ status: 422, errors: [{ path: "spec.nodes" }] });
  for (const loop_id of ["", "..", "../orient"]) {
    await expect(sdk.call("get_loop", { loop_id })).rejects.toSatisfy((thrown) => isRefusal(thrown));
  }
});

test("a list is read page by page", async () => {
  const mind = await gateway.newMind();
  for (const name of "abcde") await mind.propose([question()], {}, name);
  const names = [];
  for await (const loop of sdkOf(mind.agent).list("list_loops", { limit: 2 })) names.push(loop.name);
  expect(names.join("")).toBe("edcba");
});

describe("retries", () => {
  test("a POST whose answer is lost is repeated, and done once", async () => {
    const mind = await gateway.newMind();
    const loop = await mind.shadowLoop([question()], { budget: { max_open_cases: 5 } });
    let sent = 0;
    const losingFirstAnswer = async (...request) => {
      const reply = await fetch(...request);
      if (++sent === 1) throw new TypeError("fetch failed");
      return reply;
    };
    const { case_id } = await sdkOf(mind.owner, { fetch: losingFirstAnswer }).call("start_case", {
      loop_id: loop.loop_id,
    });
    expect(sent).toBe(2);
    expect(await mind.cases(loop)).toMatchObject([{ case_id }]);
  });

  test("Retry-After is waited for, unless it is very long", async () => {
    const times = [];
    const service = await startService((_request, _response, count) => {
      times.push(performance.now());
      return [429, problem(429, "rate_limited"), { "retry-after": count === 1 ? "1" : "3600" }];
    });
    await expect(sdkOf(service).call("orient")).rejects.toMatchObject({ code: "rate_limited" });
    expect(times).toHaveLength(2);
    expect(times[1] - times[0]).toBeGreaterThan(950);
  });

  test.each([
    ["a refusal that stands", problem(409, "at_capacity"), {}, {}, 1],
    ["an outage", problem(503, "unavailable"), { retries: 1 }, {}, 2],
    ["an outage, with retries off", problem(503, "unavailable"), { retries: 0 }, {}, 1],
    ["an outage, with no idempotency key", problem(503, "unavailable"), {}, { idempotencyKey: null }, 1],
  ])("%s", async (_what, body, clientOptions, callOptions, attempts) => {
    const service = await startService(() => [body.status, body]);
    const call = sdkOf(service, clientOptions).call("start_case", { loop_id: "l1" }, callOptions);
    await expect(call).rejects.toMatchObject({ code: body.code });
    expect(service.seen).toHaveLength(attempts);
  });
});

test.each([
  ["says nothing", () => {}, /no answer within 200 ms/],
  ["redirects", () => [302, {}, { location: "/elsewhere" }], /a redirect to \/elsewhere/],
  ["is no gateway", (_request, response) => void response.end("<html>"), /not JSON/],
])("a server that %s is unreachable", async (_what, respond, reason) => {
  const sdk = sdkOf(await startService(respond), {
    retries: 0,
    timeoutMs: reason.source.includes("200") ? 200 : 30_000,
  });
  const error = await sdk.call("orient").catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UnreachableError);
  expect(error.message).toMatch(reason);
});

test("an abort ends a call with its reason", async () => {
  const [stop, reason] = [new AbortController(), new Error("Enough.")];
  const service = await startService(() => stop.abort(reason));
  await expect(sdkOf(service).call("orient", {}, { signal: stop.signal })).rejects.toBe(reason);
});

test("the event stream misses nothing over a restart, and ends when aborted", async () => {
  const mind = await gateway.newMind();
  const [stop, connections, seen] = [new AbortController(), [], []];
  const options = { signal: stop.signal, onConnection: (isOpen) => connections.push(isOpen) };
  const reading = (async () => {
    for await (const event of sdkOf(mind.agent).events({ type: "loop" }, options)) seen.push(event.loop_id);
  })();
  await eventually("the stream", () => connections[0]);
  const peer = await gateway.addPeer();
  const composed = [];
  const composeAtPeer = async () =>
    composed.push((await sdkOf({ ...mind.agent, url: peer.url }).call("loop_compose", draft([question()]))).loop_id);
  // The first outage comes before the stream has had any event.
  for (const count of [1, 2]) {
    await gateway.restart(composeAtPeer);
    await eventually("the event of the outage", () => seen.length === count);
  }
  stop.abort();
  await reading;
  expect(seen).toEqual(composed);
  expect(connections).toContain(false);

  const stranger = sdkOf({ url: gateway.url, key: "no-such-key" });
  await expect(stranger.events().next()).rejects.toMatchObject({ code: "unauthenticated" });
});
