import type { IncomingMessage } from "node:http";
import { finished } from "node:stream/promises";
import cookie from "@fastify/cookie";
import { limits, Refusal, stringifyJson } from "@loopgate/spec";
import Fastify, { type FastifyInstance } from "fastify";
import { hostCheck } from "../platform/access/origin";
import { DISK_IS_FULL } from "../platform/db/disk";
import type { Feature } from "../platform/operations/feature";
import type { Turns } from "../platform/threads/turns";
import type { StreamDeps } from "./event-stream/stream";
import type { McpDeps } from "./mcp/route";
import { registerMcp } from "./mcp/route";
import type { MetricsDeps } from "./metrics/route";
import { METRICS_PATH, registerMetrics } from "./metrics/route";
import { registerOpenApi } from "./openapi/routes";
import type { PerformDeps } from "./operations/perform";
import { createPerform } from "./operations/perform";
import { sendProblem, toProblem } from "./operations/problem";
import { registerPortal } from "./portal";
import { registerCsvExport } from "./rest/events-csv";
import { registerOperations } from "./rest/routes";
import { registerSecurityHeaders } from "./security-headers";

type AppDeps = PerformDeps &
  StreamDeps &
  McpDeps &
  MetricsDeps & {
    turns: Turns;
    settings: { role: string; trustProxy: boolean | string[] };
  };

// Probes and scrapers call each process by a name of its own.
const ANY_HOST_PATHS = new Set(["/healthz", "/readyz", METRICS_PATH]);
const DISCARD_BODY_MS = 2000;

/** A worker serves only its health and metrics; any other role serves everything. */
export async function buildApp<Deps extends AppDeps>(
  deps: Deps,
  features: Feature<Deps>[],
  isReady: () => Promise<boolean>,
): Promise<FastifyInstance> {
  const app = await createServer(deps);
  registerMetrics(app, deps);
  app.get("/healthz", async () => ({ ok: true }));
  app.get("/readyz", async () => {
    if (await isReady()) return { ok: true };
    if (deps.disk.isFull()) throw new Refusal("unavailable", DISK_IS_FULL);
    throw new Refusal("unavailable", "Work is not being consumed. Look at the gateway's log.");
  });
  if (deps.settings.role === "worker") return app;

  const perform = createPerform(deps, features);
  // Each has a scope of its own, so that one's way of reading bodies is not another's.
  const scopes: ((scope: FastifyInstance) => unknown)[] = [
    (scope) => registerOperations(scope, deps, perform),
    (scope) => registerCsvExport(scope, deps, perform),
    (scope) => registerMcp(scope, deps, perform),
    (scope) => registerOpenApi(scope, deps.settings),
    ...features.map((feature) => (scope: FastifyInstance) => feature.routes?.(scope, deps)),
    registerPortal,
  ];
  for (const register of scopes) await app.register(async (scope) => void (await register(scope)));
  return app;
}

/** What holds for every route. */
async function createServer(deps: AppDeps): Promise<FastifyInstance> {
  const { settings } = deps;
  const app = Fastify({
    bodyLimit: limits.body_bytes,
    // Only the time to send a request: an answer may take longer.
    requestTimeout: 120_000,
    forceCloseConnections: "idle",
    return503OnClosing: false,
    trustProxy: settings.trustProxy,
    // Long enough that a name which is too long gets its operation's own refusal.
    routerOptions: { maxParamLength: 8192 },
    frameworkErrors: (error, _request, reply) => void sendProblem(reply, toProblem(error, deps)),
  });
  app.setReplySerializer((answer) => stringifyJson(answer));
  app.setErrorHandler(async (error, request, reply) => {
    const problem = toProblem(error, deps);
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
