import { changeLines, markInText, Refusal, unmarkInText } from "@loopgate/spec";
import { createMcpHandler } from "@modelcontextprotocol/server";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { AuthenticationDeps } from "../../platform/access/authenticate";
import { authenticate } from "../../platform/access/authenticate";
import { mcpChallenge, mcpResource } from "../../platform/access/mcp-resource";
import type { Site } from "../../platform/site";
import type { Threads } from "../../platform/threads/task";
import type { Perform } from "../operations/perform";
import type { ProblemDeps } from "../operations/problem";
import { requireOwnOrigin } from "./origin";
import { createServer } from "./server";

export interface McpDeps extends AuthenticationDeps, ProblemDeps {
  threads: Threads;
  settings: Site & { port: number };
}

export function registerMcp(app: FastifyInstance, deps: McpDeps, perform: Perform): void {
  // The SDK parses the body itself, so that a broken one gets a JSON-RPC error.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, done) => done(null, body));
  app.addHook("onSend", async ({ headers }, reply) => {
    if (reply.statusCode === 401)
      reply.header("www-authenticate", mcpChallenge(deps.settings, "authorization" in headers));
  });
  app.route({
    method: ["POST", "GET", "DELETE"],
    url: "/mcp",
    handler: (request, reply) => serve(deps, perform, request, reply),
  });
}

async function serve(deps: McpDeps, perform: Perform, request: FastifyRequest, reply: FastifyReply): Promise<Response> {
  requireOwnOrigin(request.headers.origin, deps.settings);
  const principal = await authenticate(deps, request, mcpResource(deps.settings));
  if (principal.keyId === null) {
    throw new Refusal("unauthenticated", "MCP takes no session. Send a key as `Authorization: Bearer <key>`.");
  }
  const hungUp = new AbortController();
  reply.raw.once("close", () => hungUp.abort());
  const caller = {
    principal,
    perform,
    threads: deps.threads,
    log: deps.log,
    disk: deps.disk,
    isAbandoned: () => hungUp.signal.aborted,
  };
  // Nothing here announces changes, so a subscription would only hold a connection open.
  const handler = createMcpHandler(() => createServer(caller), { maxSubscriptions: 0 });
  // The SDK would round a long number, and cannot write one, so they cross it as marked strings.
  const response = await handler.fetch(
    new Request(mcpResource(deps.settings), {
      method: request.method,
      headers: Object.entries(request.headers).map(([name, value]): [string, string] => [name, String(value)]),
      body: request.body ? markInText(String(request.body)) : undefined,
      signal: hungUp.signal,
    }),
  );
  return new Response(response.body?.pipeThrough(changeLines(unmarkInText)), response);
}
