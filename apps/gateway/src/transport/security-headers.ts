import type { FastifyInstance } from "fastify";
import helmet from "helmet";
import type { Site } from "../platform/site";

/** Built once: Fastify's plugin would parse the policy again for each request. */
export function registerSecurityHeaders(app: FastifyInstance, { publicUrl }: Site): void {
  const setHeaders = helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'"],
        // The portal's dialogs and editor add style elements. A style can run nothing, and fetch only from here.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", "data:"],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    referrerPolicy: { policy: "same-origin" },
    xFrameOptions: { action: "deny" },
    strictTransportSecurity: publicUrl.startsWith("https:") && { includeSubDomains: false },
    // Over plain http, a browser logs an error for each of these two.
    crossOriginOpenerPolicy: publicUrl.startsWith("https:"),
    originAgentCluster: false,
  });
  app.addHook("onRequest", (request, reply, done) => setHeaders(request.raw, reply.raw, () => done()));
}
