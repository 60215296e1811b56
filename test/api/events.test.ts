import { randomUUID } from "node:crypto";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { recordEvent } from "../../apps/gateway/src/platform/audit/record";
import { topics } from "../../apps/gateway/src/platform/signals/signals";
import { client, expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { connectService } from "../support/service";
import { signIn } from "../support/session";
import { question } from "../support/specs";

const gateway = useGateway();

async function record({ mind_id }, type, more = {}, db = gateway.services().db) {
  await recordEvent(gateway.services(), { db, afterCommit: (effect) => effect() }, mind_id, { type, ...more });
}

async function recordMany({ mind_id }, count, more = {}) {
  const data = Array.from({ length: count }, (_, n) => ({
    mind_id,
    at: new Date(),
    type: "test.bulk",
    data: { n, ...more },
  }));
  await gateway.services().db.event.createMany({ data });
  gateway.services().signals.publish(topics.mind(mind_id));
}

async function listen({ url, key, cookie }, { query = "", lastId } = {}) {
  const headers = { accept: "text/event-stream", ...(key ? { authorization: `Bearer ${key}` } : { cookie }) };
  const reply = await fetch(`${url}/v1/events${query}`, { headers: { ...headers, "last-event-id": lastId ?? "" } });
  expect(reply.headers.get("content-type")).toMatch("text/event-stream");
  const reader = reply.body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader();
  onTestFinished(() => reader.cancel());
  /** Gives undefined once the stream has ended. */
  async function next() {
    const { value } = await reader.read();
    return value && { id: value.id, ...JSON.parse(value.data) };
  }
  async function take(count) {
    const taken = [];
    while (taken.length < count) taken.push(await next());
    return taken;
  }
  return { next, take };
}

test("the log says who did what, newest first, and only in the caller's Mind", async () => {
  const [mind, other] = [await gateway.newMind(), await gateway.newMind()];
  await record(other, "test.elsewhere");
  await record(mind, "test.happened");
  const { principal, person } = await mind.owner.call("orient");
  expect(await mind.agent.list("list_events")).toMatchObject([
    { type: "test.happened", actor: { kind: "gateway", name: "Loopgate" }, loop_id: null, data: {} },
    { type: "key.created", actor: { kind: "person", name: principal.name, id: person.person_id } },
  ]);
});

test("the list and the stream take the same filters", async () => {
  const mind = await gateway.newMind();
  const id = randomUUID();
  const filters = [{ loop_id: id }, { case_id: id }, { goal_id: id }, { type: "a.one" }, { type: "a_c" }];
  const streams = await Promise.all(
    filters.map((filter) => listen(mind.agent, { query: `?${new URLSearchParams(filter)}` })),
  );
  for (const type of ["a.one_more", "abc.two"]) await record(mind, type, { loop_id: randomUUID() });
  for (const { type = "test.about", ...ids } of filters) await record(mind, type.replace("a_c", "a_c.two"), ids);
  for (const [index, filter] of filters.entries()) {
    const { id: _, ...streamed } = await streams[index].next();
    expect(await mind.agent.list("list_events", filter)).toEqual([streamed]);
  }
});

test("a stream misses no event that commits after a later one, nor does a resumed stream", async () => {
  const [mind, peer] = [await gateway.newMind(), await gateway.addPeer()];
  const stream = await listen(client(peer.url, mind.agent.key));
  const quick = await gateway.services().db.$transaction(async (tx) => {
    await record(mind, "test.slow", {}, tx);
    await record(mind, "test.quick");
    return stream.next();
  });
  const slow = await stream.next();
  expect([quick.type, slow.type]).toEqual(["test.quick", "test.slow"]);
  expect(Number(slow.event_id)).toBeLessThan(Number(quick.event_id));

  await peer.stop();
  expect(await stream.next()).toBeUndefined();
  await record(mind, "test.meanwhile");
  const resumed = await listen(mind.agent, { lastId: quick.id });
  expect(await resumed.take(2)).toMatchObject([{ type: "test.slow" }, { type: "test.meanwhile" }]);
});

test("a stream resumes in the middle of a burst, or after an event of the list", async () => {
  const mind = await gateway.newMind();
  const stream = await listen(mind.agent);
  await recordMany(mind, 450);
  const burst = await stream.take(450);
  expect(burst.map(({ data }) => data.n)).toEqual([...Array(450).keys()]);
  await record(mind, "test.last");
  for (const lastId of [burst[199].id, burst[199].event_id]) {
    const rest = await (await listen(mind.agent, { lastId })).take(251);
    expect(rest.map(({ data, type }) => data.n ?? type)).toEqual([...[...Array(450).keys()].slice(200), "test.last"]);
  }
  const bad = { accept: "text/event-stream", "last-event-id": "s1..2" };
  expectRefusal(await mind.agent.attempt("list_events", {}, bad), 422, "invalid");
});

test("a reader that falls behind holds up no other, and loses nothing", async () => {
  const mind = await gateway.newMind();
  const [slow, quick] = [await listen(mind.agent), await listen(mind.owner)];
  await recordMany(mind, 600, { padding: "x".repeat(20_000) });
  for (const stream of [quick, slow])
    expect((await stream.take(600)).map(({ data }) => data.n)).toEqual([...Array(600).keys()]);
});

test("the streams of a Mind share their reads", async () => {
  const mind = await gateway.newMind();
  const streams = await Promise.all(Array.from({ length: 20 }, () => listen(mind.agent)));
  const deliver = async () => {
    await record(mind, "test.shared");
    await Promise.all(streams.map((stream) => stream.next()));
  };
  await deliver();
  const query = vi.spyOn(gateway.services().pool, "query");
  await deliver();
  const reads = query.mock.calls.filter(([{ text, values }]) => /"xid" >=/.test(text) && values.includes(mind.mind_id));
  query.mockRestore();
  expect(reads.length).toBeGreaterThan(0);
  expect(reads.length).toBeLessThan(5);
});

test("a stream ends with its key or its session", async () => {
  const mind = await gateway.newMind();
  const { key, key_id, person_id } = await mind.owner.call("create_key", { name: "Brief", kind: "agent" });
  const session = await signIn(mind, person_id);
  const [byKey, bySession] = [await listen({ url: gateway.url, key }), await listen(session)];
  await mind.owner.call("revoke_key", { key_id });
  expect(await byKey.next()).toBeUndefined();
  expect((await bySession.next()).type).toBe("key.revoked");
  await session.http("POST", "/auth/sign-out");
  expect(await bySession.next()).toBeUndefined();
});

test("the CSV export holds the whole log, and a formula in it stays text", async () => {
  const mind = await gateway.newMind();
  await recordMany(mind, 700);
  await record(mind, "test.named", { actor: { kind: "agent", name: '=SUM(1,2)+"3"' } });
  const { body, headers } = await mind.agent.http("GET", "/v1/events.csv?type=test");
  const [header, newest, ...rest] = body.trim().split("\n");
  expect(headers.get("content-type")).toMatch("text/csv");
  expect(header).toBe(
    "event_id,at,type,actor_kind,actor_name,actor_id,loop_id,case_id,card_id,goal_id,data,about,actor_email,key_name,key_made_by",
  );
  expect(newest).toContain(`,agent,"'=SUM(1,2)+""3""",`);
  expect(new Set(rest).size).toBe(700);
  expectRefusal(await client(gateway.url).http("GET", "/v1/events.csv"), 401, "unauthenticated");
});

test("a connection's address is for admins, in the list, the stream, the export and a search", async () => {
  const mind = await gateway.newMind();
  const stream = await listen(mind.agent, { query: "?type=connection" });
  const { url } = await connectService(mind);
  const seenBy = async (caller) =>
    [await caller.list("list_events", { type: "connection" }), (await caller.http("GET", "/v1/events.csv")).body].map(
      (seen) => JSON.stringify(seen).includes(url),
    );
  expect([await seenBy(mind.owner), await seenBy(mind.agent)]).toEqual([
    [true, true],
    [false, false],
  ]);
  expect((await stream.next()).data).toEqual({ name: "shop", kind: "http" });
  expect(await mind.agent.list("list_events", { search: url })).toEqual([]);
});

test("the log is searched, and filtered by person and time", async () => {
  const mind = await gateway.newMind();
  const member = await mind.addPerson("member");
  await gateway.travel("1h");
  const since = new Date(gateway.clock.now()).toISOString();
  await mind.propose([question()], {}, "100% refunds");
  await member.call("update_person", { person_id: member.person_id, name: "Support" });
  const typesOf = async (filter) => (await mind.owner.list("list_events", filter)).map(({ type }) => type);
  expect(await typesOf({ since })).toEqual(["person.updated", "loop.proposed"]);
  expect(await typesOf({ until: since, type: "person" })).toEqual(["person.added"]);
  expect(await typesOf({ person_id: member.person_id })).toEqual(["person.updated"]);
  expect(await typesOf({ since, search: member.email.toUpperCase() })).toEqual(["person.updated"]);
  expect(await typesOf({ search: "0% REF" })).toEqual(["loop.proposed"]);
  expect(await typesOf({ search: "1%s" })).toEqual([]);
});
