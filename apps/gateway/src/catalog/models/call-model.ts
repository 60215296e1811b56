import type { CallResult, ModelRequest } from "@loopgate/engine";
import { callingTurnOf, connectionKindsFor, type ToolCall } from "@loopgate/spec";
import { z } from "zod";
import type { MindCatalog } from "../actions/mind-catalog";
import type { ConnectionDeps } from "../connections/attempt";
import { type Attempt, attemptOver } from "../connections/attempt";
import { unanswered } from "../connections/failure";
import { connectionKinds } from "../connections/kinds";
import type { Completion, Dialect, ModelDescriptor } from "../connections/kinds/model-format";
import { routeName } from "../connections/kinds/tool-turns";
import { excerpt, isOk, jsonIn, type Reply, statusFailure } from "../connections/reply";
import { send } from "../connections/request";

// A reply also holds the model's reasoning, which is no part of the output.
const MAX_REPLY_BYTES = 4 * 1024 * 1024;
/** The fault is the route's (its key, credit or model name) and not the request's, so another may well answer. */
const ROUTE_DOWN_STATUSES = [401, 402, 403, 404, 405, 410];
/** Anthropic, OpenRouter and Gemini say the same with a 400, and only the words tell it from a bad request. */
const ROUTE_DOWN_WORDS =
  /credit balance|API usage limits|organization has been disabled|API key (not valid|expired)|not a valid model|invalid.model|model.(not.found|decommissioned)|(reasoning.|output_config\.|the )effort/i;
/** OpenRouter has sent its 200 before the model fails. With no choices, nothing was generated. */
const lateErrorSchema = z.object({ error: z.object({ code: z.number() }), choices: z.tuple([]).optional() });

/** Asks one route once. With a schema the output is parsed JSON, which the caller checks against it. Never throws. */
export async function callModel(
  deps: ConnectionDeps,
  catalog: MindCatalog,
  request: ModelRequest,
  timeoutMs: number,
): Promise<CallResult> {
  const over = { name: request.route.connection, kinds: connectionKindsFor("models"), timeoutMs };
  const result = await attemptOver(deps, catalog, over, (attempt, kind) =>
    ask(attempt, connectionKinds[kind], request),
  );
  if (result.kind !== "failed") return result;
  const { error } = result;
  if (error.code === "address_refused" || error.code === "connection_unusable") return { kind: "not_sent", error };
  return error.code === "redirect_refused" ? { kind: "busy", error } : result;
}

async function ask(attempt: Attempt, format: ModelDescriptor, request: ModelRequest): Promise<CallResult> {
  const { connection, deps } = attempt;
  // OpenAI's reasoning models refuse max_tokens, while some compatible servers ignore its successor and run on.
  const isOpenAi = /(^|\.)(openai\.com|openai\.azure\.com)$/.test(connection.base.hostname);
  const post = async (dialect: Dialect): Promise<{ reply: Reply; dialect: Dialect }> => {
    const reply = await send(attempt, format.request(connection, request, dialect), MAX_REPLY_BYTES);
    const other = dialectAskedFor(reply, dialect);
    return other ? post(other) : { reply, dialect };
  };
  const { reply, dialect } = await post({
    isOpenAi,
    // Many compatible servers cannot call a tool while they enforce a schema, and do not say so.
    enforcesSchema:
      request.outputSchema !== undefined && (!request.conversation || isOpenAi || connection.kind === "anthropic"),
    tokenLimit: isOpenAi ? "max_completion_tokens" : "max_tokens",
  });

  if (!isOk(reply)) {
    const { result } = statusFailure(connection, reply, deps.clock.now());
    const isRouteDown = ROUTE_DOWN_STATUSES.includes(reply.status) || ROUTE_DOWN_WORDS.test(reply.text.slice(0, 2000));
    return result.kind === "failed" && isRouteDown ? { kind: "busy", error: result.error } : result;
  }
  const body = jsonIn(reply.text);
  const completion = format.read(body);
  if (completion) {
    const result = resultOf(attempt, request, completion);
    if (callsOf(request, completion).length > 0) return result;
    if (result.kind !== "succeeded" || !request.outputSchema || !dialect.enforcesSchema || !format.restore)
      return result;
    return { ...result, output: format.restore(result.output, request.outputSchema) };
  }
  if (lateErrorSchema.safeParse(body).success) {
    const message = `"${connection.name}" answered 200 with an error: ${excerpt(connection, reply.text)}`;
    return { kind: "busy", error: { code: "http_error", message } };
  }
  // It may have been charged for.
  const said = reply.unreadable?.message ?? excerpt(connection, reply.text);
  throw unanswered(true, "bad_reply", `"${connection.name}" gave no answer in the ${connection.kind} format: ${said}`);
}

/** A request that was refused for its form has cost nothing, so it is put in the other form at once. */
function dialectAskedFor({ status, text }: Reply, used: Dialect): Dialect | undefined {
  if (status !== 400 && status !== 422) return undefined;
  if (used.tokenLimit === "max_tokens" && /support.*max_completion_tokens/is.test(text.slice(0, 2000))) {
    return { ...used, tokenLimit: "max_completion_tokens" };
  }
  const refusesSchema = used.enforcesSchema && /response_format|json_schema|output_config|output.format/i.test(text);
  return refusesSchema ? { ...used, enforcesSchema: false } : undefined;
}

function callsOf({ conversation }: ModelRequest, { calls = [] }: Completion): ToolCall[] {
  return conversation ? calls : [];
}

function resultOf({ connection }: Attempt, request: ModelRequest, completion: Completion): CallResult {
  const { text, ending, usage, echo } = completion;
  const { model } = request.route;
  const used = usage && { usage };
  // The text shows that it was generated, and so charged for, even where no usage is given.
  const failed = (code: string, message: string): CallResult => ({
    kind: "failed",
    error: { code, message },
    output: text,
    ...used,
  });
  if (ending === "refused")
    return failed("model_refused", `${model} refused to answer. ${excerpt(connection, text)}`.trim());
  if (ending === "truncated") {
    const limit = `max_output_tokens (${request.maxOutputTokens}), which its thinking counts toward`;
    const wayOut = "Raise it on the node or the route, lower the route's effort, or ask for less.";
    return failed("max_output_tokens", `${model} was cut off at ${limit}. ${wayOut}`);
  }
  if (ending === "misfit") return failed("invalid_output", `${model} could not keep to output_schema.`);
  const tool_calls = callsOf(request, completion);
  if (tool_calls.length > 0) {
    const kept = echo !== undefined && { echo: { route: routeName(request.route), parts: echo } };
    return { kind: "succeeded", output: { text, tool_calls, ...kept }, ...used };
  }
  if (completion.calls?.length && !text) return failed("invalid_output", `${model} called a tool, and was given none.`);
  const output = request.outputSchema ? jsonIn(withoutFence(text.trim())) : text;
  if (output === undefined)
    return failed("invalid_output", `${model} answered with no JSON: ${excerpt(connection, text)}`);
  if (request.conversation && callingTurnOf(output))
    return failed("invalid_output", `${model} put tool_calls in its answer, in place of calling the tools.`);
  return { kind: "succeeded", output, ...used };
}

function withoutFence(text: string): string {
  return text.startsWith("```") && text.endsWith("```") ? text.slice(3, -3).replace(/^json/i, "") : text;
}
