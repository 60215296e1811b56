import type { CallResult, ModelRequest } from "@loopgate/engine";
import { connectionKindsFor } from "@loopgate/spec";
import type { MindCatalog } from "../actions/mind-catalog";
import type { ConnectionDeps } from "../connections/attempt";
import { type Attempt, attemptOver } from "../connections/attempt";
import { unanswered } from "../connections/failure";
import { connectionKinds } from "../connections/kinds";
import type { Completion, Dialect, ModelDescriptor } from "../connections/kinds/model-format";
import { excerpt, isOk, jsonIn, type Reply, statusFailure } from "../connections/reply";
import { send } from "../connections/request";

// A reply also holds the model's reasoning, which is no part of the output.
const MAX_REPLY_BYTES = 4 * 1024 * 1024;
/** The fault is the route's (its key, credit or model name) and not the request's, so another may well answer. */
const ROUTE_DOWN_STATUSES = [401, 402, 403, 404, 405, 410];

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
  let dialect: Dialect | undefined = {
    enforcesSchema: request.outputSchema !== undefined,
    tokenLimit: isOpenAi ? "max_completion_tokens" : "max_tokens",
  };
  let reply: Reply;
  do {
    reply = await send(attempt, format.request(connection, request, dialect), MAX_REPLY_BYTES);
    dialect = dialectAskedFor(reply, dialect);
  } while (dialect);

  if (!isOk(reply)) {
    const { result } = statusFailure(connection, reply, deps.clock.now());
    return ROUTE_DOWN_STATUSES.includes(reply.status) ? { kind: "busy", error: result.error } : result;
  }
  const completion = format.read(jsonIn(reply.text));
  if (completion) return resultOf(attempt, request, completion);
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

function resultOf({ connection }: Attempt, request: ModelRequest, { text, ending, usage }: Completion): CallResult {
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
    const limit = `max_output_tokens (${request.maxOutputTokens})`;
    return failed("max_output_tokens", `${model} was cut off at ${limit}. Raise it, or ask for less.`);
  }
  const output = request.outputSchema ? jsonIn(withoutFence(text.trim())) : text;
  if (output === undefined)
    return failed("invalid_output", `${model} answered with no JSON: ${excerpt(connection, text)}`);
  return { kind: "succeeded", output, ...used };
}

function withoutFence(text: string): string {
  return text.startsWith("```") && text.endsWith("```") ? text.slice(3, -3).replace(/^json/i, "") : text;
}
