import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { performCall } from "../../apps/gateway/src/catalog/perform-call";
import { useGateway } from "../support/gateway";
import { connectService } from "../support/service";
import { invoke } from "../support/specs";

const gateway = useGateway();

/** Calls on one store. Each is a step of a case of its own, unless `caseId` repeats one. */
async function newStore() {
  const { mind_id: mindId } = await gateway.newMind();
  const lineageId = randomUUID();
  const call = async (verb, args, { caseId = randomUUID(), services = gateway.services() } = {}) => {
    const request = { kind: "action", action: `memory.${verb}`, args };
    const origin = { mindId, lineageId, loopId: lineageId, caseId, ownerId: lineageId, rollout: "active" };
    const step = { step: 0, attempt: 1, idempotencyKey: caseId, timeoutMs: 20_000, request };
    const { output, error } = await performCall(services, await services.catalogs.current(mindId), step, origin);
    return error?.code ?? Object.values(output)[0];
  };
  return { call, totals: () => gateway.services().db.memoryStore.findFirst({ where: { lineage_id: lineageId } }) };
}

test("additions and claims do not race, and a repeated step counts once", async () => {
  const { call } = await newStore();
  const gateways = [gateway.services(), (await gateway.addPeer()).services];
  const burst = (verb, args) =>
    Promise.all(Array.from({ length: 30 }, (_none, n) => call(verb, args, { services: gateways[n % 2] })));
  const sums = await burst("add", { key: "sum", amount: 0.1 });
  expect(sums.sort((a, b) => a - b)).toEqual(sums.map((_sum, n) => (n + 1) / 10));
  expect((await burst("claim", { key: "once" })).filter(Boolean)).toEqual([true]);

  const twice = async (verb, args, caseId = randomUUID()) => [
    await call(verb, args, { caseId }),
    await call(verb, args, { caseId }),
  ];
  expect([await twice("add", { key: "sum" }), await twice("claim", { key: "mine" })]).toEqual([
    [4, 4],
    [true, true],
  ]);
  expect([await call("add", { key: "once" }), await call("claim", { key: "k", ttl: "soon" })]).toEqual([
    "not_a_number",
    "invalid_args",
  ]);
});

test("keys lapse, a counter's from its first addition, and give their room back", async () => {
  const { call, totals } = await newStore();
  const round = async () => [
    await call("get", { key: "note" }),
    await call("add", { key: "count", ttl: "1h" }),
    await call("claim", { key: "turn", ttl: "1h" }),
  ];
  await call("set", { key: "note", value: "kept", ttl: "1h" });
  expect(await round()).toEqual(["kept", 1, true]);
  await gateway.travel("40m");
  expect(await round()).toEqual(["kept", 2, false]);
  await gateway.travel("21m");
  expect(await round()).toEqual([null, 1, true]);
  await call("set", { key: "turn", value: null });
  expect(await totals()).toMatchObject({ keys: 1, bytes: 1 });
});

test("a retry keeps the claim that its case won, and does not add again", async () => {
  const mind = await gateway.newMind();
  await connectService(mind, (_request, _response, count) => [count === 1 ? 404 : 200, {}]);
  const loop = await mind.activeLoop([
    invoke("memory.claim", { key: "order" }),
    invoke("memory.add", { key: "orders" }),
    invoke("http.get", { connection: "shop" }),
  ]);
  const outputs = ({ status, steps }) => [status, steps[0].output.claimed, steps[1].output.value];
  const failed = await mind.run(loop);
  const retried = await mind.untilEnded((await mind.owner.act("case_retry", failed.case_id)).case);
  expect([failed, retried, await mind.run(loop)].map(outputs)).toEqual([
    ["failed", true, 1],
    ["completed", true, 1],
    ["completed", false, 2],
  ]);
  await gateway.travel("30d");
  await expect.poll(() => gateway.sweep().then(() => gateway.services().db.memoryReceipt.count())).toBe(0);
});
