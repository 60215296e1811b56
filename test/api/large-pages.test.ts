import { Loopgate } from "@loopgate/sdk";
import { Ajv2020 } from "ajv/dist/2020.js";
import pg from "pg";
import { beforeAll, expect, test, vi } from "vitest";
import { listEvents } from "../../apps/gateway/src/features/events/list";
import { openCards } from "../../apps/gateway/src/features/notifications/card-news";
import { expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { watchServingThread } from "../support/serving-thread";
import { allow, draft, invoke, question } from "../support/specs";

// With no duties, all that comes from the database is for the operation.
const gateway = useGateway({ LOOPGATE_ROLE: "api" });

const COUNT = 12;
const large = "x".repeat(900_000);
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
let mind: Awaited<ReturnType<typeof gateway.newMind>>;
let shadow: { loop_id: string };

beforeAll(async () => {
  gateway.clock.freeze();
  mind = await gateway.newMind();
  const { owner } = mind;
  await owner.call("donate_action", { action_id: "note" });
  const spec = { ...allow("irreversible"), inputs: [{ name: "text", type: "string" }], budget: { max_open_cases: 99 } };
  const call = invoke("note", { text: "{{ inputs.text }}" });
  shadow = await mind.shadowLoop([call, question({ details: "{{ inputs.text }}" })], spec);
  const active = await mind.activeLoop([call], spec);
  const risks = Array.from({ length: 100 }, (_, index) => `${index}`.padEnd(2000, "x"));
  const criteria = risks.map((text, index) => ({ id: `c${index}`, text, tier: 1, check: { command: text + text } }));
  await times(COUNT, async (index) => {
    await mind.start(shadow, { text: large });
    await mind.start(active, { text: large });
    await owner.call("loop_compose", draft([question({ details: large })]));
    await owner.call("donate_action", { action_id: `large${index}`, args_schema: { description: large } });
    await owner.call("goal_start", { objective: `Goal ${index}`, criteria, assumptions: risks });
    const event = { mind_id: mind.mind_id, at: new Date(), type: "large.event", data: { large } };
    await gateway.services().db.event.create({ data: event });
  });
  // Every thread keeps a copy of the catalog, which this one now loads.
  await owner.call("get_action", { action_id: "note" });
});

/** What `work` gives, and how much Postgres sent the serving thread for it. */
async function withBytesLoaded(work) {
  const readBefore = new Map();
  const { query } = pg.Client.prototype;
  const spy = vi.spyOn(pg.Client.prototype, "query").mockImplementation(function (...given) {
    const { stream } = this.connection;
    if (!readBefore.has(stream)) readBefore.set(stream, stream.bytesRead);
    return query.apply(this, given);
  });
  const result = await work().finally(() => spy.mockRestore());
  return [result, [...readBefore].reduce((sum, [stream, before]) => sum + stream.bytesRead - before, 0)];
}

test.each([
  ["list_cases", "case_id", () => ({ loop_id: shadow.loop_id })],
  ["list_held_calls", "case_id", () => ({ loop_id: shadow.loop_id })],
  ["list_cards", "card_id", () => ({})],
  ["list_loops", "loop_id", () => ({ status: "proposed" })],
  ["list_events", "event_id", () => ({ type: "large" })],
  ["list_goals", "goal_id", () => ({})],
  ["list_goals", "goal_id", () => ({ view: "portfolio" })],
  ["list_actions", "action_id", () => ({ search: "large" })],
])("%s ends a page at 8 MB, on a side thread, and its cursor leads to the rest", async (name, id, filter) => {
  const [first, loaded] = await withBytesLoaded(() => mind.owner.call(name, filter()));
  expect(loaded).toBeLessThan(100_000);
  expect(JSON.stringify(first).length).toBeLessThan(8_100_000);
  expect(first.items.length).toBeGreaterThanOrEqual(8);
  expect(first.items.length).toBeLessThan(COUNT);

  const rest = await mind.owner.call(name, { ...filter(), cursor: first.next_cursor });
  expect(rest.next_cursor).toBeNull();
  const ids = [...first.items, ...rest.items].map((item) => item[id]);
  expect([ids.length, new Set(ids).size]).toEqual([COUNT, COUNT]);
});

test("a page loads no row that it has no room for", async () => {
  const deps = { db: gateway.services().db, threads: undefined };
  const [, loaded] = await withBytesLoaded(() =>
    listEvents(deps, { mindId: mind.mind_id, grants: ["read"] }, { type: "large", limit: 200 }),
  );
  expect(loaded).toBeGreaterThan(7_000_000);
  expect(loaded).toBeLessThan(8_000_000);
});

test("a message about cards loads none of their details", async () => {
  const { db } = gateway.services();
  const ids = (await db.card.findMany({ where: { mind_id: mind.mind_id }, select: { id: true } })).map(({ id }) => id);
  const [cards, loaded] = await withBytesLoaded(() => openCards(db, ids, gateway.clock.now()));
  expect(cards.map(({ content }) => content.question)).toEqual(Array(COUNT).fill("Proceed?"));
  expect(loaded).toBeLessThan(100_000);
});

test("a large goal, and a mandate's trial on large calls, are not loaded by the serving thread", async () => {
  const [[goal, trial], loaded] = await withBytesLoaded(async () => [
    await mind.owner.call("goal_checkpoint", { goal: "goal-0", journal: "Looked around", next_action: "Plan" }),
    await mind.owner.call("try_mandate", { loop_id: shadow.loop_id, mandate: {} }),
  ]);
  expect([goal.card.includes("Looked around"), trial.calls.length]).toEqual([true, COUNT]);
  expect(loaded).toBeLessThan(100_000);
});

test("small requests that are costly to check are not checked by the serving thread", async () => {
  const { owner } = mind;
  const range = (length, make) => Array.from({ length }, (_, index) => make(index));
  const properties = Object.fromEntries(range(3000, (index) => [`p${index}`, { type: "string" }]));
  const matches = (index) => ({
    node: "deterministic_check",
    check: "matches",
    subject: "a",
    expected: `(\\pL{30}){30}${index}`,
  });
  const serving = watchServingThread();
  const compiled = vi.spyOn(Ajv2020.prototype, "compile");
  await owner.call("donate_action", { action_id: "wide", args_schema: { properties } });
  const refused = await owner.attempt("loop_compose", draft([invoke("wide", { p0: 1 })], allow("irreversible")));
  expect(expectRefusal(refused, 422, "invalid").errors[0].path).toBe("spec.nodes[0].args.p0");
  expect(compiled).not.toHaveBeenCalled();

  const before = serving.cost();
  expect((await owner.call("check_spec", { spec: draft(range(190, matches)).spec })).errors).toEqual([]);
  expect(serving.cost() - before).toBeGreaterThan(50_000);
  expect(serving.cost() - before).toBeLessThan(100_000);
});

test("an import that would fill a goal's record at once is refused", async () => {
  const content = `Goal: Long\n## Journal\n${"- a\n".repeat(60_000)}`;
  expect(expectRefusal(await mind.owner.attempt("import_goal", { content }), 413, "too_large").detail).toContain(
    "journal",
  );
});

test("an item that is larger than a page has a page to itself", async () => {
  const { db } = gateway.services();
  const { owner, mind_id } = await gateway.newMind();
  for (const text of ["small", large.repeat(10), "small"]) {
    await db.event.create({ data: { mind_id, at: new Date(), type: "large.event", data: { text } } });
  }
  const pages = [await owner.call("list_events", { type: "large" })];
  while (pages.at(-1).next_cursor) {
    pages.push(await owner.call("list_events", { type: "large", cursor: pages.at(-1).next_cursor }));
  }
  expect(pages.map(({ items }) => items.map(({ data }) => data.text.length))).toEqual([[5], [9_000_000], [5]]);
});

test("the inbox shares its room between proposals and cards, and counts all that waits", async () => {
  const { proposals, cards, count } = await mind.owner.call("get_inbox");
  expect([proposals.length, cards.length, count]).toEqual([4, 4, COUNT * 2]);
});

test("a worker claims large calls 8 MB at a time, and the rest stay ready", async () => {
  const claim = () => mind.owner.list("claim_calls", { action_ids: ["note"], limit: 100 });
  expect([(await claim()).length, (await claim()).length]).toEqual([8, COUNT - 8]);
});

test("the export and the stream of events go on past a short page", async () => {
  const { body } = await mind.owner.http("GET", "/v1/events.csv?type=large");
  expect(body.match(/large\.event/g)).toHaveLength(COUNT);

  const client = new Loopgate({ url: gateway.url, key: mind.owner.key, headers: { "last-event-id": "0" } });
  const seen = new Set();
  for await (const { event_id } of client.events({ type: "large" })) if (seen.add(event_id).size === COUNT) break;
  expect(seen.size).toBe(COUNT);
});

test("a change to the catalog loads only what has changed", async () => {
  await mind.owner.call("donate_action", { action_id: "large0", description: "Changed" });
  const [, loaded] = await withBytesLoaded(() => mind.owner.call("donate_action", { action_id: "small" }));
  expect(loaded).toBeLessThan(100_000);
  const read = (action_id) => mind.owner.call("get_action", { action_id });
  expect(await read("large0")).toMatchObject({ description: "Changed", args_schema: { type: "object" } });
  expect((await read("large1")).args_schema).toEqual({ description: large });
});

test("an import whose operations share a large schema is refused past 16 MiB, and can be made in parts", async () => {
  const { owner } = await gateway.newMind();
  await owner.call("put_connection", { name: "shop", kind: "http", base_url: gateway.url });
  const names = Array.from({ length: 20 }, (_, index) => (index === 0 ? "same" : `same_${index + 1}`));
  const content = { "application/json": { schema: { $ref: "#/components/schemas/Large" } } };
  const paths = Object.fromEntries(
    names.map((name) => [`/${name}`, { post: { operationId: "same", requestBody: { content } } }]),
  );
  const document = { openapi: "3.1.0", paths, components: { schemas: { Large: { description: large } } } };
  const refused = await owner.attempt("import_actions", { name: "shop", document, names });
  expect(expectRefusal(refused, 413, "too_large").detail).toContain("16 MiB");
  const [last] = await owner.list("import_actions", { name: "shop", document, names: names.slice(-1) });
  expect(last).toMatchObject({ path: "/same_20", args_schema: { $defs: { Large: { description: large } } } });
});
