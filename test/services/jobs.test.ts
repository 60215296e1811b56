import { createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import { buildSchema, graphql } from "graphql";
import { expect, inject, test } from "vitest";
import { parse } from "yaml";
import { client, eventually } from "../support/client";
import { useGateway } from "../support/gateway";
import { connectService, startService } from "../support/service";
import { connectDatabase } from "../support/user-database";
import { startAlertmanager } from "./programs/alertmanager";
import { startGitea } from "./programs/gitea";
import { startMailpit } from "./programs/mailpit";
import { forThisTest } from "./support";

const gateway = useGateway();
const DAY = 86_400_000;
const range = (length) => Array.from({ length }, (_none, at) => at + 1);
const held = ({ steps }) => steps.filter(({ status }) => status === "held").length;
const asText = (response, type, text) => void response.writeHead(200, { "content-type": type }).end(text);

/** Approves an example just as its file has it, with the mandate that it suggests. */
async function approve(mind, name) {
  const draft = parse(readFileSync(new URL(`../../examples/${name}.yaml`, import.meta.url), "utf8"));
  const loop = await mind.agent.call("loop_compose", draft);
  const { loop_id } = loop;
  const { warnings } = await mind.owner.call("put_mandate", { loop_id, ...loop.suggested_mandate });
  expect([...loop.warnings, ...warnings]).toEqual([]);
  await mind.owner.act("loop_approve", loop_id);
  return {
    loop,
    activate: () => mind.owner.act("loop_activate", loop_id),
    webhook: () => mind.owner.call("get_webhook", { loop_id }),
    card: async () => mind.owner.call("get_card", { card_id: (await mind.untilCard(loop)).card_id }),
    /** Moves the clock to the loop's next slot, and gives the case that starts. */
    async nextSlot() {
      await gateway.travel(Date.parse((await mind.loop(loop)).next_runs[0]));
      return (await mind.cases(loop))[0];
    },
    /** A revision that changes nothing must do the same in every case so far. */
    async replayAndRetire() {
      const spec = { ...draft.spec, version: 2, supersedes: loop_id, purpose: "The same, in other words." };
      const revision = await mind.agent.call("loop_compose", { ...draft, spec });
      const { replay } = await mind.owner.act("loop_replay", revision.loop_id);
      expect([replay.verdict, replay.history.length > 0]).toEqual(["same", true]);
      await mind.owner.act("loop_retire", loop_id, { cancel_open_cases: true });
    },
  };
}

async function connectMail(mind) {
  const server = await forThisTest(startMailpit(inject("certificate")));
  await mind.owner.call("put_connection", { name: "mail", ...server.connection });
  return server;
}

test("alerts: one that resolves wakes nobody, and one that lasts restarts its service, twice an hour", async () => {
  const mind = await gateway.newMind();
  const chat = await connectService(mind, undefined, { name: "on-call", kind: "slack" });
  const ops = await connectService(mind, undefined, { name: "ops" });
  const job = await approve(mind, "alert-restart");
  await job.activate();
  const { api } = await forThisTest(startAlertmanager(await job.webhook()));
  const startsAt = new Date(Date.now() - 60_000);
  const post = (alertname, more = {}) =>
    api("POST", "/alerts", [{ labels: { alertname, service: "web" }, startsAt, ...more }]);
  const statuses = async () => (await mind.cases(job.loop)).map(({ status }) => status).sort();
  const until = (expected) => expect.poll(statuses, { timeout: 30_000 }).toEqual(expected);

  for (const alertname of ["Blip", "Down", "Slow", "Full"]) await post(alertname);
  await until(Array(4).fill("waiting"));
  await post("Blip", { endsAt: new Date() });
  await until(["completed", "waiting", "waiting", "waiting"]);
  expect([chat.seen, ops.seen]).toEqual([[], []]);

  await gateway.travel("10m");
  await until(["completed", "completed", "completed", "escalated"]);
  expect(chat.seen.map(({ body }) => body.text.split(" ")[0]).sort()).toEqual(["Down", "Full", "Slow"]);
  expect(ops.seen.map(({ url }) => url)).toEqual(Array(2).fill("/api/services/web/restart"));
  await job.replayAndRetire();
});

test("invoices: the ten largest and each customer's total arrive as a table", async () => {
  const mind = await gateway.newMind();
  const server = await connectMail(mind);
  await connectDatabase(
    mind,
    `CREATE TABLE invoices (number int, customer text, amount numeric(12, 2), due_on date, paid_at timestamptz);
    INSERT INTO invoices SELECT n, (ARRAY['Acme', 'A|B <b> *Ltd*'])[n % 2 + 1], n + 0.1, date '2026-01-01' + n,
      CASE WHEN n > 2000 THEN now() END FROM generate_series(1, 3000) n`,
  );
  const job = await approve(mind, "unpaid-invoices");
  expect([held(await mind.untilEnded(await job.nextSlot())), await server.mails()]).toEqual([1, []]);
  await job.activate();
  expect((await mind.untilEnded(await job.nextSlot())).status).toBe("completed");

  const [{ Subject, HTML, Text }] = await server.mails();
  const rows = HTML.split("<tr>").map((row) => Array.from(row.matchAll(/<td.*?>(.*)<\/td>/g), ([, cell]) => cell));
  const filled = rows.filter((cells) => cells.length > 0);
  expect([Subject, filled.length, filled[0]]).toEqual([
    "Unpaid invoices: 2001200.00",
    12,
    ["2000", "Acme", "2031-06-24", "2000.10"],
  ]);
  expect(filled.slice(10)).toEqual([
    ["Acme", "1001100.00"],
    ["A|B &lt;b&gt; *Ltd*", "1000100.00"],
  ]);
  expect(Text).toContain("A|B <b> *Ltd*  1000100.00");
  await job.replayAndRetire();
});

test("refunds: small ones go unasked up to the day's total, each order once, and the rest wait", async () => {
  const mind = await gateway.newMind();
  const shop = await connectService(mind);
  const job = await approve(mind, "signed-refunds");
  await job.activate();
  const { url, secret } = await job.webhook();
  const deliver = (id, order_id, amount, key = secret) => {
    const body = JSON.stringify({ id, order_id, amount });
    const signature = createHmac("sha256", key).update(body).digest("base64");
    return client(url).http("POST", "", JSON.parse(body), { "x-shopify-hmac-sha256": signature });
  };
  const refunded = () => shop.seen.map(({ body }) => body.amount);

  expect((await deliver("forged", 1, "5.00", "another secret")).status).toBe(401);
  const large = (await deliver("large", 100, "80.00")).body;
  await mind.owner.answer(await job.card(), "approve");
  await mind.untilEnded(large);
  expect((await mind.untilEnded((await deliver("again", 100, "5.00")).body)).status).toBe("escalated");

  await Promise.all([...range(6), ...range(6)].map((n) => deliver(`r-${n}`, n, "49.90")));
  const cards = async () => (await mind.openCards(job.loop)).map(({ kind }) => kind).sort();
  await expect.poll(cards, { timeout: 30_000 }).toEqual(["action", "action", "escalation"]);
  await expect.poll(refunded, { timeout: 30_000 }).toEqual([80, 49.9, 49.9, 49.9, 49.9]);
  await job.replayAndRetire();
});

test("feeds: each item is mailed once, also after a broken feed and after a mail that failed", async () => {
  const mind = await gateway.newMind();
  const server = await connectMail(mind);
  const titles = { blog: ["Tea &amp; [cake]"], releases: ["1.0"], status: ["Outage"] };
  const rss = (name) =>
    `<rss version="2.0"><channel>\n${titles[name].map((title, id) => `<item><guid>${id}</guid><title>${title}</title><link>https://example.com/${name}/(${id})</link></item>`).join("\n")}</channel></rss>`;
  const atom = (name) =>
    `<feed xmlns="http://www.w3.org/2005/Atom">${titles[name].map((title, id) => `<entry><id>${id}</id><title>${title}</title><link href="https://example.com/${id}"/></entry>`).join("")}</feed>`;
  for (const [name, write] of Object.entries({ blog: rss, releases: atom, status: rss })) {
    await connectService(mind, (_request, response) => asText(response, "application/xml", write(name)), { name });
  }
  const job = await approve(mind, "feed-digest");
  const morning = async () => mind.untilEnded(await job.nextSlot());
  const linked = async () =>
    (await server.mails()).map(({ HTML }) => Array.from(HTML.matchAll(/<a .*?>(.*?)<\/a>/g), ([, title]) => title));

  expect(held(await morning())).toBe(1);
  await job.activate();
  await morning();
  await morning();
  expect(await linked()).toEqual([["Tea &amp; [cake]", "1.0", "Outage"]]);

  titles.releases.push("2.0");
  titles.status.push("<broken");
  expect((await morning()).steps.at(-1).error.message).toContain("line 3");
  titles.status[1] = "Mended";
  await mind.owner.call("put_connection", { name: "mail", ...server.connection, password: "not-this" });
  const unsent = await morning();
  await mind.owner.call("put_connection", { name: "mail", ...server.connection });
  await mind.untilEnded((await mind.owner.act("case_retry", unsent.case_id)).case);
  await morning();
  expect([unsent.status, (await linked()).slice(0, -1)]).toEqual(["escalated", [["2.0", "Mended"]]]);
  await job.replayAndRetire();
});

test("prices: a supplier's CSV is compared with a GraphQL API behind OAuth, and the ticked ones are taken over", async () => {
  const mind = await gateway.newMind();
  const costs = new Map(range(2000).map((n) => [`00${n}`, n / 4]));
  const prices = new Map([...costs, ["001", 9.9], ["002", 8], ["003", 7], ["new", 1]]);
  const sheet = `\uFEFFsku;price\r\n${Array.from(prices, (row) => row.join(";")).join("\r\n")}`;
  await connectService(mind, (_request, response) => asText(response, "text/csv", sheet), { name: "supplier" });
  const tokens = await startService((_request, _response, count) => [
    200,
    { access_token: `token-number-${count}`, token_type: "Bearer", expires_in: 3600 },
  ]);
  const schema = buildSchema(`type Product { sku: String! cost: Float! }
    type Query { products(skus: [String!]!): [Product!]! }
    type Mutation { setCost(sku: String!, cost: Float!): Product }`);
  const rootValue = {
    products: ({ skus }) => skus.filter((sku) => costs.has(sku)).map((sku) => ({ sku, cost: costs.get(sku) })),
    setCost: ({ sku, cost }) => costs.set(sku, cost) && { sku, cost },
  };
  await connectService(
    mind,
    async ({ headers, body }) =>
      headers.authorization === `Bearer token-number-${tokens.seen.length}`
        ? [200, await graphql({ schema, rootValue, source: body.query, variableValues: body.variables })]
        : [401, {}],
    {
      name: "catalog",
      graphql_path: "/graphql",
      oauth: { grant: "client_credentials", token_url: tokens.url, client_id: "loops", client_secret: "client-secret" },
    },
  );
  const job = await approve(mind, "supplier-prices");
  const week = async () => {
    const started = await job.nextSlot();
    const card = await job.card();
    expect([card.pick[0].label, card.pick.length, card.details]).toEqual([
      "001: from 0.25 to 9.9",
      3,
      { "Not in the catalog": ["new"] },
    ]);
    await gateway.travel("2h");
    await mind.owner.answer(card, "approve", { picked: [0, 2] });
    return mind.untilEnded(started);
  };
  expect([held(await week()), costs.get("001")]).toEqual([2, 0.25]);
  await job.activate();
  expect(JSON.stringify(await week())).not.toContain("token-number");
  expect(["001", "002", "003"].map((sku) => costs.get(sku))).toEqual([9.9, 0.5, 7]);
  await job.replayAndRetire();
});

// Last, because it stops the clock.
test("stale issues: of Gitea's 300, those that are old and stay ticked are labelled and closed", async () => {
  const { api, connection } = await forThisTest(startGitea());
  await api("POST", "/user/repos", { name: "site" });
  await api("POST", "/repos/acme/site/labels", { name: "stale", color: "#cccccc" });
  const open = (n) => api("POST", "/repos/acme/site/issues", { title: `Issue ${n}` });
  for (const n of range(280)) await open(n);
  // Gitea's times are whole seconds.
  const boundary = Math.ceil(Date.now() / 1000) * 1000 + 500;
  await eventually("a later second", async () => Date.now() > boundary + 500);
  for (const n of range(20)) await open(280 + n);

  const mind = await gateway.newMind();
  await mind.owner.call("put_connection", { name: "git", ...connection });
  const document_url = new URL("/swagger.v1.json", connection.base_url).href;
  const offers = await mind.owner.list("preview_import", { name: "git", document_url });
  expect(offers.filter(({ problem }) => problem && !/multipart|octet-stream/.test(problem))).toEqual([]);
  const names = ["issueAddLabel", "issueEditIssue"];
  await mind.owner.call("import_actions", { name: "git", document_url, names });
  for (const name of names) await mind.owner.call("confirm_action", { action_id: `git.${name}` });
  const job = await approve(mind, "stale-issues");
  await job.activate();

  gateway.clock.freeze();
  await gateway.travel(boundary + 90 * DAY);
  const card = await job.card();
  expect([card.pick.length, card.pick[0].label]).toEqual([280, "#1 Issue 1"]);
  await mind.owner.answer(card, "approve", {
    picked: range(280)
      .map((n) => n - 1)
      .slice(3),
  });
  const ended = () => mind.cases(job.loop).then(([only]) => only.status);
  await expect.poll(ended, { timeout: 240_000, interval: 500 }).toBe("completed");

  const numbers = async (query) => {
    const pages = await Promise.all(
      range(6).map((page) => api("GET", `/repos/acme/site/issues?${query}&limit=50&page=${page}`)),
    );
    return pages
      .flat()
      .map(({ number }) => number)
      .sort((a, b) => a - b);
  };
  expect(await numbers("state=closed&labels=stale")).toEqual(range(280).slice(3));
  expect(await numbers("state=open")).toEqual([1, 2, 3, ...range(300).slice(280)]);
  await job.replayAndRetire();
});
