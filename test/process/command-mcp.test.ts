import { spawn } from "node:child_process";
import path from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { commandFor } from "../support/command";
import { useGateway } from "../support/gateway";
import { CURRENT_REVISION, connectMcp, connectStdio } from "../support/mcp";
import { checkout } from "../support/process";
import { complete, draft, question } from "../support/specs";

const gateway = useGateway();

const overStdio = (caller, revision) => connectStdio(commandFor(caller), revision);

test.each([CURRENT_REVISION, "2025-06-18"])(
  "at revision %s it relays the gateway, also past an outage",
  async (revision) => {
    const { agent } = await gateway.newMind();
    const stdio = await overStdio(agent, revision);
    expect(stdio.client.getInstructions()).toContain("orient");
    expect(await stdio.tools()).toEqual(expect.arrayContaining(await (await connectMcp(agent)).tools()));
    expect((await stdio.client.getPrompt({ name: "loop-composer" })).messages).toHaveLength(1);
    await expect(stdio.raw("no_such_tool")).rejects.toThrow("There is no tool");

    const { name, spec } = draft([question()]);
    const { loop_id } = await stdio.use("loop_compose", { name, spec: JSON.stringify(spec) });
    expect((await stdio.refusal("act", { action: "loop_approve", item_id: loop_id })).code).toBe("missing_grant");
    await gateway.restart(async () => {
      expect(await stdio.refusal("orient")).toMatchObject({
        code: "unavailable",
        detail: expect.stringContaining(gateway.url),
      });
    });
    expect((await stdio.use("get_loop", { loop_id })).status).toBe("proposed");
  },
);

test("a bad key is named as the cause, and closing the input ends it", async () => {
  const caller = { url: gateway.url, key: "no-such-key" };
  expect((await (await overStdio(caller)).refusal("orient")).code).toBe("unauthenticated");
  expect(await commandFor(caller).run("mcp")).toEqual({ code: 0, stdout: "", stderr: "" });
});

test("a long number keeps its digits through the command and through the relay", async () => {
  const mind = await gateway.newMind();
  const inputs = [{ name: "id", type: "number" }];
  const { loop_id } = await mind.shadowLoop([complete("{{ inputs.id + 1 }}")], { inputs });
  const { env, succeed } = commandFor(mind.owner);
  expect(await succeed("case", "start", loop_id, "--input", "id=9007199254740994", "--wait")).toContain(
    "9007199254740995",
  );

  // By hand, since the official client would round it.
  const relay = spawn(process.execPath, [path.join(checkout, "dist/node/loopgate.js"), "mcp"], { env });
  onTestFinished(() => relay.kill());
  const answers = createInterface(relay.stdout)[Symbol.asyncIterator]();
  const ask = async (method, params) => {
    relay.stdin.write(`{"jsonrpc": "2.0", "id": "${method}", "method": "${method}", "params": ${params}}\n`);
    return (await answers.next()).value;
  };
  await ask(
    "initialize",
    '{"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "a", "version": "1"}}',
  );
  const call = `{"name": "start_case", "arguments": {"loop_id": "${loop_id}", "inputs": {"id": 820982911946154509}}}`;
  expect(await ask("tools/call", call)).toContain('"output":820982911946154510,');
});
