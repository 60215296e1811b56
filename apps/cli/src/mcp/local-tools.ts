import type { Loopgate } from "@loopgate/sdk";
import { invalid, operations, problemsOf } from "@loopgate/spec";
import type { Tool } from "@modelcontextprotocol/server";
import { z } from "zod";
import { checkPromise, counterKey, withPromiseChecked } from "../goal/local/counter";
import { inWorkingFolder } from "../goal/local/files";

/** A tool that needs the agent's machine, such as its working folder, so that the gateway cannot serve it. */
interface LocalTool {
  tool: Tool;
  /** `args` are unchecked. A refusal that it throws or lets through becomes a result with `isError`. */
  call(args: Record<string, unknown>, client: Loopgate): Promise<Record<string, unknown>>;
}

const NAMES = [
  "init_loop",
  "complete_task",
  "add_blocking_issue",
  "set_completion_promise",
  "reset_loop",
  "loop_status",
] as const;

const folder = counterKey(".");

export const localTools: LocalTool[] = NAMES.map((name) => {
  const { summary, input } = operations[name];
  // An agent that could give these would pick another folder's loop, or vouch for its own promise.
  const { folder: _folder, checked: _checked, ...offered }: z.ZodRawShape = input.shape;
  const schema = z.strictObject(offered);
  const { $schema: _dialect, ...inputSchema } = z.toJSONSchema(schema, { io: "input" });
  const annotations = { destructiveHint: name === "reset_loop", openWorldHint: false };
  return {
    tool: { name, description: summary, inputSchema: inputSchema as Tool["inputSchema"], annotations },
    async call(args, client) {
      const parsed = schema.safeParse(args);
      if (!parsed.success) throw invalid(problemsOf(parsed.error));
      requirePathInFolder(parsed.data);
      const given = { ...parsed.data, folder };
      if (name === "complete_task") {
        // Checked first, so that the last task is not taken for a broken promise.
        const checked = await checkPromise(await client.call("loop_status", { folder }), ".");
        return client.call(name, { ...given, checked });
      }
      return withPromiseChecked(client, await client.call(name, given), ".");
    },
  };
});

function requirePathInFolder({ promise_type = "task_count", condition }: Record<string, unknown>): void {
  if (promise_type === "task_count" || typeof condition !== "string" || inWorkingFolder(condition)) return;
  throw invalid([{ path: "condition", message: "It leads out of the working folder. Give a path inside it." }]);
}
