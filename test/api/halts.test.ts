import { once } from "node:events";
import net from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { client, eventually, expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { startGoal } from "../support/goals";
import { escalation, roomy } from "../support/notifications";
import { chatCompletion, connectModel, connectService } from "../support/service";
import { startMailServer } from "../support/smtp";
import { allow, complete, invoke } from "../support/specs";

const gateway = useGateway();
const paying = { ...allow("irreversible"), ...roomy };
const paid = { budget: { max_spend_usd: 1 } };

async function shopOf(respond) {
  const mind = await gateway.newMind();
  const shop = await connectService(mind, respond, { direct_reads: true });
  await shop.donate("refund", "irreversible");
  const halt = (scope, target) => mind.owner.call("create_halt", { scope, target });
  const lift = ({ halt_id }) => mind.owner.call("lift_halt", { halt_id });
  const untilHalted = (started) =>
    eventually("the case to wait under a halt", async () => (await mind.case(started)).steps.at(-1)?.halted);
  return { mind, shop, halt, lift, untilHalted };
}

/** A promise, and the function that resolves it. */
function latch() {
  let open: () => void;
  const opened = new Promise((resolve) => {
    open = () => resolve(undefined);
  });
  return { opened, open };
}

test("who may halt and lift what, and asking twice", async () => {
  const { mind, halt } = await shopOf();
  const member = await mind.addPerson("member");
  const loop = await mind.activeLoop([complete()]);
  const own = await member.call("loop_compose", { name: "Mine", spec: loop.spec });
  expectRefusal(await member.attempt("create_halt", { scope: "mind" }), 403, "missing_grant");
  expectRefusal(await member.attempt("create_halt", { scope: "loop", target: loop.loop_id }), 403, "not_yours");
  const typo = await mind.owner.attempt("create_halt", { scope: "connection", target: "shopp" });
  expect(expectRefusal(typo, 404, "not_found").detail).toContain('"shop"');
  expectRefusal(await mind.owner.attempt("create_halt", { scope: "mind", target: loop.loop_id }), 422, "invalid");

  const ask = () => member.attempt("create_halt", { scope: "loop", target: own.loop_id, note: "Odd" });
  const [first, second, wide] = await Promise.all([ask(), ask(), halt("connection", "shop")]);
  expect([first.status + second.status, first.body.halt_id]).toEqual([401, second.body.halt_id]);
  expect((await mind.agent.list("list_halts")).map(({ may_lift }) => may_lift)).toEqual([false, false]);
  expectRefusal(await member.attempt("lift_halt", { halt_id: wide.halt_id }), 403, "missing_grant");
  const stranger = (await gateway.newMind()).owner;
  expectRefusal(await stranger.attempt("lift_halt", { halt_id: wide.halt_id }), 404, "not_found");
  await member.call("lift_halt", { halt_id: first.body.halt_id });
  const events = await member.list("list_events", { loop_id: own.loop_id, type: "halt" });
  expect(events.map(({ type, data }) => [type, data.note])).toEqual([
    ["halt.lifted", "Odd"],
    ["halt.created", "Odd"],
  ]);
});

test("a loop's halt stops its starts, outlasts a restart, and leaves other loops alone", async () => {
  const { mind, shop, halt, lift } = await shopOf();
  const nodes = [invoke("refund", {})];
  const hooked = await mind.activeLoop(nodes, { ...paying, trigger: { webhook: { verify: "token" } } });
  const timed = await mind.shadowLoop(nodes, { ...paying, trigger: { every: "1h" } });
  await eventually("its first slot", async () => (await mind.cases(timed))[0]?.ended_at);
  const halts = await Promise.all([halt("loop", hooked.loop_id), halt("loop", timed.loop_id)]);
  await gateway.restart();

  const { secret } = await mind.owner.call("get_webhook", { loop_id: hooked.loop_id });
  expect((await client(gateway.url, secret).http("POST", `/hooks/${hooked.lineage_id}`, {})).body.result).toBe(
    "queued",
  );
  expectRefusal(await mind.tryStart(hooked), 409, "halted");
  await gateway.travel("1h");
  expect((await mind.firings(timed))[0]).toMatchObject({ result: "skipped", reason: "halted" });
  expect(await mind.owner.call("list_halted_cases", { halt_id: halts[0].halt_id })).toMatchObject({
    queued_deliveries: 1,
  });
  expect([(await mind.run(await mind.activeLoop(nodes, paying))).status, shop.seen.length]).toEqual(["completed", 1]);

  await lift(halts[0]);
  await eventually("the delivery's case", async () => (await mind.cases(hooked))[0]?.status === "completed");
  await mind.owner.act("loop_retire", timed.loop_id);
});

test("under_way counts what has left, whose cases then wait before their next call", async () => {
  const { opened, open } = latch();
  const { mind, shop, halt, lift, untilHalted } = await shopOf(() => opened.then(() => [200, {}]));
  const loop = await mind.activeLoop([invoke("refund", { n: 1 }), invoke("refund", { n: 2 })], paying);
  const read = { action_id: "http.get", args: { connection: "shop", path: "/stock" } };
  const [kept, reading] = [await mind.start(loop), mind.agent.call("invoke_action", read)];
  await eventually("both calls", () => shop.seen.length === 2);

  const made = await halt("connection", "shop");
  expect(made.under_way).toBe(2);
  open();
  await Promise.all([reading, untilHalted(kept)]);
  expectRefusal(await mind.agent.attempt("invoke_action", read), 409, "halted");
  expect((await mind.owner.call("test_connection", { name: "shop" })).ok).toBe(false);
  expect([(await halt("connection", "shop")).under_way, shop.seen.length]).toEqual([0, 2]);
  expect(await mind.owner.call("list_halted_cases", { halt_id: made.halt_id })).toMatchObject({
    total: 1,
    items: [{ case_id: kept.case_id, calls: [{ action: "refund", args: { n: 2 } }] }],
  });

  // Lifting one of two lets nothing go.
  const wide = await halt("mind");
  await lift(made);
  const waitsUnderWide = () => mind.owner.call("list_halted_cases", { halt_id: wide.halt_id });
  await eventually("the case to wait on", async () => (await waitsUnderWide()).total === 1);
  expect(await mind.owner.call("cancel_halted_cases", { halt_id: wide.halt_id })).toEqual({
    cancelled: 1,
    more: false,
  });
  await lift(wide);
  await gateway.sweep();
  expect([(await mind.case(kept)).status, shop.seen.length]).toEqual(["cancelled", 2]);
});

test("a call that another process has leased, and is still connecting, never leaves", async () => {
  const { mind, lift, untilHalted } = await shopOf();
  const [greeted, { opened, open }] = [latch(), latch()];
  const mail = await startMailServer({
    onConnect(_session, accept) {
      greeted.open();
      opened.then(() => accept());
    },
  });
  await mind.owner.call("put_connection", { name: "mail", kind: "smtp", base_url: mail.url });
  // It takes the socket, and never answers the TLS greeting.
  const silent = net.createServer((socket) => onTestFinished(() => void socket.destroy()));
  const sockets = once(silent, "connection");
  await once(silent.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void silent.close());
  const base_url = `https://127.0.0.1:${silent.address().port}`;
  await mind.owner.call("put_connection", { name: "slow", kind: "http", base_url });
  const letter = invoke("notify.send", { connection: "mail", to: "someone@example.com", text: "Hello" });
  const mailing = await mind.start(await mind.activeLoop([letter], paying));
  const posting = await mind.start(
    await mind.activeLoop([invoke("http.send", { connection: "slow", method: "POST", path: "/" })], paying),
  );
  await Promise.all([greeted.opened, sockets]);

  const peer = await gateway.addPeer({ LOOPGATE_ROLE: "api" });
  const made = await client(peer.url, mind.owner.key).call("create_halt", { scope: "mind" });
  open();
  await Promise.all([untilHalted(mailing), untilHalted(posting), peer.stop()]);
  expect([mail.mails, (await mind.case(posting)).steps[0].attempts]).toEqual([[], 0]);

  await mind.owner.act("case_cancel", posting.case_id);
  await lift(made);
  expect((await mind.untilEnded(mailing)).steps[0]).toMatchObject({ status: "succeeded", attempts: 1 });
  expect(mail.mails).toHaveLength(1);
});

test("a process that stalls between the commit and the sending reads the halts again", async () => {
  const { mind, shop, halt, lift, untilHalted } = await shopOf();
  const loop = await mind.activeLoop([invoke("refund", {})], paying);
  const { calls } = gateway.services();
  const [leased, { opened, open }] = [latch(), latch()];
  calls.make = (...given) => {
    delete calls.make;
    leased.open();
    opened.then(() => calls.make(...given));
  };
  const started = await mind.start(loop);
  await leased.opened;
  const made = await halt("loop", loop.loop_id);
  open();
  await untilHalted(started);
  expect(shop.seen).toEqual([]);
  await lift(made);
  expect([(await mind.untilEnded(started)).status, shop.seen.length]).toEqual(["completed", 1]);
});

test("a model step does not fail over to a halted route, and a judge waits too", async () => {
  const { mind, halt, lift, untilHalted } = await shopOf();
  const down = await connectService(mind, () => [503, {}], { name: "down", kind: "openai" });
  const verdict = JSON.stringify({ passed: true, verdict: "pass", reason: "Fine." });
  const model = await connectModel(mind, () => [200, chatCompletion(verdict)]);
  const route = (connection) => ({ connection, model: "small", input_usd_per_mtok: 1, output_usd_per_mtok: 1 });
  await mind.owner.call("put_model_role", { role: "fast", routes: [route("down"), route("llm")] });
  const asking = await mind.activeLoop([{ node: "model", prompt: "Hello" }], paid);
  const rubrics = [{ name: "polite", judge: "It is polite.", role: "fast" }];
  const judged = await mind.activeLoop([complete()], { ...paid, quality: { rubrics, sample_rate: 1 } });

  const made = await halt("connection", "llm");
  const [step, scored] = [await mind.start(asking), await mind.run(judged)];
  await untilHalted(step);
  const { db } = gateway.services();
  await eventually("the judge to wait", () => db.haltWait.count({ where: { id: scored.case_id } }));
  expect([down.seen.length, model.seen]).toEqual([2, []]);
  await lift(made);
  expect((await mind.untilEnded(step)).status).toBe("completed");
  await eventually("a score", async () => (await mind.case(scored)).quality);
});

test("a pulled call is handed to no worker, and its timeout stands still", async () => {
  const { mind, halt, lift, untilHalted } = await shopOf();
  await mind.owner.call("donate_action", { action_id: "work", effect: "irreversible" });
  const claim = (wait) => mind.owner.list("claim_calls", { action_ids: ["work"], wait });
  const loop = await mind.activeLoop([invoke("work", {}, { timeout: "1m", retry: { max_attempts: 1 } })], paying);
  const started = await mind.start(loop);
  const made = await halt("mind");
  await untilHalted(started);
  await gateway.travel("2m");
  expect(await claim()).toEqual([]);
  await lift(made);
  expect(await claim("20s")).toMatchObject([{ attempt: 1 }]);
  expect((await halt("loop", loop.loop_id)).under_way).toBe(1);
});

test("a message to an escalation channel waits for the lift, while people are still told", async () => {
  const { mind, shop, halt, lift } = await shopOf();
  const people = await connectService(mind, undefined, {
    name: "people",
    signing_secret: `whsec_${btoa("s".repeat(32))}`,
  });
  await mind.owner.call("put_notification_channels", { webhook: "people" });
  const asks = { node: "wait_human", question: "Is it wrong?", timeout: "1h" };
  const loop = await mind.activeLoop([asks, escalation], { escalation: { channel: "shop" } });
  const started = await mind.start(loop);
  const made = await halt("mind");
  await mind.owner.answer(await mind.untilCard(loop), "approve");
  await mind.untilEnded(started);
  await eventually("people to hear", () => people.seen.some(({ body }) => body.type === "notification.escalation"));
  const held = () => mind.owner.list("list_notifications", { status: "pending" });
  await eventually("the message to wait", async () => (await held()).some(({ error }) => error?.includes("halt")));
  expect(shop.seen).toEqual([]);
  await lift(made);
  await eventually("the message", () => shop.seen.length === 1);
});

test("under a Mind's halt a goal reads as paused, and takes no work", async () => {
  const { mind, halt, lift } = await shopOf();
  const goal = await startGoal(mind.agent);
  const made = await halt("mind");
  expect(await goal.get()).toMatchObject({ status: "paused", paused: { halt_id: made.halt_id } });
  expectRefusal(await goal.try("checkpoint", { journal: "Went on", next_action: "More" }), 409, "halted");
  expectRefusal(await mind.agent.attempt("goal_start", { objective: "Another" }), 409, "halted");
  expect(await mind.agent.list("list_goals", { view: "portfolio" })).toEqual([]);
  const waiting = goal.get({ wait: "20s" });
  await lift(made);
  expect(await waiting).toMatchObject({ status: "working", paused: null });
});
