import type { CallResult } from "@loopgate/engine";
import { type Json, markInValue } from "@loopgate/spec";
import type { CallToolResult } from "@modelcontextprotocol/client";
import { attemptOver } from "../connections/attempt";
import { fail } from "../connections/failure";
import { withMcp } from "../connections/mcp-session";
import { excerpt } from "../connections/reply";
import { textOf } from "./http-call";
import type { Invocation } from "./invocation";

export function callTool(
  { connection, tool }: { connection: string; tool: string },
  { deps, catalog, args, idempotencyKey, timeoutMs }: Invocation,
): Promise<CallResult> {
  return attemptOver(deps, catalog, { name: connection, kinds: ["mcp"], timeoutMs }, async (attempt) => {
    const params = { name: tool, arguments: markInValue(args), _meta: { "loopgate/idempotency-key": idempotencyKey } };
    const result = await withMcp(attempt, (client, options) => client.callTool(params, options));
    const output = outputOf(result);
    if (!result.isError) return { kind: "succeeded", output };
    throw fail("tool_error", `The tool ${tool} failed: ${excerpt(attempt.connection, textOf(output))}`, output);
  });
}

function outputOf({ structuredContent, content }: CallToolResult): Json {
  if (structuredContent !== undefined) return structuredContent as Json;
  const texts = content.flatMap((block) => (block.type === "text" ? [block.text] : []));
  return texts.length === content.length ? texts.join("\n") : (content as Json);
}
