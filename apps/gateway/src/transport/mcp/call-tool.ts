import {
  invalid,
  type JsonObject,
  markInValue,
  nearest,
  type OperationName,
  operations,
  problemsOf,
  Refusal,
  stringifyJson,
  unmarkInValue,
} from "@loopgate/spec";
import { type CallToolResult, ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";
import { answerBytes, holdsWrittenJson, readAnswer } from "../../platform/operations/written-json";
import { requireRoomFor } from "../../platform/threads/task";
import { authorise } from "../operations/perform";
import { toProblem } from "../operations/problem";
import type { McpCaller } from "./caller";
import { parseJsonStrings } from "./json-strings";
import { inputSchemaOf, isReadOnly, isTool, toolsFor } from "./tools";
import { present, presentTask, viewSchema } from "./view";

export async function callTool(
  caller: McpCaller,
  name: string,
  args: Record<string, unknown>,
): Promise<CallToolResult> {
  if (!Object.hasOwn(operations, name)) {
    const known = toolsFor(caller.principal).map((tool) => tool.name);
    const hint = nearest(name, known);
    const message = `There is no tool ${name.slice(0, 100)}. ${hint ? `Did you mean ${hint}?` : "See tools/list."}`;
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, message);
  }
  try {
    return toResult(await answer(caller, name as OperationName, unmarkInValue(args)));
  } catch (error) {
    return { ...toResult(toProblem(error, caller)), isError: true };
  }
}

async function answer(caller: McpCaller, name: OperationName, args: Record<string, unknown>): Promise<JsonObject> {
  const { principal, isAbandoned } = caller;
  // First, so that whoever REST would refuse is refused in the same words.
  authorise(principal, operations[name]);
  if (!isTool(operations[name])) {
    throw new Refusal("not_found", `${name} is not offered over MCP. Use the portal, the command line or REST.`);
  }
  const view = viewSchema.safeParse(isReadOnly(name) ? args : {});
  if (!view.success) throw invalid(problemsOf(view.error));
  // An operation that has a `full` of its own gets it too.
  const fields = Object.entries(args).filter(
    ([field]) => !Object.hasOwn(view.data, field) || Object.hasOwn(operations[name].input.shape, field),
  );
  const input = parseJsonStrings(Object.fromEntries(fields), inputSchemaOf(name));
  // Only the REST path has a use for a case's loop.
  const operation = name === "get_case" && !Object.hasOwn(args, "loop_id") ? "find_case" : name;
  const { body } = await caller.perform({ name: operation, principal, input, isAbandoned });
  if (!holdsWrittenJson(body)) return present(name, body as JsonObject, view.data);
  const { threads } = caller;
  const bytes = answerBytes(body);
  return threads.hereOrElsewhere(
    presentTask,
    { name, bytes, view: view.data },
    { mindId: principal.mindId, isAbandoned },
    async () => {
      requireRoomFor(threads, bytes.length);
      return present(name, readAnswer(bytes), view.data);
    },
  );
}

function toResult(structuredContent: JsonObject): CallToolResult {
  const text = stringifyJson(structuredContent);
  return { structuredContent: markInValue(structuredContent), content: [{ type: "text", text }] };
}
