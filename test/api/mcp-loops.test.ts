import { checkSpec } from "@loopgate/spec";
import { describe, expect, test } from "vitest";
import { useGateway } from "../support/gateway";
import { CURRENT_REVISION, connectMcp } from "../support/mcp";
import { complete, draft, equals, question } from "../support/specs";

const gateway = useGateway();

const examplesIn = (content) =>
  Array.from(content.matchAll(/```json\n(.+)\n```\n.*ends `(\w+)`:\n```json\n(.+)\n```/g), (match) => ({
    loop: JSON.parse(match[1]),
    status: match[2],
    trial: JSON.parse(match[3]),
  }));

describe.each([CURRENT_REVISION, "2025-06-18"])("revision %s", (revision) => {
  test("an agent discovers, simulates, composes and observes, and its owner approves", async () => {
    const mind = await gateway.newMind();
    const [agent, owner] = [await connectMcp(mind.agent, revision), await connectMcp(mind.owner, revision)];
    expect((await agent.use("orient")).principal.grants).toContain("operate_loops");
    const [{ name }] = (await agent.use("list_skills")).items;
    expect((await agent.use("get_skill", { name })).content).toContain("loop_simulate");
    expect((await agent.use("list_loops")).items).toEqual([]);
    const remember = (await agent.use("list_actions")).items.find(({ action_id }) => action_id === "memory.set");
    expect(remember).toMatchObject({ effect: "read_only", args_schema: { required: ["key", "value"] } });

    const proposal = draft([
      { id: "keep", node: "invoke_action", action: remember.action_id, args: { key: "seen", value: 1 } },
      question({ id: "ask" }),
    ]);
    const results = { keep: [{ output: { value: 1 } }], ask: [{ decision: "reject" }] };
    expect((await agent.use("loop_simulate", { spec: proposal.spec, results })).status).toBe("rejected");
    const { loop_id, portal_url } = await agent.use("loop_compose", proposal);
    const approve = { action: "loop_approve", item_id: loop_id };
    expect((await agent.refusal("act", approve)).detail).toContain(portal_url);
    expect((await agent.refusal("start_case", { loop_id })).code).toBe("not_approved");

    await owner.use("act", approve);
    const { case_id } = await agent.use("start_case", { loop_id, wait: "20s" });
    const observed = await agent.use("get_case", { case_id });
    expect(observed.steps.map(({ status }) => status)).toEqual(["succeeded", "waiting"]);
    expect((await agent.use("list_cards", { case_id })).items).toMatchObject([{ question: "Proceed?" }]);
  });

  test("a spec may come as JSON text, and the gateway may restart between two calls", async () => {
    const agent = await connectMcp((await gateway.newMind()).agent, revision);
    const { name, spec } = draft([equals('{"a": 1}', "123")]);
    const { loop_id } = await agent.use("loop_compose", { name, spec: JSON.stringify(spec) });
    await gateway.restart();
    expect((await agent.use("get_loop", { loop_id })).spec.nodes).toEqual(spec.nodes);
  });
});

test("text is parsed once, and only where no text could be meant", async () => {
  const agent = await connectMcp((await gateway.newMind()).agent);
  const { spec } = draft([question({ id: "ask" }), complete("{{ [inputs.a, trigger.body] }}")], {
    inputs: [{ name: "a", type: "json" }],
  });
  const input = {
    spec,
    inputs: '{"a": "[1]"}',
    trigger: { body: "{}" },
    results: { ask: '[{"decision": "approve"}]' },
  };
  expect((await agent.use("loop_simulate", input)).output).toEqual(["[1]", "{}"]);
  expect((await agent.use("loop_compose", { name: "[1]", spec })).name).toBe("[1]");
  for (const text of [JSON.stringify(JSON.stringify(spec)), "{broken"]) {
    expect((await agent.refusal("loop_simulate", { spec: text })).errors).toMatchObject([{ path: "spec" }]);
  }
});

test("a short list is the REST answer, and a long one is brief unless the whole is asked for", async () => {
  const mind = await gateway.newMind();
  await mind.propose([question()]);
  const agent = await connectMcp(mind.agent);
  expect(await agent.use("list_loops")).toEqual(await mind.agent.call("list_loops"));

  const { loop_id, name } = await mind.propose([complete("A long output. ".repeat(1000))]);
  const { items, shortened } = await agent.use("list_loops");
  expect(items).toMatchObject([{ loop_id, name, status: "proposed" }, {}]);
  expect(items[0]).not.toHaveProperty("spec");
  expect(shortened).toContain("get_loop");
  expect(await agent.use("list_loops", { full: true })).toEqual(await mind.agent.call("list_loops"));
});

test("a large value is cut, and the result says how to read the rest", async () => {
  const mind = await gateway.newMind();
  const loop = await mind.shadowLoop([complete("{{ inputs.text }}")], { inputs: [{ name: "text", type: "string" }] });
  const text = "a\u{1F600}".repeat(25_000);
  const agent = await connectMcp(mind.agent);
  const started = await agent.use("start_case", { loop_id: loop.loop_id, inputs: { text }, wait: "20s" });
  expect(started).toMatchObject({ status: "completed", shortened: expect.stringMatching(/\/output.*get_case/) });
  expect(JSON.stringify(started).length).toBeLessThan(22_000);

  const ids = { loop_id: loop.loop_id, case_id: started.case_id };
  const slices = [];
  for (let offset = 0; offset !== null; offset = slices.at(-1).next_offset) {
    slices.push(await agent.use("get_case", { ...ids, part: "/output", offset }));
  }
  expect(slices.map((slice) => slice.text).join("")).toBe(text);
  expect(slices.every((slice) => slice.text.isWellFormed())).toBe(true);
  expect(await agent.use("get_case", { ...ids, full: true })).toEqual(await mind.agent.call("get_case", ids));
  expect((await agent.refusal("get_case", { ...ids, part: "/constructor" })).code).toBe("invalid");
});

describe("the loop-composer skill", () => {
  test("has examples that compose with no warning, and simulate as it says", async () => {
    const { owner, agent } = await gateway.newMind();
    await owner.call("put_connection", { name: "shop", kind: "http", base_url: gateway.url });
    const { content } = await agent.call("get_skill", { name: "loop-composer" });
    const examples = examplesIn(content);
    expect(examples.length * 2).toBe(content.match(/```json/g).length);
    for (const { loop, trial, status } of examples) {
      expect(checkSpec(loop.spec).errors).toEqual([]);
      expect(await agent.call("loop_simulate", { spec: loop.spec, ...trial })).toMatchObject({ status, warnings: [] });
      expect((await agent.call("loop_compose", loop)).warnings).toEqual([]);
    }
  });

  test("names only tools that an agent has", async () => {
    const agent = await connectMcp((await gateway.newMind()).agent);
    const { content } = await agent.use("get_skill", { name: "loop-composer" });
    const named = new Set(content.match(/(?<=`)(list|get|loop|start|pin|invoke)_(?!id`)\w+(?=`)/g));
    const offered = [
      ...(await agent.tools()).map(({ name }) => name),
      ...(await agent.use("orient")).lifecycle_actions,
    ];
    expect(named.size).toBeGreaterThan(10);
    expect([...named].filter((name) => !offered.includes(name))).toEqual([]);
  });

  test("is found in the list, page by page, and from a near miss", async () => {
    const { agent } = await gateway.newMind();
    const [first, ...rest] = await agent.list("list_skills");
    expect(await agent.list("list_skills", { limit: 1 })).toEqual([first]);
    expect(await agent.list("list_skills", { cursor: first.name })).toEqual(rest);
    expect((await agent.attempt("get_skill", { name: "loop_composer" })).body.detail).toContain("loop-composer");
  });
});
