import type { IncomingMessage } from "node:http";
import { finished } from "node:stream/promises";
import cookie from "@fastify/cookie";
import { limits, Refusal } from "@loopgate/spec";
import Fastify, { type FastifyInstance } from "fastify";
import type { Services } from "../main/services";
import { hostCheck } from "../platform/access/origin";
import type { Feature } from "../platform/operations/feature";
import { METRICS_PATH, registerMetrics } from "./metrics/route";
import { createPerform, type Perform } from "./operations/perform";
import { sendProblem, toProblem } from "./operations/problem";
import { registerOperations } from "./rest/routes";
import { registerSecurityHeaders } from "./security-headers";

declare module "fastify" {
  interface FastifyInstance {
    perform: Perform;
  }
}

// Probes and scrapers call each process by a name of its own.
const ANY_HOST_PATHS = new Set(["/healthz", "/readyz", METRICS_PATH]);
const DISCARD_BODY_MS = 2000;

/** A worker serves only its health and metrics; any other role serves everything. */
export async function buildApp(
  services: Services,
  features: Feature[],
  isReady: () => Promise<boolean>,
): Promise<FastifyInstance> {
  const app = await createServer(services);
  registerMetrics(app, services);
  app.get("/healthz", async () => ({ ok: true }));
  app.get("/readyz", async () => {
    if (await isReady()) return { ok: true };
    throw new Refusal("unavailable", "Work is not being consumed. Look at the gateway's log.");
  });
  if (services.settings.role === "worker") return app;

  app.decorate("perform", createPerform(services, features));
  await app.register(async (scope) => registerOperations(scope, services));
  for (const feature of features) await app.register(async (scope) => feature.routes?.(scope, services));
  return app;
}

/** What holds for every route. */
async function createServer({ settings, log }: Services): Promise<FastifyInstance> {
  const app = Fastify({
    bodyLimit: limits.body_bytes,
    // Only the time to send a request: an answer may take longer.
    requestTimeout: 120_000,
    forceCloseConnections: "idle",
    return503OnClosing: false,
    trustProxy: settings.trustProxy,
    // Long enough that a name which is too long gets its operation's own refusal.
    routerOptions: { maxParamLength: 8192 },
    frameworkErrors: (error, _request, reply) => void sendProblem(reply, toProblem(error, log)),
  });
  app.setErrorHandler(async (error, request, reply) => {
    const problem = toProblem(error, log);
    if (problem.status === 413) await discardBody(request.raw);
    return sendProblem(reply, problem);
  });
  app.setNotFoundHandler((request) => {
    throw new Refusal("not_found", `There is no ${request.method} at this address. The routes are listed at /docs.`);
  });
  registerSecurityHeaders(app, settings);
  await app.register(cookie);

  const checkHost = hostCheck(settings);
  app.addHook("onRequest", async (request) => {
    if (!ANY_HOST_PATHS.has(request.routeOptions.url ?? "")) checkHost(request);
  });
  return app;
}

/** Closing on a client that is still sending resets the connection, and it would never read the refusal. */
async function discardBody(request: IncomingMessage): Promise<void> {
  await finished(request.resume(), { signal: AbortSignal.timeout(DISCARD_BODY_MS) }).catch(() => undefined);
}
