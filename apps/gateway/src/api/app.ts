import { limits, Refusal } from "@loopgate/spec";
import Fastify, { type FastifyInstance } from "fastify";
import type { Services } from "../services";
import type { Feature } from "./feature";
import { createPerform, type Perform } from "./perform";
import { toProblem } from "./problem";
import { registerOperations } from "./rest";

declare module "fastify" {
  interface FastifyInstance {
    perform: Perform;
  }
}

/** A worker serves only its health; any other role serves everything. */
export async function buildApp(
  services: Services,
  features: Feature[],
  isReady: () => Promise<boolean>,
): Promise<FastifyInstance> {
  const app = Fastify({ bodyLimit: limits.body_bytes, forceCloseConnections: "idle" });
  app.setErrorHandler((error, _request, reply) => {
    const problem = toProblem(error, services.log);
    return reply.status(problem.status).type("application/problem+json").send(problem);
  });
  app.setNotFoundHandler((request) => {
    throw new Refusal("not_found", `There is no ${request.method} at this address. The routes are listed at /docs.`);
  });
  app.get("/healthz", async () => ({ ok: true }));
  app.get("/readyz", async () => {
    if (await isReady()) return { ok: true };
    throw new Refusal("unavailable", "Work is not being consumed. Look at the gateway's log.");
  });
  if (services.settings.role === "worker") return app;

  app.decorate("perform", createPerform(services, features));
  registerOperations(app, services);
  for (const feature of features) await app.register(async (scope) => feature.routes?.(scope, services));
  return app;
}
