import { Refusal } from "@loopgate/spec";
import { createMcpHandler } from "@modelcontextprotocol/server";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { Services } from "../../main/services";
import { authenticate } from "../../platform/access/authenticate";
import type { Feature } from "../../platform/operations/feature";
import { requireOwnOrigin } from "./origin";
import { createServer } from "./server";

export const mcp: Feature = {
  routes(app, services) {
    // The SDK parses the body itself, so that a broken one gets a JSON-RPC error.
    app.removeAllContentTypeParsers();
    app.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, done) => done(null, body));
    app.route({
      method: ["POST", "GET", "DELETE"],
      url: "/mcp",
      handler: (request, reply) => serve(app, services, request, reply),
    });
  },
};

async function serve(
  app: FastifyInstance,
  services: Services,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<Response> {
  requireOwnOrigin(request.headers.origin, services.settings);
  const principal = await authenticate(services, request);
  if (principal.keyId === null) {
    throw new Refusal("unauthenticated", "MCP takes no session. Send a key as `Authorization: Bearer <key>`.");
  }
  const hungUp = new AbortController();
  reply.raw.once("close", () => hungUp.abort());
  const caller = { principal, perform: app.perform, log: services.log, isAbandoned: () => hungUp.signal.aborted };
  // Nothing here announces changes, so a subscription would only hold a connection open.
  const handler = createMcpHandler(() => createServer(caller), { maxSubscriptions: 0 });
  return handler.fetch(
    new Request(`${services.settings.publicUrl}/mcp`, {
      method: request.method,
      headers: Object.entries(request.headers).map(([name, value]): [string, string] => [name, String(value)]),
      body: request.body as BodyInit | undefined,
      signal: hungUp.signal,
    }),
  );
}
