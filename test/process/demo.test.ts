import { once } from "node:events";
import net from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { eventually } from "../support/client";
import { freePort } from "../support/ports";
import { runLoopgate } from "../support/process";
import { databaseForTest, gatewayForTest } from "./support";

test("the demo's changes are held, then made, and a second start doubles nothing", async () => {
  const gateway = await gatewayForTest((await databaseForTest()).settings, { args: ["--demo"] });
  const { admin } = gateway;
  const shopUrl = () => /sample shop is at (\S+)/.exec(gateway.output())[1];
  const changes = async () =>
    [...(await (await fetch(shopUrl())).text()).matchAll(/<mark>(.*?)</g)].map(([, text]) => text);
  const loops = async () => (await admin.list("list_loops")).map(({ loop_id, status }) => ({ loop_id, status }));
  const keys = await admin.list("list_keys");
  expect(keys).toMatchObject([{ kind: "personal", prefix: "" }]);

  const [refunds, shipping] = await admin.list("list_loops");
  expect(refunds).toMatchObject({ status: "proposed", proposed_by: "Demo agent", warnings: [] });
  expect(refunds.description).toContain(shopUrl());
  expect(gateway.output()).toContain(`approve "${refunds.name}"`);
  for (const { loop_id } of [refunds, shipping]) {
    await admin.act("loop_approve", loop_id);
    const look = async () => (await admin.list("list_cases", { loop_id, status: "completed" }))[0];
    const { steps } = await admin.call("find_case", { case_id: (await eventually("a shadow case", look)).case_id });
    expect(steps.map(({ status }) => status)).toContain("held");
    expect(await changes()).toEqual([]);
  }
  for (const { loop_id, suggested_mandate } of [refunds, shipping]) {
    await admin.call("put_mandate", { loop_id, ...suggested_mandate });
    await admin.act("loop_activate", loop_id, { cancel_open_cases: true });
  }
  const nextCard = () => eventually("a card", async () => (await admin.list("list_cards", { status: "open" }))[0]);
  // This spares the wait for a slot. If one has just come, the start is refused, which does as well.
  const startByHand = ({ loop_id }) => admin.attempt("start_case", { loop_id, wait: "10s" });
  await startByHand(refunds);
  const card = await nextCard();
  expect(card).toMatchObject({
    kind: "action",
    args: { order: 1001, amount: 80 },
    reason: expect.stringContaining("up to 50"),
  });

  const before = { loops: await loops(), shop: shopUrl() };
  await gateway.kill("SIGTERM");
  await gateway.start();
  expect({ loops: await loops(), shop: shopUrl() }).toEqual(before);
  expect((await admin.list("list_keys")).map(({ key_id }) => key_id)).toEqual([keys[0].key_id]);
  await admin.answer(card, "approve", { wait: "10s" });
  await startByHand(shipping);
  await startByHand(refunds);
  await eventually("the changes", async () => String(await changes()) === "Refunded $80,Refunded $45,Shipped,Shipped");

  await fetch(`${shopUrl()}/orders/1003/complain`, { method: "POST", body: new URLSearchParams() });
  await startByHand(refunds);
  const declined = await admin.answer(await nextCard(), "reject", { wait: "10s" });
  expect(declined.card.args.order).toBe(1003);
  const next = await eventually("room for a case", () => startByHand(refunds).then(({ body }) => body.case_id && body));
  expect(next.status).toBe("completed");

  await gateway.kill("SIGTERM");
  const squatter = net.createServer().listen(Number(new URL(before.shop).port), "127.0.0.1");
  onTestFinished(() => void squatter.close());
  await once(squatter, "listening");
  await gateway.start();
  expect(gateway.output()).toContain("the shop has moved");
  expect(await changes()).toContain("Refunded $80");
  expect((await loops()).map(({ status }) => status)).toEqual(["paused", "paused", "proposed"]);
});

test("the demo is refused where connections may not reach this machine", async () => {
  const { settings } = await databaseForTest();
  const env = { ...settings, PORT: String(await freePort()), LOOPGATE_PRIVATE_NETWORKS: "deny" };
  const { code, stderr } = await runLoopgate(["start", "--demo"], env);
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining("LOOPGATE_PRIVATE_NETWORKS=allow") });
});
