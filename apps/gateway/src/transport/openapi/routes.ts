import { specJsonSchema } from "@loopgate/spec";
import type { FastifyInstance } from "fastify";
import type { Site } from "../../platform/site";
import { openApiDocument } from "./document";
import { referencePage } from "./page";
import { stylesheet } from "./stylesheet";

/** What describes the gateway to anyone: none of it needs a key. */
export function registerOpenApi(app: FastifyInstance, settings: Site): void {
  const serve = (path: string, type: string, make: () => string): void => {
    let text: string | undefined;
    app.get(path, (_request, reply) => {
      text ??= make();
      // Editors and API tools that run in a browser fetch these from their own origins.
      return reply.type(`${type}; charset=utf-8`).header("access-control-allow-origin", "*").send(text);
    });
  };
  const servers = [{ url: settings.publicUrl }];
  serve("/openapi.json", "application/json", () => JSON.stringify({ ...openApiDocument(), servers }));
  serve("/schema/loop.json", "application/json", () => JSON.stringify(specJsonSchema()));
  serve("/docs", "text/html", () => referencePage(openApiDocument(), settings.publicUrl));
  serve("/docs/style.css", "text/css", () => stylesheet);
}
