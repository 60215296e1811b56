import { isJsonObject, type Operation, type OperationName, operations, Refusal } from "@loopgate/spec";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";
import { authenticate } from "../identity/authenticate";
import type { Services } from "../services";

export function registerOperations(app: FastifyInstance, services: Services): void {
  for (const [name, operation] of Object.entries(operations) as [OperationName, Operation][]) {
    app.route({
      method: operation.method,
      url: operation.path.replaceAll(/\{(\w+)\}/g, ":$1"),
      async handler(request, reply) {
        const principal = await authenticate(services, request);
        const isAbandoned = (): boolean => request.raw.socket.destroyed;
        const answer = await app.perform({ name, principal, input: gatherInput(operation, request), isAbandoned });
        return reply.status(answer.status).send(answer.body);
      },
    });
  }
}

function gatherInput(operation: Operation, request: FastifyRequest): unknown {
  const body = request.body ?? {};
  if (!isJsonObject(body)) throw new Refusal("malformed", "The body must be a JSON object.");
  const query = Object.entries(request.query as Record<string, unknown>)
    .filter(([, text]) => text !== "")
    .map(([field, text]) => [field, fromQuery(operation.input.shape[field], text)]);
  return { ...body, ...Object.fromEntries(query), ...(request.params as object) };
}

/** A query holds only text, so numbers and booleans are read by what the field expects. */
function fromQuery(schema: unknown, text: unknown): unknown {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return fromQuery(schema.unwrap(), text);
  if (schema instanceof z.ZodNumber && Number.isFinite(Number(text))) return Number(text);
  if (schema instanceof z.ZodBoolean && (text === "true" || text === "false")) return text === "true";
  return text;
}
