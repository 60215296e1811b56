import { existsSync } from "node:fs";
import path from "node:path";
import fastifyStatic from "@fastify/static";
import { Refusal } from "@loopgate/spec";
import type { FastifyInstance } from "fastify";
import { packageRoot } from "../platform/package-root";

const root = path.join(packageRoot, "dist", "portal");

/** A mistake under one of these is a program's, and must get a refusal that it can read rather than a page. */
const notPages = /^\/+(v1|hooks|mcp|auth|docs|assets|healthz|readyz|metrics|\.well-known)(\/|$)|^\/[^/]*\.[^/]*$/;

/** Serves the built portal: its assets, and its one document at every page's address. */
export async function registerPortal(app: FastifyInstance): Promise<void> {
  await app.register(fastifyStatic, { root, serve: false, preCompressed: true, suppressWarning: true });

  // An asset's name holds the hash of its content.
  app.get<{ Params: { file: string } }>("/assets/:file(^[\\w-][\\w.-]*$)", (request, reply) =>
    reply.sendFile(`assets/${request.params.file}`, { maxAge: "365d", immutable: true }),
  );
  for (const icon of ["/favicon.svg", "/favicon.ico"]) {
    app.get(icon, (_request, reply) => reply.sendFile("favicon.svg", { maxAge: "1d" }));
  }

  app.get("/*", (request, reply) => {
    if (notPages.test(request.url.replace(/\?.*/, ""))) return reply.callNotFound();
    if (!existsSync(path.join(root, "index.html"))) {
      throw new Refusal("unavailable", "The portal has not been built. Run `pnpm build`, then reload.");
    }
    // Packing gives every file one date, so an ETag made of size and date would outlive an upgrade.
    return reply
      .header("cache-control", "no-cache")
      .sendFile("index.html", { cacheControl: false, etag: false, lastModified: false });
  });
}
