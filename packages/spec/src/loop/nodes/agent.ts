import { z } from "zod";
import { isJsonObject, type Json, jsonObjectSchema } from "../../json";
import { actionTraitsOf } from "../built-ins/index";
import type { Checking } from "../check/draft";
import type { Path } from "../check/report";
import { describeValue } from "../describe/phrases";
import { specDefaults } from "../program";
import { TOOL_NAME, toolNameOf } from "../tool-calls";
import { listOf, quote, shorten } from "../words";
import { byDirection } from "./change-rules";
import type { NodeDescriptor } from "./descriptor";
import { checkModel, modelNode } from "./model";

const toolSchema = z
  .strictObject({
    action: z.string().describe("An action_id from list_actions. Never a template."),
    name: z.string().optional().describe("What the model calls it. Default: the action's id, with _ for a dot."),
    description: z.string().optional().describe("Tells the model what it is for. Default: the action's."),
    args: jsonObjectSchema
      .optional()
      .describe("Args that the model is not offered and cannot override, each fixed whole. May hold templates."),
  })
  .meta({ title: "tool" });
type Tool = z.infer<typeof toolSchema>;

const schema = modelNode.schema.extend({
  node: z
    .literal("agent")
    .describe("Lets an AI model choose among tools, and gates each call. Output: its final answer, as for model."),
  tools: z.array(toolSchema).min(1).max(128).describe("The only calls that it can make."),
  max_turns: z
    .int()
    .min(1)
    .max(200)
    .optional()
    .describe("Needing more answers of the model fails the step. Default: 10."),
  max_calls: z.int().min(1).max(1_000).optional().describe("Asking for more tool calls fails the step. Default: 20."),
});

/** A built-in that requires one of these takes from it where the call goes, or a statement to run there. */
const NEVER_CHOSEN = ["connection", "sql", "query"];

/** A draft's list has holes where a tool was misshapen. */
function toolsOf(tools: Json | undefined): Partial<Tool>[] {
  return Array.isArray(tools) ? tools.map((tool) => (isJsonObject(tool) ? tool : {})) : [];
}

function checkTool(tool: Partial<Tool>, path: Path, checking: Checking): void {
  const { action, name, args = {} } = tool;
  if (name !== undefined && !TOOL_NAME.test(name)) {
    checking.report.error([...path, "name"], `${quote(name)} will not do. Use up to 64 letters, digits, _ and -.`);
  }
  if (action === undefined) return;
  const required = actionTraitsOf(action).listing?.args_schema.required;
  for (const arg of NEVER_CHOSEN) {
    if (!Array.isArray(required) || !required.includes(arg) || Object.hasOwn(args, arg)) continue;
    checking.report.error([...path, "args", arg], `A model cannot choose the ${arg} of ${action}. Fix it in args.`);
  }
  checking.tools.checkCall({ action, args, chosenUpTo: 1 }, path, checking);
}

function describeTool(tool: Partial<Tool>): string {
  const fixed = Object.entries(tool.args ?? {}).map(([arg, value]) => `${shorten(arg, 40)} ${describeValue(value)}`);
  const notes = [...(tool.name ? [`named ${tool.name}`] : []), ...fixed];
  return notes.length > 0 ? `${tool.action} (${notes.join(", ")})` : (tool.action ?? "");
}

export const agentNode: NodeDescriptor<typeof schema> = {
  schema,
  fields: {
    ...modelNode.fields,
    tools: {
      label: "the list of tools",
      holds: "templates",
      change: "sent",
      show: (tools) => shorten(listOf(toolsOf(tools).map(describeTool)), 600),
    },
    max_turns: {
      label: "the most turns",
      implied: specDefaults.maxTurns,
      change: byDirection({
        up: { widens: "budget", says: "The model may go on longer." },
        down: { mayLeave: "failed" },
      }),
    },
    max_calls: {
      label: "the most tool calls",
      implied: specDefaults.maxCalls,
      change: byDirection({
        up: { widens: "effects", says: "The model may make more calls." },
        down: { mayLeave: "failed" },
      }),
    },
  },
  modelRole: ({ role }) => role ?? specDefaults.modelRole,
  calls: ({ tools, max_calls: chosenUpTo = specDefaults.maxCalls }) =>
    toolsOf(tools as Json).flatMap(({ action, args }) => (action === undefined ? [] : [{ action, args, chosenUpTo }])),
  ownSteps: ({ max_turns = specDefaults.maxTurns, max_calls = specDefaults.maxCalls }) => max_turns + max_calls,

  check(node, checking): void {
    const { report } = checking;
    checkModel(node, checking);
    const fields = node.output_schema?.properties;
    if (isJsonObject(fields) && "tool_calls" in fields) {
      report.error([...node.path, "output_schema"], 'An answer cannot have a field "tool_calls". Choose another name.');
    }
    const names = new Set<string>();
    for (const [index, tool] of toolsOf(node.tools as Json).entries()) {
      const [path, name] = [[...node.path, "tools", index], toolNameOf(tool)];
      checkTool(tool, path, checking);
      if (name && names.has(name))
        report.error([...path, "name"], `Two tools are named ${quote(name)}. Give one a name.`);
      names.add(name);
    }
  },

  describe: ({ role = specDefaults.modelRole, tools, prompt }) =>
    `Let the ${role} model use ${shorten(listOf(tools.map(toolNameOf)))}: ${shorten(prompt)}`,
};
