import { type ConnectionKind, notFound } from "@loopgate/spec";
import { attemptOver, type Line } from "../../catalog/connections/attempt";
import { checkSmtp } from "../../catalog/connections/email";
import { CallFailure } from "../../catalog/connections/failure";
import { withMcp } from "../../catalog/connections/mcp-session";
import { requireOk, send } from "../../catalog/connections/request";
import { callSlack } from "../../catalog/connections/slack";
import { wireOf } from "../../catalog/models/call-model";
import type { Handler } from "./deps";

const TIMEOUT_MS = 10_000;

/** Each says what it found, or throws a CallFailure. None changes anything at the service. */
const checks: Record<ConnectionKind, (line: Line) => Promise<string>> = {
  http: checkAddress,
  openai: checkModels,
  anthropic: checkModels,
  async mcp(line) {
    const { tools } = await withMcp(line, (client) => client.listTools());
    return `It speaks MCP. Tools on offer: ${tools.length}.`;
  },
  async slack(line) {
    if (!line.connection.credentials.api_key) return `${await checkAddress(line)} Only a message can prove a webhook.`;
    await callSlack(line, "auth.test", {});
    return "Slack accepted the token.";
  },
  async smtp(line) {
    await checkSmtp(line);
    return line.connection.credentials.username ? "The server accepted the login." : "The server answered.";
  },
};

export const testConnection: Handler<"test_connection"> = async ({ name }, context) => {
  const catalog = await context.catalogs.current(context.principal.mindId);
  const kind = catalog.connections.get(name)?.kind;
  if (!kind) throw notFound("connection");
  const began = performance.now();
  const result = await attemptOver(context, catalog, { name, kinds: [kind], timeoutMs: TIMEOUT_MS }, async (line) => ({
    kind: "succeeded",
    output: await checks[kind](line),
  }));
  const detail = result.kind === "succeeded" ? String(result.output) : "error" in result ? result.error.message : "";
  return { ok: result.kind === "succeeded", detail, duration_ms: Math.round(performance.now() - began) };
};

/** Many APIs have nothing at their base_url itself, so only a refused login or a server's error counts against it. */
async function checkAddress(line: Line): Promise<string> {
  try {
    const reply = await send(line, { method: "GET", url: line.connection.base, headers: {} });
    if (reply.status === 401 || reply.status === 403 || reply.status >= 500) requireOk(line, reply);
    return `It was reached, and answered a GET of base_url with ${reply.status}.`;
  } catch (error) {
    if (!(error instanceof CallFailure) || error.result.error.code !== "redirect_refused") throw error;
    return `It was reached. ${error.message}`;
  }
}

async function checkModels(line: Line): Promise<string> {
  requireOk(line, await send(line, wireOf(line.connection.kind).listModels(line.connection)));
  return "It accepted the request for its list of models.";
}
