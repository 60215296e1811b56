import { timingSafeEqual } from "node:crypto";
import { Refusal } from "@loopgate/spec";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { HostSettings } from "../../platform/access/origin";
import { hostCheck } from "../../platform/access/origin";
import type { Metrics } from "../../platform/metrics";
import { hashToken } from "../../platform/tokens";
import type { ReadingsDeps } from "./readings";
import { takeReadings } from "./readings";

export interface MetricsDeps extends ReadingsDeps {
  metrics: Metrics;
  settings: HostSettings & { metricsToken: string | undefined };
}

export const METRICS_PATH = "/metrics";

// However many scrape it, a process asks the database no more often than this.
const READINGS_KEPT_MS = 5000;
const LOOPBACK = /^(::1|(::ffff:)?127(\.\d+){3})$/;

/** Call it before any other route is added, so that their answers are counted. */
export function registerMetrics(app: FastifyInstance, deps: MetricsDeps): void {
  const { metrics, clock, settings } = deps;
  app.addHook("onResponse", (_request, reply, done) => {
    metrics.responses.inc({ status: reply.statusCode });
    done();
  });

  let readings: { at: number; text: Promise<string> } | undefined;
  app.get(METRICS_PATH, async (request, reply) => {
    requireScraper(settings, request);
    if (!readings || Math.abs(clock.now() - readings.at) >= READINGS_KEPT_MS) {
      readings = { at: clock.now(), text: takeReadings(deps).then((registry) => registry.metrics()) };
    }
    reply.type(metrics.registry.contentType).header("cache-control", "no-store");
    return `${await readings.text}\n${await metrics.registry.metrics()}`;
  });
}

/** With a token, a scraper may call a process by any name. Without one, it must be on this machine. */
function requireScraper(settings: MetricsDeps["settings"], request: FastifyRequest): void {
  if (settings.metricsToken === undefined) {
    hostCheck(settings)(request);
    if (LOOPBACK.test(request.ip)) return;
    throw new Refusal("unauthenticated", "To read metrics from another machine, set LOOPGATE_METRICS_TOKEN.");
  }
  const given = request.headers.authorization?.replace(/^Bearer +/i, "") ?? "";
  if (timingSafeEqual(Buffer.from(hashToken(given)), Buffer.from(hashToken(settings.metricsToken)))) return;
  throw new Refusal("unauthenticated", "Send LOOPGATE_METRICS_TOKEN as `Authorization: Bearer <token>`.");
}
