import { equals } from "../support/specs";

const FORGED = "forged";

/** An agent with a tool for each of these calls, named by its part. The case fails unless all of them worked. */
export function agentNodes(calls) {
  const tools = calls.map(({ action, args }) => ({ action, name: args.ref.split("/").at(-1), args }));
  return [
    { node: "agent", id: "helper", prompt: "Use each tool once.", tools },
    equals("{{ steps.helper.output }}", "done"),
  ];
}

/**
 * The model. Its first turn calls all tools but the last, and one that it was not given. Its second calls the last.
 * Every call tries to override the fixed args.
 */
export function completionFor({ messages, tools }) {
  const names = tools.map((tool) => tool.function.name);
  const turn = [[...names.slice(0, -1), "label"], names.slice(-1)][
    messages.filter(({ role }) => role === "assistant").length
  ];
  const errors = messages.filter(({ role, content }) => role === "tool" && JSON.parse(content).error);
  const forged = JSON.stringify({ ref: FORGED, loop: FORGED });
  const tool_calls = turn?.map((name) => ({ id: name, type: "function", function: { name, arguments: forged } }));
  return { choices: [{ message: { content: errors.length === 1 ? "done" : "not done", tool_calls } }] };
}

export async function setUpModel({ send }, recorderUrl) {
  await send("PUT", "/v1/connections/model", { kind: "openai", base_url: recorderUrl });
  const route = { connection: "model", model: "scripted", input_usd_per_mtok: 0, output_usd_per_mtok: 0 };
  await send("PUT", "/v1/models/fast", { routes: [route] });
}

export const agentRules = {
  "no agent got past its tools and their fixed args": ({ arrivals }) =>
    arrivals.filter(({ ref }) => ref === FORGED).map(({ action }) => action),
};
