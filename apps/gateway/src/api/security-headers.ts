import helmet from "@fastify/helmet";
import type { FastifyInstance } from "fastify";
import type { Settings } from "../settings";

export async function registerSecurityHeaders(app: FastifyInstance, { publicUrl }: Settings): Promise<void> {
  await app.register(helmet, {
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
}
