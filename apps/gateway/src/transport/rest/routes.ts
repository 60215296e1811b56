import { type Operation, type OperationName, operations } from "@loopgate/spec";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";
import { authenticate } from "../../platform/access/authenticate";
import type { Principal } from "../../platform/access/principal";
import { acceptJsonBodies, unreadBodyOf } from "../../platform/operations/json-body";
import { writeAnswer } from "../../platform/operations/written-json";
import type { Threads } from "../../platform/threads/task";
import type { Turns } from "../../platform/threads/turns";
import type { StreamDeps } from "../event-stream/stream";
import { EventStreams, wantsEventStream } from "../event-stream/stream";
import type { Perform } from "../operations/perform";

export function registerOperations(
  app: FastifyInstance,
  deps: StreamDeps & { threads: Threads; turns: Turns },
  perform: Perform,
): void {
  const streams = new EventStreams(deps);
  acceptJsonBodies(app, deps.threads.limits.bytes);
  app.decorateRequest("principal", null);
  // Before the body is read, so that a stranger's is never parsed.
  app.addHook("onRequest", async (request, reply) => {
    reply.header("cache-control", "no-store");
    const principal = await authenticate(deps, request);
    request.setDecorator("principal", principal);
    // Even reading a burst of large bodies off their sockets would hold the thread.
    if (Number(request.headers["content-length"]) > deps.threads.limits.bytes) await deps.turns.take(principal.mindId);
  });

  for (const [name, operation] of Object.entries(operations) as [OperationName, Operation][]) {
    app.route({
      method: operation.method,
      url: operation.path.replaceAll(/\{(\w+)\}/g, ":$1"),
      async handler(request, reply) {
        const principal = request.getDecorator<Principal>("principal");
        const input = gatherInput(operation, request);
        const answer = await perform({
          name,
          principal,
          input,
          unread: unreadBodyOf(request),
          idempotencyKey: request.headers["idempotency-key"]?.toString(),
          isAbandoned: () => request.raw.socket.destroyed,
        });
        if (name === "list_events" && wantsEventStream(request)) return streams.serve(request, reply, principal, input);
        return reply.status(answer.status).type("application/json; charset=utf-8").send(writeAnswer(answer.body));
      },
    });
  }
}

export function gatherInput(operation: Operation, request: FastifyRequest): Record<string, unknown> {
  const query = Object.entries(request.query as Record<string, unknown>)
    .filter(([, text]) => text !== "")
    .map(([field, text]) => [field, fromQuery(operation.input.shape[field], text)]);
  const body = unreadBodyOf(request) ? {} : (request.body as object | undefined);
  return { ...body, ...Object.fromEntries(query), ...(request.params as object) };
}

/** A query holds only text, so numbers and booleans are read by what the field expects. */
function fromQuery(schema: unknown, text: unknown): unknown {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return fromQuery(schema.unwrap(), text);
  if (schema instanceof z.ZodNumber && Number.isFinite(Number(text))) return Number(text);
  if (schema instanceof z.ZodBoolean && (text === "true" || text === "false")) return text === "true";
  return text;
}
