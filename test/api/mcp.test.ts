import { operations } from "@loopgate/spec";
import { describe, expect, test } from "vitest";
import { client } from "../support/client";
import { useGateway } from "../support/gateway";
import { CURRENT_REVISION, connectMcp } from "../support/mcp";
import { signIn } from "../support/session";

const gateway = useGateway();
const accept = { accept: "application/json, text/event-stream" };
const listTools = { jsonrpc: "2.0", id: 1, method: "tools/list" };
const namesOf = (items) => items.map(({ name }) => name);

describe.each([CURRENT_REVISION, "2025-11-25", "2025-06-18", "2025-03-26"])("revision %s", (revision) => {
  test("leads from the instructions to the skill, and answers as REST does", async () => {
    const { agent } = await gateway.newMind();
    const mcp = await connectMcp(agent, revision);
    expect(mcp.client.getNegotiatedProtocolVersion()).toBe(revision);
    expect(mcp.client.getInstructions()).toMatch(/orient.*get_skill.*loop-composer/);

    const result = await mcp.raw("orient");
    expect(result.structuredContent).toEqual(await agent.call("orient"));
    expect(JSON.parse(result.content[0].text)).toEqual(result.structuredContent);
    const skill = { name: "loop-composer" };
    expect(await mcp.use("get_skill", skill)).toEqual(await agent.call("get_skill", skill));
  });

  test("refuses bad input in REST's words", async () => {
    const { agent } = await gateway.newMind();
    const mcp = await connectMcp(agent, revision);
    const input = { name: 7, spec: {}, colour: "red" };
    expect(await mcp.refusal("loop_compose", input)).toEqual((await agent.attempt("loop_compose", input)).body);
    await expect(mcp.raw("loop_compse")).rejects.toThrow("Did you mean loop_compose?");
    await expect(mcp.raw("constructor")).rejects.toThrow("There is no tool");
  });

  test("serves the skills as resources and prompts", async () => {
    const { agent } = await gateway.newMind();
    const { client: mcp } = await connectMcp(agent, revision);
    const { content } = await agent.call("get_skill", { name: "loop-composer" });
    const { uri } = (await mcp.listResources()).resources.find(({ name }) => name === "loop-composer");
    expect((await mcp.readResource({ uri })).contents[0].text).toBe(content);
    expect(namesOf((await mcp.listPrompts()).prompts)).toContain("loop-composer");
    expect((await mcp.getPrompt({ name: "loop-composer" })).messages[0].content.text).toBe(content);
    await expect(mcp.readResource({ uri: "skill://none/SKILL.md" })).rejects.toThrow(/not found/i);
  });
});

describe("the tool list", () => {
  test("has flat schemas and annotations, and nothing that is for people or admins alone", async () => {
    const tools = await (await connectMcp((await gateway.newMind()).owner)).tools();
    for (const { name, inputSchema, annotations } of tools) {
      expect(Object.keys(inputSchema).filter((key) => !["properties", "required"].includes(key))).toEqual(["type"]);
      expect(JSON.stringify(inputSchema)).not.toContain('"$ref"');
      expect(operations[name].grant).not.toBe("admin");
      expect(operations[name].path).not.toMatch(/^\/v1\/keys/);
      if (operations[name].method === "GET") expect(annotations.readOnlyHint).toBe(true);
    }
    expect(namesOf(tools)).not.toContain("answer_card");
    expect(tools.find(({ name }) => name === "start_case").annotations.readOnlyHint).toBe(false);
  });

  test("follows the caller's grants, down to the acts", async () => {
    const mind = await gateway.newMind();
    const toolsOf = async (caller) => (await connectMcp(caller)).tools();
    const actsOf = (tools) => tools.find(({ name }) => name === "act").inputSchema.properties.action.enum;
    const agentActs = actsOf(await toolsOf(mind.agent));
    expect(agentActs).toEqual((await mind.agent.call("orient")).lifecycle_actions);
    expect(agentActs.filter((act) => act !== "loop_replay" && !act.startsWith("goal_"))).toEqual([]);
    expect(actsOf(await toolsOf(mind.owner))).toContain("loop_approve");

    const viewerTools = await toolsOf(await mind.addPerson("viewer"));
    expect(namesOf(viewerTools)).toContain("list_loops");
    expect(viewerTools.filter(({ annotations }) => !annotations.readOnlyHint)).toEqual([]);
  });

  test("costs an agent little", async () => {
    const tools = await (await connectMcp((await gateway.newMind()).agent)).tools();
    expect(JSON.stringify(tools).length).toBeLessThan(30_000);
  });

  test("hides nothing that can be called all the same", async () => {
    const mind = await gateway.newMind();
    const [viewer, agent, owner] = await Promise.all(
      [await mind.addPerson("viewer"), mind.agent, mind.owner].map((caller) => connectMcp(caller)),
    );
    const key = { name: "Another", kind: "agent" };
    expect(await viewer.refusal("loop_compose")).toMatchObject({ code: "missing_grant", grant: "operate_loops" });
    expect(await agent.refusal("create_key", key)).toMatchObject({ code: "person_required" });
    expect(await owner.refusal("create_key", key)).toMatchObject({ code: "not_found" });
    expect(namesOf(await mind.owner.list("list_keys"))).not.toContain("Another");

    const { code, detail } = await agent.refusal("act", { action: "loop_approve", item_id: "some-loop" });
    expect([code, detail]).toEqual(["missing_grant", expect.stringContaining(`${gateway.url}/loops/some-loop`)]);
  });
});

describe("the endpoint", () => {
  test("wants a key", async () => {
    for (const key of [undefined, "no-such-key"]) {
      const reply = await client(gateway.url, key).http("POST", "/mcp", listTools, accept);
      expect([reply.status, reply.body.code]).toEqual([401, "unauthenticated"]);
    }
  });

  test("takes no portal session", async () => {
    const mind = await gateway.newMind();
    const session = await signIn(mind, (await mind.addPerson("admin")).person_id);
    expect((await session.attempt("orient")).status).toBe(200);
    const reply = await session.http("POST", "/mcp", listTools, accept);
    expect([reply.status, reply.headers.get("www-authenticate")]).toEqual([401, expect.stringMatching(/^Bearer/)]);
  });

  test("refuses pages of other origins", async () => {
    const statusFrom = async (origin) =>
      (await gateway.admin.http("POST", "/mcp", listTools, { ...accept, origin })).status;
    const foreign = ["https://example.com", "null", "http://127.0.0.1:1", `${gateway.url}.example.com`];
    expect(await Promise.all(foreign.map(statusFrom))).toEqual([403, 403, 403, 403]);
    expect(await statusFrom(gateway.url)).toBe(200);
  });

  test("answers what it cannot read as the protocol says", async () => {
    const broken = await gateway.admin.http("POST", "/mcp", "{", accept);
    expect([broken.status, broken.body.error.code]).toEqual([400, -32700]);
    expect((await gateway.admin.http("GET", "/mcp", undefined, accept)).status).toBe(405);
    expect((await gateway.admin.http("POST", "/mcp", " ".repeat(1_100_000), accept)).status).toBe(413);
  });
});
