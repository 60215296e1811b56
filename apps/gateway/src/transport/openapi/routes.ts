import { specJsonSchema } from "@loopgate/spec";
import type { FastifyInstance } from "fastify";
import type { Site } from "../../platform/site";
import { openApiDocument } from "./document";
import type { OpenApiDocument } from "./types";
import { registerViewer } from "./viewer";

/** What describes the gateway to anyone: none of it needs a key. */
export async function registerOpenApi(app: FastifyInstance, settings: Site): Promise<void> {
  const serve = (path: string, make: () => object): void => {
    let text: string | undefined;
    app.get(path, (_request, reply) => {
      text ??= JSON.stringify(make());
      // Editors and API tools that run in a browser fetch these from their own origins.
      return reply.type("application/json; charset=utf-8").header("access-control-allow-origin", "*").send(text);
    });
  };
  let made: OpenApiDocument | undefined;
  const document = (): OpenApiDocument => (made ??= openApiDocument());
  serve("/openapi.json", () => ({ ...document(), servers: [{ url: settings.publicUrl }] }));
  serve("/schema/loop.json", specJsonSchema);
  await registerViewer(app, document);
}
