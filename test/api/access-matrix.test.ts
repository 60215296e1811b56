import { randomUUID } from "node:crypto";
import { actGrants, operations, pathFields } from "@loopgate/spec";
import { beforeAll, describe, expect, test } from "vitest";
import { features } from "../../apps/gateway/src/main/features";
import { isTool } from "../../apps/gateway/src/transport/mcp/tools";
import { needs } from "../support/access-needs";
import { client } from "../support/client";
import { useGateway } from "../support/gateway";
import { connectMcp } from "../support/mcp";
import { signIn } from "../support/session";
import { question } from "../support/specs";

const gateway = useGateway();

const EVERYTHING = ["read", "operate_loops", "manage_loops", "donate_actions", "admin"];

/** Each kind of caller, and what it should hold. A `key` without grants takes the default. */
const callers = [
  { name: "an admin", role: "admin", key: { kind: "personal" }, holds: EVERYTHING },
  { name: "a member", role: "member", key: { kind: "personal" }, holds: ["read", "operate_loops", "manage_loops"] },
  { name: "a viewer", role: "viewer", key: { kind: "personal" }, holds: ["read"] },
  { name: "an admin's narrowed key", role: "admin", key: { kind: "personal", grants: ["read"] }, holds: ["read"] },
  { name: "a member's narrowed key", role: "member", key: { kind: "personal", grants: ["read"] }, holds: ["read"] },
  { name: "an admin's agent", role: "admin", key: { kind: "agent" }, holds: ["read", "operate_loops"] },
  { name: "a viewer's agent", role: "viewer", key: { kind: "agent" }, holds: ["read"] },
  {
    name: "a donating agent",
    role: "admin",
    key: { kind: "agent", grants: ["donate_actions"] },
    holds: ["read", "donate_actions"],
  },
  { name: "a removed admin", role: "admin", key: { kind: "personal" }, removed: true },
  { name: "a removed admin's agent", role: "admin", key: { kind: "agent" }, removed: true },
];

/**
 * `connect` gives a function that makes one call, and gives the code of its refusal, if any.
 * `carries` says which callers, and `offers` which operations, the transport has at all.
 */
const transports = [
  {
    name: "REST with a key",
    carries: () => true,
    offers: () => true,
    connect: async ({ key }) => overRest(client(gateway.url, key)),
  },
  {
    name: "REST in a session",
    carries: ({ key }) => key.kind === "personal" && !key.grants,
    offers: () => true,
    connect: async ({ mind, person_id }) => overRest(await signIn(mind, person_id)),
  },
  {
    name: "MCP",
    carries: () => true,
    offers: isTool,
    connect: async ({ key }) => overMcp(await connectMcp({ url: gateway.url, key })),
  },
];

function overRest(caller) {
  return async (name, input) => {
    const { status, body } = await caller.attempt(name, input);
    return status < 300 ? undefined : body.code;
  };
}

function overMcp({ raw }) {
  return (name, input) =>
    raw(name, input).then(
      ({ isError, structuredContent }) => (isError ? structuredContent.code : undefined),
      (error) => (error.status === 401 ? "unauthenticated" : error.message),
    );
}

/** Every operation and act, aimed at things that do not exist, so that a call which is let in changes nothing. */
const calls = [
  ...Object.entries(operations).map(([name, operation]) => ({
    title: name,
    name,
    operation,

    input: { ...Object.fromEntries(pathFields(operation).map((field) => [field, randomUUID()])), no_such_field: "x" },
  })),
  ...Object.keys(actGrants).map((action) => ({
    title: `act:${action}`,
    name: "act",
    operation: operations.act,
    input: { action, item_id: randomUUID() },
  })),
];

function expectedVerdict(caller, { title, input }) {
  const { grant, person, writes } = needs[title];
  if (caller.removed) return "unauthenticated";
  if (!caller.holds.includes(grant)) return "missing_grant";
  if (person && caller.key.kind === "agent") return "person_required";
  if (writes && caller.key.grants) return "missing_grant";
  return input.action ? "not_found" : "invalid";
}

let mind: Awaited<ReturnType<typeof gateway.newMind>>;
beforeAll(async () => {
  mind = await gateway.newMind();
});

describe.each(transports)("$name", (transport) => {
  test.each(callers.filter(transport.carries))("gives $name the verdict of its grants everywhere", async (caller) => {
    const { person_id } = await mind.addPerson(caller.role);
    const { key } = await mind.owner.call("create_key", { name: caller.name, person_id, ...caller.key });
    const attempt = await transport.connect({ mind, person_id, key });
    if (caller.removed) await mind.owner.call("remove_person", { person_id });
    const offered = calls.filter((call) => transport.offers(call.operation));
    const verdicts = await Promise.all(offered.map(async (call) => [call.title, await attempt(call.name, call.input)]));
    const expected = offered.map((call) => [call.title, expectedVerdict(caller, call)]);
    expect(Object.fromEntries(verdicts)).toEqual(Object.fromEntries(expected));
  });
});

test("the expectations name every operation and act, and nothing else", () => {
  expect(Object.keys(needs).sort()).toEqual(calls.map(({ title }) => title).sort());
});

test("to another Mind's admin, a loop, its case and its card do not exist", async () => {
  const loop = await mind.activeLoop([question()]);
  const { case_id } = await mind.start(loop);
  const { card_id } = await mind.untilCard(loop);
  const { loop_id } = loop;
  const { owner } = await gateway.newMind();
  const tries = [
    ["get_card", { card_id }],
    ["answer_card", { card_id, decision: "approve" }],
    ["find_case", { case_id }],
    ["get_case", { loop_id, case_id }],
    ["get_loop", { loop_id }],
    ["get_mandate", { loop_id }],
    ["start_case", { loop_id }],
    ["act", { action: "case_cancel", item_id: case_id }],
    ["act", { action: "case_retry", item_id: case_id }],
    ["act", { action: "loop_pause", item_id: loop_id }],
  ];
  const verdicts = await Promise.all(tries.map(([name, input]) => overRest(owner)(name, input)));
  expect(verdicts).toEqual(tries.map(() => "not_found"));
  for (const list of ["list_cards", "list_cases", "list_events"]) {
    const { body } = await owner.attempt(list, { loop_id });
    expect(body.items ?? [], list).toEqual([]);
  }
  expect((await mind.owner.call("get_card", { card_id })).status).toBe("open");
});

test("no operation answers without a key", async () => {
  const attempt = overRest(client(gateway.url));
  const verdicts = await Promise.all(calls.map((call) => attempt(call.name, call.input)));
  expect(new Set(verdicts)).toEqual(new Set(["unauthenticated"]));
});

test("every operation and every act has exactly one handler", () => {
  const handled = (part) => features.flatMap((feature) => Object.keys(feature[part] ?? {}));
  expect([...handled("handlers"), "act"].sort()).toEqual(Object.keys(operations).sort());
  expect(handled("acts").sort()).toEqual(Object.keys(actGrants).sort());
});
