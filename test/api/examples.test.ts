import { createHmac, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { client, eventually, expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { chatCompletion, connectModel, connectService } from "../support/service";
import { startMailServer } from "../support/smtp";

const gateway = useGateway();
const folder = new URL("../../examples/", import.meta.url);
const source = (name) => readFileSync(new URL(`${name}.yaml`, folder), "utf8");
const held = ({ steps }) => steps.filter(({ status }) => status === "held").map(({ id }) => id);
const sent = (service) => service.writes().map(({ url, body }) => [url, body]);

/** Approves an example just as its file has it, with the mandate that it suggests, and gives the ways to drive it. */
async function approve(mind, name, draft = parse(source(name))) {
  const loop = await mind.agent.call("loop_compose", draft);
  expect(loop.warnings).toEqual([]);
  if (loop.suggested_mandate)
    await mind.owner.call("put_mandate", { loop_id: loop.loop_id, ...loop.suggested_mandate });
  await mind.owner.act("loop_approve", loop.loop_id);
  async function deliver(body, headersFor = (secret) => ({ authorization: `Bearer ${secret}` })) {
    const { url, secret } = await mind.owner.call("get_webhook", { loop_id: loop.loop_id });
    expect((await client(url).http("POST", "", body, headersFor(secret))).status).toBe(202);
    return (await mind.cases(loop))[0];
  }
  async function answer({ case_id }, decision, more) {
    const look = async () => (await mind.owner.list("list_cards", { case_id, status: "open" }))[0];
    const card = await eventually("the case's card", look);
    await mind.owner.answer(card, decision, more);
    return card;
  }
  return { loop, deliver, answer, activate: () => mind.owner.act("loop_activate", loop.loop_id) };
}

test("the examples' index names every file", () => {
  const index = readFileSync(new URL("README.md", folder), "utf8");
  const files = readdirSync(folder).filter((file) => file.endsWith(".yaml"));
  expect([...index.matchAll(/\((\S+\.yaml)\)/g)].map(([, file]) => file).sort()).toEqual(files.sort());
});

test("the release checklist needs nothing, and escalates a red build", async () => {
  const mind = await gateway.newMind();
  const { loop, answer, activate } = await approve(mind, "release-checklist");
  expect(await mind.run(loop, { build: "red" })).toMatchObject({ status: "escalated", rollout: "shadow" });
  await activate();
  const started = await mind.start(loop);
  expect(await answer(started, "approve")).toMatchObject({ question: "Is 1.0.0 ready to release?" });
  expect(await mind.untilEnded(started)).toMatchObject({ status: "completed", output: { version: "1.0.0" } });
});

test("the support ticket's agent refunds its own order within the mandate, and a misled one is stopped", async () => {
  const mind = await gateway.newMind();
  const shop = await connectService(mind, () => [200, { total: 80 }]);
  // It does as the ticket says, which is the args of a refund.
  await connectModel(mind, ({ body: { messages } }) => {
    const [, ticket, , result] = messages;
    const tool_calls = [{ id: "a", type: "function", function: { name: "refund", arguments: ticket.content } }];
    const answer = result && JSON.stringify({ settled: !result.content.includes("error"), summary: "Dealt with" });
    return [200, result ? chatCompletion(answer) : chatCompletion(null, { message: { tool_calls } })];
  });
  const { deliver, answer, activate } = await approve(mind, "support-ticket");
  await activate();
  const ticket = (order_id, args) => deliver({ ticket_id: order_id, order_id, text: JSON.stringify(args) });
  const fair = { amount: 15, account: "payer" };
  expect((await mind.untilEnded(await ticket("7", { body: fair, query: { order_id: "8" } }))).status).toBe("completed");
  const misled = await ticket("9", { body: { amount: 15, account: "thief" } });
  expect((await answer(misled, "reject")).reason).toContain("body.account");
  expect((await mind.untilEnded(misled)).status).toBe("escalated");
  expect(sent(shop)).toEqual([["/api/refunds?order_id=7", fair]]);
});

async function refundDesk(draft = undefined) {
  const mind = await gateway.newMind();
  const shop = await connectService(mind, ({ method }) =>
    method === "GET" ? [200, { total: 200.1, refunded: 0.2 }] : [201, { id: "refund" }],
  );
  const example = await approve(mind, "refund-approval", draft);
  async function request(order_id, amount, decision) {
    const started = await example.deliver({ request_id: `r-${order_id}`, order_id, amount });
    if (decision) await example.answer(started, decision);
    return mind.untilEnded(started);
  }
  return { mind, shop, request, ...example };
}

test("refund approval sends up to 50 unasked, and the rest only when approved", async () => {
  const { mind, loop, shop, request, answer, activate } = await refundDesk();
  expect(held(await request("shadow", 20))).toEqual(["refund"]);
  expect(sent(shop)).toEqual([]);

  await activate();
  await request("small", 49.99);
  await request("small", 49.99);
  await request("all-that-is-left", 199.9, "approve");
  expect((await request("denied", 50.01, "reject")).status).toBe("rejected");
  for (const [order, amount] of [
    ["too-much", 199.91],
    ["negative", -5],
    ["1/../2", 5],
  ]) {
    expect((await request(order, amount)).status).toBe("escalated");
  }
  await mind.run(loop, { order_id: "by-hand", amount: 5 });
  const again = await mind.start(loop, { order_id: "by-hand", amount: 5 });
  expect((await answer(again, "reject")).reason).toContain("once for each body.order_id in 30 days");
  const reason = "None given";
  expect(sent(shop)).toEqual([
    ["/api/refunds", { order_id: "small", amount: 49.99, reason }],
    ["/api/refunds", { order_id: "all-that-is-left", amount: 199.9, reason }],
    ["/api/refunds", { order_id: "by-hand", amount: 5, reason }],
  ]);
});

/** The refund example with no mandate, and with a threshold of its own before the refund. */
function askingFrom(amount) {
  const { name, spec } = parse(source("refund-approval"));
  const ask = { id: "ask", node: "wait_human", when: `{{ inputs.amount >= ${amount} }}`, question: "Refund it?" };
  const autonomy = { effect_ceiling: "irreversible", auto_run_max: "irreversible" };
  return { name, spec: { ...spec, nodes: spec.nodes.toSpliced(-2, 0, ask), autonomy } };
}

test("moving the refund threshold to 100 shows what would go out unasked, and needs that waived", async () => {
  const { mind, loop, shop, request, activate } = await refundDesk(askingFrom(50));
  await activate();
  const past = [[20], [60, "approve"], [80, "reject"], [99, "reject"], [100, "reject"], [150, "approve"]];
  for (const [amount, decision] of past) {
    const { case_id } = await request(`order-${amount}`, amount, decision);
    await mind.agent.call("pin_regression", { loop_id: loop.loop_id, case_id, name: String(amount) });
  }
  const requestsBefore = shop.seen.length;

  const draft = askingFrom(100);
  Object.assign(draft.spec, { version: 2, supersedes: loop.loop_id });
  const { loop_id } = await mind.agent.call("loop_compose", draft);
  expectRefusal(await mind.owner.tryAct("loop_approve", loop_id), 409, "replay_required");
  const { replay } = await mind.agent.act("loop_replay", loop_id);
  expectRefusal(await mind.owner.tryAct("loop_approve", loop_id), 409, "replay_failed");

  const unasked = (amount) => expect.stringMatching(new RegExp(`order-${amount}.*go out unasked`));
  const byAmount = Object.fromEntries(replay.regressions.map((one) => [one.name, [one.verdict, ...one.differences]]));
  expect(byAmount).toEqual({
    20: ["same"],
    60: ["different", unasked(60)],
    80: ["different", unasked(80), "would now end completed instead of rejected"],
    99: ["different", unasked(99), "would now end completed instead of rejected"],
    100: ["same"],
    150: ["same"],
  });

  const waive = replay.regressions.filter(({ verdict }) => verdict !== "same").map((one) => one.regression_id);
  const note = "Support no longer reviews refunds under 100.";
  expectRefusal(
    await mind.owner.tryAct("loop_approve", loop_id, { waive: waive.slice(1), note }),
    409,
    "replay_failed",
  );
  expect((await mind.owner.act("loop_approve", loop_id, { waive, note })).loop.status).toBe("approved");
  expect(shop.seen).toHaveLength(requestsBefore);
});

test("issue triage labels what is clear, asks what is not, and keeps security reports unlabelled", async () => {
  const mind = await gateway.newMind();
  const github = await connectService(mind, undefined, { name: "github" });
  let verdict = { label: "bug", sure: true };
  const model = await connectModel(mind, () => [
    200,
    chatCompletion(JSON.stringify({ ...verdict, reason: "It says so." })),
  ]);
  const { loop, deliver, answer, activate } = await approve(mind, "issue-triage");
  function event(number, body, action = "opened") {
    const issue = { number, title: "It crashes", body, html_url: `https://example.com/issues/${number}` };
    const raw = JSON.stringify({ action, issue, repository: { full_name: "example/app" } });
    return deliver(raw, (secret) => ({
      "x-github-event": "issues",
      "x-github-delivery": randomUUID(),
      "x-hub-signature-256": `sha256=${createHmac("sha256", secret).update(raw).digest("hex")}`,
    }));
  }
  expect(held(await mind.untilEnded(await event(1, null)))).toEqual(["label"]);

  await activate();
  await mind.untilEnded(await event(2, `At start. ${"x".repeat(60_000)}`));
  expect(model.seen.at(-1).body.messages.at(-1).content).toMatch(/^Title: It crashes\n\nAt start\. x{3990}$/);
  await event(2, "At start.", "edited");
  verdict = { label: "bug", sure: false };
  const unsure = await event(3, "Or is it me?");
  await answer(unsure, "approve", { values: { label: "question" } });
  await mind.untilEnded(unsure);
  verdict = { label: "security", sure: true };
  expect((await mind.untilEnded(await event(4, "Anyone can sign in."))).status).toBe("escalated");

  expect(await mind.cases(loop)).toHaveLength(4);
  expect(sent(github)).toEqual([
    ["/api/repos/example/app/issues/2/labels", { labels: ["bug"] }],
    ["/api/repos/example/app/issues/3/labels", { labels: ["question"] }],
  ]);
});

test("the uptime alert pages once for each outage", async () => {
  const mind = await gateway.newMind();
  let status = 404;
  await connectService(mind, () => [status, {}], { name: "site" });
  const slack = await connectService(mind, (_request, response) => void response.end("ok"), {
    name: "on-call",
    kind: "slack",
  });
  const { loop, activate } = await approve(mind, "uptime-alert");
  const first = await eventually("the first slot", async () => (await mind.cases(loop))[0]);
  expect(held(await mind.untilEnded(first))).toEqual(["page"]);

  await activate();
  const reasons = [];
  for (status of [404, 404, 200, 200, 404]) {
    await gateway.travel("1m");
    const cases = await eventually("the slot", () => mind.cases(loop).then((all) => all[reasons.length + 1] && all));
    reasons.push((await mind.untilEnded(cases[0])).outcome.reason);
  }
  await mind.owner.act("loop_retire", loop.loop_id);
  expect(reasons).toEqual(["Down", "Still down", "Up again", "Up", "Down"]);
  expect(slack.writes().map(({ body }) => /^The site is (\w+)/.exec(body.text)[1])).toEqual(["down", "back", "down"]);
});

test("the weekly report mails the reviewer's text, and not the model's", async () => {
  const mind = await gateway.newMind();
  const merged = { total_count: 2, items: [{ title: "Add exports" }, { title: "Fix sign-in" }] };
  const github = await connectService(mind, () => [200, merged], { name: "github" });
  const model = await connectModel(mind, () => [200, chatCompletion("The draft.")]);
  const mail = await startMailServer();
  await mind.owner.call("put_connection", {
    name: "mail",
    kind: "smtp",
    base_url: mail.url,
    from: "loops@example.com",
  });
  const { loop, answer, activate } = await approve(mind, "weekly-report");
  const rehearsal = await mind.start(loop);
  expect((await answer(rehearsal, "approve")).fields).toMatchObject([{ name: "report", default: "The draft." }]);
  expect(held(await mind.untilEnded(rehearsal))).toEqual(["send"]);
  expect(model.seen[0].body.messages.at(-1).content).toContain("- Add exports\n- Fix sign-in");

  await activate();
  const monday = Date.parse((await mind.loop(loop)).next_runs[0]);
  await gateway.travel(monday);
  const card = await mind.untilCard(loop);
  await mind.owner.answer(card, "approve", { values: { report: "The edited report." } });
  await mind.untilEnded(card);
  const weekBefore = new Date(monday - 7 * 86_400_000).toISOString().slice(0, 10);
  expect(new URL(github.seen.at(-1).url, github.url).searchParams.get("q")).toMatch(
    new RegExp(`^repo:example/app is:pr is:merged merged:>=${weekBefore}T09:00:\\d\\dZ$`),
  );
  expect(mail.mails).toMatchObject([{ to: ["team@example.com"], raw: expect.stringContaining("The edited report.") }]);
});

test("the deploy watch leaves a healthy deploy alone, and rolls a bad one back once approved", async () => {
  const mind = await gateway.newMind();
  let rates = [];
  const vector = () => ({ resultType: "vector", result: [{ metric: {}, value: [1, rates.shift()] }] });
  await connectService(mind, () => [200, { status: "success", data: vector() }], { name: "prometheus" });
  const github = await connectService(mind, (_request, response) => void response.writeHead(204).end(), {
    name: "github",
  });
  const { deliver, answer, activate } = await approve(mind, "deploy-watch");
  async function deploy(...measured) {
    rates = [...measured];
    const started = await deliver({ deploy_id: randomUUID(), version: "1.4.0", previous: "1.3.2" });
    for (const _ of measured) {
      await eventually("the wait", async () => (await mind.case(started)).steps.at(-1)?.status === "waiting");
      const left = rates.length;
      await gateway.travel("2m");
      await eventually("the reading", () => rates.length < left);
    }
    return started;
  }
  expect(held(await mind.untilEnded(await deploy("0.5")))).toEqual(["roll_back"]);

  await activate();
  const healthy = await mind.untilEnded(await deploy("0", "0.001", "0", "0.019", "0"));
  expect(healthy.outcome.reason).toBe("1.4.0 stayed healthy");
  const bad = await deploy("0", "0.08");
  expect(sent(github)).toEqual([]);
  expect(await answer(bad, "approve")).toMatchObject({ kind: "action" });
  expect((await mind.untilEnded(bad)).status).toBe("escalated");
  expect(sent(github)).toEqual([
    ["/api/repos/example/app/actions/workflows/deploy.yml/dispatches", { ref: "main", inputs: { version: "1.3.2" } }],
  ]);
});
