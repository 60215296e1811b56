import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { eventually, expectRefusal } from "../support/client";
import { connectMailbox } from "../support/mailbox";
import { escalation, roomy, useNotifyingGateway } from "../support/notifications";
import { connectService } from "../support/service";
import { question } from "../support/specs";

const { gateway, pass } = useNotifyingGateway();

const signing_secret = `whsec_${Buffer.from("a secret for the tests").toString("base64")}`;

async function mindWithWebhook(respond = undefined) {
  const mind = await gateway.newMind();
  const loop = await mind.activeLoop([question({ timeout: "5d" })], roomy);
  const hook = await connectService(mind, respond, { signing_secret });
  await mind.owner.call("put_notification_channels", { webhook: "shop" });
  return { mind, loop, hook, messages: () => mind.owner.list("list_notifications") };
}

test("the webhook is signed as Standard Webhooks", async () => {
  const { mind, loop, hook } = await mindWithWebhook();
  const { case_id, steps } = await mind.start(loop);
  await pass();
  const [{ raw, headers }] = hook.seen;
  expect(new Webhook(signing_secret).verify(raw, headers)).toMatchObject({
    type: "notification.card",
    data: {
      mind_id: mind.mind_id,
      items: [{ case_id, url: `${gateway.url}/cards/${steps[0].card_id}`, to: [mind.email] }],
    },
  });
});

test("delivery backs off, survives a restart and keeps its id, and what came meanwhile follows as one", async () => {
  let isUp = false;
  const { mind, loop, hook, messages } = await mindWithWebhook(() => [isUp ? 200 : 503, {}]);
  await mind.start(loop);
  const attempts = [];
  for (const pause of ["0s", "1s", "1s", "5s", "1s"]) {
    await pass(pause);
    attempts.push(hook.seen.length);
  }
  expect(attempts).toEqual([1, 1, 2, 2, 3]);
  expect(await messages()).toMatchObject([{ status: "pending", attempts: 3, error: expect.stringContaining("503") }]);
  for (let more = 0; more < 2; more += 1) {
    await mind.start(loop);
    await pass("1s");
  }
  await gateway.restart();
  isUp = true;
  await pass("1m");
  await pass();
  expect(await messages()).toMatchObject([
    { status: "sent", count: 2, attempts: 1 },
    { status: "sent", count: 1, attempts: 4, error: null },
  ]);
  expect(new Set(hook.seen.map(({ headers }) => headers["webhook-id"])).size).toBe(2);
});

test("a message that is refused is given up on, with the reason", async () => {
  const mind = await gateway.newMind();
  const onRcptTo = (_address, _session, done) => done(Object.assign(new Error("No such user"), { responseCode: 550 }));
  await connectMailbox(mind, { onRcptTo });
  await mind.propose([question()]);
  for (let tries = 0; tries < 6; tries += 1) await pass("1h");
  expect(await mind.owner.list("list_notifications")).toMatchObject([
    { status: "failed", attempts: 4, error: expect.stringContaining("No such user"), next_attempt_at: null },
  ]);
});

test("a receiver that hangs holds up no case and no other Mind, and a lapsed attempt is taken over", async () => {
  const hanging = [];
  const slow = await mindWithWebhook((_request, response, count) =>
    count === 1 ? void hanging.push(response) : [200, {}],
  );
  const quick = await mindWithWebhook();
  await slow.mind.start(slow.loop);
  await eventually("the first attempt", () => hanging[0]);
  await quick.mind.start(quick.loop);
  await eventually("the other Mind's message", () => quick.hook.seen[0]);
  expect((await slow.mind.start(slow.loop)).status).toBe("waiting");

  await gateway.travel("61s");
  await eventually("the second attempt", async () => (await slow.messages()).at(-1).status === "sent");
  hanging[0].writeHead(500).end();
  await pass();
  expect((await slow.messages()).at(-1)).toMatchObject({ status: "sent", attempts: 2, error: null });
});

test("three workers tell of each card once", async () => {
  const { mind, loop, hook } = await mindWithWebhook();
  const peers = [
    await gateway.addPeer({ LOOPGATE_ROLE: "worker" }),
    await gateway.addPeer({ LOOPGATE_ROLE: "worker" }),
  ];
  for (let round = 0; round < 5; round += 1) {
    await Promise.all(Array.from({ length: 6 }, () => mind.start(loop)));
    await Promise.all([gateway.travel("40s"), ...peers.map((peer) => peer.sweep())]);
  }
  await Promise.all(peers.map((peer) => peer.stop()));
  await pass("2m");
  await pass("2m");
  const told = hook.seen.flatMap(({ body }) => body.data.items.map(({ card_id }) => card_id));
  expect(told.sort()).toEqual((await mind.openCards(loop)).map(({ card_id }) => card_id).sort());
});

test("Slack gets escaped text: once in the shared channel, directly for a member id, and no shadow card in public", async () => {
  const mind = await gateway.newMind();
  const people = [await mind.addPerson("member", ["ops"]), await mind.addPerson("member", ["ops"])];
  const direct = await mind.addPerson("member", ["ops"]);
  await direct.call("put_notification_choices", { slack_member_id: "U012AB3CD" });
  const slack = await connectService(mind, undefined, { name: "slack", kind: "slack", api_key: "xoxb-for-tests" });
  const nodes = [{ ...escalation, reason: "<!channel> & <https://example.com|here>", escalate_to: "team:ops" }];
  const spec = { escalation: { channel: "slack" } };
  const loops = [await mind.shadowLoop(nodes, spec), await mind.activeLoop(nodes, spec)];
  await pass();
  await mind.owner.call("put_notification_channels", { slack: "slack", slack_channel: "#ops" });
  for (const loop of loops) await mind.run(loop);
  await pass();
  await pass("1m");
  expect(slack.seen.map(({ body }) => body.channel).sort()).toEqual(["#ops", "U012AB3CD"]);
  for (const { body } of slack.seen) {
    expect(body.text).toContain("has escalated\n&lt;!channel&gt; &amp; &lt;https://example.com|here&gt;");
  }
  expect(await people[0].list("list_notifications")).toEqual([]);
});

test("a test message says how it went, and cannot be sent without end", async () => {
  const { mind, hook } = await mindWithWebhook((_request, _response, count) => [count === 1 ? 200 : 404, {}]);
  const tryIt = (channel) => mind.owner.attempt("test_notification", { channel });
  expect((await tryIt("email")).body).toEqual({ ok: false, detail: expect.stringContaining("Ask an admin") });
  expect((await tryIt("webhook")).body).toEqual({ ok: true, detail: "Sent to shop." });
  expect(hook.seen[0].body.type).toBe("notification.test");
  expect((await tryIt("webhook")).body).toEqual({ ok: false, detail: expect.stringContaining("404") });
  for (let sent = 2; sent < 10; sent += 1) await tryIt("webhook");
  expectRefusal(await tryIt("webhook"), 429, "rate_limited");
});
